"""All that is one player's, across the apps: merging it, exporting it and deleting it."""

import csv
import io
import json
import zipfile
from collections import defaultdict

from games.daily.attempts import merge_attempts, set_listed
from games.play.models import Deal, Game, Move
from games.play.publishing import refresh_watchers
from games.play.records import record_with
from games.players.friends import FRIEND, merge_relations, related, revise_audience
from games.players.models import Account, Player
from games.players.visitors import Visitor
from games.races.seating import merge_seats, vacate
from games.transactions import writing

_COLUMNS = "game,variant,deal,started,result,score,moves,seconds,assisted,daily,record"
# From the most open to the most private.
_AUDIENCES = Player.Audience.values


def continue_as(*, visitor: Visitor, player: Player, merge: bool = True) -> None:
    """Make this browser `player`'s. With `merge`, what it played as a guest comes along."""
    with writing():
        guest = visitor.player
        if merge and guest and guest != player and guest.account_id is None:
            _merge(guest, player)
        visitor.switch_to(player)
    refresh_watchers(player)


def _merge(guest: Player, into: Player) -> None:
    merge_attempts(guest, into)
    merge_seats(guest, into)
    merge_relations(guest, into)
    brought_games = guest.games.update(player=into)
    guest.feedback.update(player=into)
    # Games that the guest kept private stay so, and a ban is not shed by signing in.
    if brought_games:
        into.audience = max(guest.audience, into.audience, key=_AUDIENCES.index)
    into.preferences = into.preferences or guest.preferences
    into.audience_revision = max(guest.audience_revision, into.audience_revision) + 1
    into.save()
    if guest.banned or into.banned:
        set_banned(into, banned=True)
    # The guest's other devices go with it: they have not shown that they may act as `into`.
    guest.delete()


def set_banned(player: Player, *, banned: bool) -> None:
    """A banned player plays alone. Lifting a ban does not restore results, which may be unfair."""
    with writing():
        Player.objects.filter(pk=player.pk).update(banned=banned)
        revise_audience(player)
        if banned:
            set_listed(player.attempts.all(), listed=False)
    refresh_watchers(player)


def delete_player(player: Player) -> None:
    with writing():
        own_layouts = list(player.games.filter(deal__number="").values_list("deal", flat=True))
        account = player.account_id
        for seat in player.racers.select_related("game", "race"):
            vacate(seat)
        player.delete()
        # An operator's account is also their way into the admin.
        Account.objects.filter(pk=account or 0, is_staff=False).delete()
        Deal.objects.filter(pk__in=own_layouts, games=None).delete()


def export(player: Player) -> bytes:
    """A zip file. Sealed deals appear in its table, but their numbers and records do not."""
    entries = defaultdict(list)
    history = Move.objects.filter(game__player=player).order_by("game", "number")
    for game_pk, entry in history.values_list("game", "entry"):
        entries[game_pk].append(entry)
    table, data = io.StringIO(), io.BytesIO()
    rows = csv.writer(table)
    rows.writerow(_COLUMNS.split(","))
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for game in player.games.select_related("deal", "attempt__daily").order_by("pk"):
            path = "" if game.deal.sealed else f"records/{game.public_id}.txt"
            rows.writerow([*_row(game), path])
            if path:
                archive.writestr(path, str(record_with(game, entries[game.pk])))
        archive.writestr("games.csv", table.getvalue())
        archive.writestr("player.json", json.dumps(_details(player), indent=2, ensure_ascii=False))
    return data.getvalue()


def _row(game: Game) -> list[object]:
    """No cell holds anything that a player typed, so none can be a spreadsheet formula."""
    attempt, number = getattr(game, "attempt", None), game.deal.public_number
    return [
        game.public_id,
        game.deal.variant,
        # With the sign, a spreadsheet keeps all twenty digits.
        f"#{number}" if number else "",
        game.created_at.isoformat(timespec="seconds"),
        game.state,
        game.score,
        game.move_count,
        game.time_ms / 1000,
        "yes" if game.assisted else "no",
        attempt.daily.day if attempt else "",
    ]


def _details(player: Player) -> dict[str, object]:
    return {
        "name": player.name,
        "email": player.account.email if player.account else "",
        "since": player.created_at.isoformat(timespec="seconds"),
        "who_may_watch": player.audience,
        "preferences": player.preferences,
        "friends": [friend.name for friend in related(player, FRIEND)],
        "feedback": list(player.feedback.values_list("text", flat=True)),
    }
