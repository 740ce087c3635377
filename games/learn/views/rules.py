"""The rules and strategy of each variant."""

import math

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.play.board import Board
from games.play.markup import board_html
from games.rules import deal
from games.rules.variants import VARIANTS
from games.solver import winnability

_PICTURED_DEAL = 7


@require_safe
def rules_page(request: HttpRequest, variant: str = "yukon") -> HttpResponse:
    context = {
        "variant": VARIANTS[variant],
        "deal_number": _PICTURED_DEAL,
        "opening": board_html(Board.of(deal(variant, _PICTURED_DEAL)), still=True),
        "study": _study(variant),
    }
    return render(request, f"learn/rules/variants/{variant}.html", context)


def _study(variant: str) -> dict[str, float] | None:
    """The solver's figures as percentages, or None for a variant that it has not studied."""
    try:
        shares = winnability.shares(variant)
    except KeyError:
        return None
    outcomes = (shares.winnable, shares.unknown, shares.unwinnable, shares.high - shares.low)
    # Enough decimals that a rare outcome never reads as 0%, nor the interval as a single figure.
    places = max(1, math.ceil(-math.log10(100 * min(filter(None, outcomes)))))
    return {
        "deals": shares.deals,
        "places": places,
        "winnable": 100 * shares.winnable,
        "unknown": 100 * shares.unknown,
        "unwinnable": 100 * shares.unwinnable,
        "low": 100 * shares.low,
        "high": 100 * shares.high,
    }
