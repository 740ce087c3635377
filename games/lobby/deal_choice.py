"""Choosing a casual deal: proved winnable unless the player asks for any."""

import random

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from games.engines.jobs import CASUAL_DEALS
from games.play.finding import is_newcomer
from games.players.visitors import visitor_of
from games.solver import Grade
from games.supply.shelves import GRADE_NAMES, casual_number
from games.words import gettext

LEVELS = {"winnable": gettext_lazy("Mixed"), **GRADE_NAMES}
"""Difficulties, all of them proved winnable. The one other choice is `SHUFFLED`."""
SHUFFLED = "any"
LEVEL_COOKIE = "yukon_level"


def level_of(request: HttpRequest) -> str:
    """The level asked for now, or else the one asked for last. A shuffle is for one deal only."""
    if (asked := request.GET.get("level")) == SHUFFLED:
        return SHUFFLED
    level = asked or request.COOKIES.get(LEVEL_COOKIE, "")
    return level if level in LEVELS else "winnable"


def choose_deal(request: HttpRequest, variant: str, level: str) -> int:
    """A number at once. When the supply cannot give what was asked for, a message says so.

    Someone who has yet to make a move gets an easy deal, unless they ask for another kind.
    """
    if level != SHUFFLED:
        player = visitor_of(request).player
        if level != "winnable" and (number := casual_number(variant, Grade(level), player)):
            return number
        gentle = level == "winnable" and is_newcomer(player)
        if gentle and (number := casual_number(variant, Grade.EASY, player)):
            return number
        if number := casual_number(variant, None, player):
            if level != "winnable":
                messages.info(
                    request, gettext("No deal of that difficulty is ready, so here is another.")
                )
            return number
        messages.info(
            request, gettext("No winnable deal is ready yet, so this is a plain shuffle.")
        )
    return random.randint(1, CASUAL_DEALS)


def levels(request: HttpRequest) -> dict[str, object]:
    """For the form that deals new cards, on whatever page it stands."""
    return {"levels": LEVELS, "level": level_of(request)}
