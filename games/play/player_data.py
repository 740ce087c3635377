"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import Q, QuerySet

from games.live.hub import hub
from games.play.export import export_games
from games.play.handing_over import audience_after, hand_over_games
from games.play.models import UNTOUCHED, Deal, Game, Move
from games.play.publishing import topic_of
from games.players.data_policy import BATCH, GRACE, MERGE_BATCH, DataPolicy, follows, shared
from games.players.models import Player
from games.words import gettext

_MOVES_A_BATCH = 5000


def _merge(guest: Player, into: Player) -> bool:
    oldest = list(guest.games.order_by("touched_at").values_list("pk", flat=True)[:MERGE_BATCH])
    hand_over_games(Game.objects.filter(pk__in=oldest), guest, into)
    return len(oldest) == MERGE_BATCH


def _audience_warning(guest: Player, into: Player | None) -> str | None:
    after = audience_after(guest, into)
    if after == (into.audience if into else Player.Audience.LINK):
        return None
    choice = Player.Audience(after).label
    if into:
        return gettext("This device’s choice of who may watch, “{choice}”, is kept.", choice=choice)
    return gettext(
        "This device’s choice of who may watch, “{choice}”, is kept, if that is stricter.",
        choice=choice,
    )


def _delete(player: Player) -> bool:
    latest = player.games.select_for_update().order_by("-touched_at")
    games, moves = [], 0
    for game in latest.only("player", "deal", "public_id", "status", "version")[:BATCH]:
        if moves < _MOVES_A_BATCH:
            games.append(game)
            moves += game.version
            if game.status == Game.Status.PLAYING:
                hub.publish(topic_of(game))
    Game.objects.filter(pk__in=[game.pk for game in games]).delete()
    # A typed layout is its player's own.
    Deal.objects.filter(pk__in=[game.deal_id for game in games], number="", games=None).delete()
    return bool(games)


def _untouched(now: datetime) -> dict[str, QuerySet[Game]]:
    return {"untouched games": Game.objects.filter(UNTOUCHED, created_at__lt=now - GRACE)}


def _unsealed(now: datetime) -> dict[str, QuerySet[Deal]]:
    return {"unused deals": Deal.objects.filter(Q(sealed_until=None) | Q(sealed_until__lt=now))}


POLICIES = [
    follows(Move, "game"),
    DataPolicy(
        Game,
        merge=_merge,
        merge_warning=_audience_warning,
        export=export_games,
        delete=_delete,
        prune=_untouched,
    ),
    shared(Deal, _unsealed),
]
