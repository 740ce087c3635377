"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import Q, QuerySet

from games.play.export import export_games
from games.play.models import Deal, Game, Move
from games.players.data_policy import GRACE, DataPolicy, follows, shared
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    # Games that the guest kept private stay so.
    if guest.games.update(player=into):
        into.audience = max(guest.audience, into.audience, key=Player.Audience.values.index)


def _delete(player: Player) -> None:
    own_layouts = list(player.games.filter(deal__number="").values_list("deal", flat=True))
    player.games.all().delete()
    Deal.objects.filter(pk__in=own_layouts, games=None).delete()


def _untouched(now: datetime) -> dict[str, QuerySet[Game]]:
    casual = Game.objects.filter(status=Game.Status.PLAYING, timed=False)
    return {"untouched games": casual.filter(version=0, touched_at__lt=now - GRACE)}


def _unsealed(now: datetime) -> dict[str, QuerySet[Deal]]:
    return {"unused deals": Deal.objects.filter(Q(sealed_until=None) | Q(sealed_until__lt=now))}


POLICIES = [
    follows(Move, "game"),
    DataPolicy(Game, merge=_merge, export=export_games, delete=_delete, prune=_untouched),
    shared(Deal, _unsealed),
]
