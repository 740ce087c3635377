"""How a game compares: with its player's best, and with their friends' games."""

from typing import Any

from django.db.models import F, Max, Min, Q

from games.play.models import Game
from games.players.visitors import Visitor

_MOST_FRIENDS = 200


def friends_results(visitor: Visitor, game: Game) -> list[tuple[Game, bool]]:
    """Each friend's best finished game on these cards, best first, and whether to link to it."""
    circle, deal = visitor.circle, game.deal
    if not circle.friends or not deal.public_number:
        return []
    finished = Game.objects.filter(
        player__in=[*circle.friends, circle.me or 0],
        player__banned=False,
        deal__variant=deal.variant,
        deal__number=deal.number,
        start=deal.cards,
    ).filter(~Q(status=Game.Status.PLAYING) | Q(timed=True))
    best: dict[int, Game] = {}
    ordered = finished.order_by("assisted", "-score", "score_moves", "score_ms")
    for each in ordered.select_related("player")[:_MOST_FRIENDS]:
        best.setdefault(each.player_id, each)
    if best.keys() <= {circle.me}:
        return []
    return [(each, circle.may_find(each.player)) for each in best.values()]


def personal_best(game: Game) -> dict[str, Any]:
    """Bests over the player's unassisted games of this variant, played from the deal."""
    counted = Game.objects.filter(
        player=game.player_id, deal__variant=game.deal.variant, assisted=False
    ).filter(start=F("deal__cards"), deal__number__gt="")
    won = Q(status=Game.Status.WON)
    measures = {
        "score": Max("score"),
        "moves": Min("move_count", filter=won),
        "ms": Min("played_ms", filter=won),
    }
    best = counted.aggregate(**measures)
    others = counted.exclude(pk=game.pk).aggregate(**measures)
    return {"best": best, "new_best": best["score"] and best != others}
