"""How a game compares: with its player's best, and with their friends' games."""

from typing import Any

from django.db.models import F, Max, Min, Q

from games.play.models import MODES, Deal, Game
from games.play.result import Result
from games.players.visitors import Visitor

_MOST_FRIENDS = 200


def friends_results(visitor: Visitor, game: Game) -> list[tuple[Game, Result]]:
    """Each friend's best finished game on these cards, best first. An unassisted one if any."""
    circle = visitor.circle
    if not (circle.friends and game.deal.public_number and game.mode.compares_friends):
        return []
    # An offered game's deal is not the stored one.
    deal = Deal.objects.filter(variant=game.deal.variant, number=game.deal.number).first()
    if deal is None:
        return []
    finished = deal.games.filter(player__in=[*circle.friends, circle.me or 0], start=deal.cards)
    finished = finished.exclude(status=Game.Status.PLAYING)
    for struck in filter(None, (mode.struck for mode in MODES.values())):
        finished = finished.exclude(struck)
    best: dict[int, tuple[Game, Result]] = {}
    # As the daily or the race on these cards was ranked, if there was one.
    field = "score" if deal.by_home else "progress"
    ordered = finished.order_by("assisted", f"-{field}", f"{field}_moves", f"{field}_ms")
    for each in ordered.select_related("player")[:_MOST_FRIENDS]:
        if circle.may_watch(each.player):
            best.setdefault(each.player_id, (each, each.result_by(deal.measure)))
    if best.keys() <= {circle.me}:
        return []
    return sorted(best.values(), key=lambda each: each[1].order)


def personal_best(game: Game) -> dict[str, Any]:
    """Bests over the player's unassisted games of this variant, played from the deal."""
    counted = Game.objects.filter(
        player=game.player_id, deal__variant=game.deal.variant, assisted=False
    ).filter(start=F("deal__cards"), deal__number__gt="")
    won = Q(status=Game.Status.WON)
    measures = {
        "score": Max("score"),
        "moves": Min("score_moves", filter=won),
        "seconds": Min(F("score_ms") / 1000, filter=won),
    }
    best = counted.aggregate(**measures)
    others = counted.exclude(pk=game.pk).aggregate(**measures)
    # A first win is worth a word. A first resignation has beaten nothing.
    beat_something = best["moves"] or others["score"]
    ms = 1000 * (best["seconds"] or 0)
    return {"best": best | {"ms": ms}, "new_best": beat_something and best != others}
