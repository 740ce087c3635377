"""Changing a player's own details."""

import random
from collections.abc import Mapping
from dataclasses import asdict

from games.players.changes import note_change
from games.players.friends import require_good_standing
from games.players.models import Account, Player
from games.players.names import MAX_NAME_LENGTH, BadName, clean_name, name_key
from games.players.preferences import Preferences
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext


def rename(*, visitor: Visitor, name: str) -> Player:
    """Raises `BadName`, and then changes nothing."""
    name = available_name(name, visitor.player)
    with writing():
        player = visitor.become_player()
        require_good_standing(player)
        if player.name_locked and name != player.name:
            raise BadName(
                gettext("Whoever runs this site has set your name. Write to them to change it.")
            )
        set_name(player, name)
    return player


def available_name(text: str, player: Player | None) -> str:
    name = clean_name(text)
    owners = Account.objects.filter(name_key=name_key(name))
    if owners.exclude(pk=(player and player.account_id) or 0).exists():
        raise BadName(gettext("That name, or one that looks just like it, belongs to an account."))
    return name


def set_name(player: Player, name: str) -> None:
    """Give an `available_name`, inside `writing()`. With an account, it is the sign-in name too."""
    player.name = name
    player.save(update_fields=["name", "name_key"])
    note_change(player)
    if account := player.account:
        account.username, account.former_key = name, account.former_key or account.name_key
        account.save(update_fields=["username", "name_key", "former_key"])
        # Guests who had the name first would now pass for its owner.
        for guest in Player.objects.filter(
            name_key=player.name_key, account=None, computer_level=None
        ):
            set_name(guest, f"{guest.name[: MAX_NAME_LENGTH - 5]} {random.randint(1000, 9999)}")


def save_preferences(*, visitor: Visitor, changes: Mapping[str, str | bool]) -> Preferences:
    """The others stay as they are stored."""
    with writing():
        player = visitor.become_player()
        row = Player.objects.select_for_update(no_key=True).values_list("preferences", flat=True)
        preferences = Preferences.load({**row.get(pk=player.pk), **changes})
        player.preferences = asdict(preferences)
        player.save(update_fields=["preferences"])
    return preferences


def choose_audience(*, visitor: Visitor, audience: Player.Audience) -> None:
    with writing():
        player = visitor.become_player()
        player.audience = audience
        player.save(update_fields=["audience"])
        note_change(player)
