"""Giving a guest's games to the player whom they are merged into."""

from django.db.models import QuerySet

from games.play.models import Game
from games.players.models import Player


def hand_over_games(games: QuerySet[Game], guest: Player, into: Player) -> None:
    """Inside `writing()`. Games that the guest kept private stay so."""
    into.audience = audience_after(guest, into)
    into.save(update_fields=["audience"])
    games.update(player=into)


def audience_after(guest: Player, into: Player | None) -> str:
    """The stricter one, unless the guest neither played nor chose."""
    theirs = into.audience if into else Player.Audience.LINK
    counts = guest.audience != Player.Audience.LINK or guest.games.exists()
    return max(guest.audience, theirs, key=Player.Audience.values.index) if counts else theirs
