"""How pages get a game's review and a player's accuracy, without importing this app."""

from typing import NamedTuple

from django import template

from games.help.accuracy import accuracy_of
from games.help.coach_review import stored_review
from games.help.models import CoachReview
from games.help.review_chart import Chart, chart_of, was_a_mistake
from games.help.solver_review import Findings, findings
from games.play.models import Game
from games.rules.moves import DRAW

register = template.Library()
register.simple_tag(findings, name="findings_of")
register.simple_tag(accuracy_of)


class Coached(NamedTuple):
    review: CoachReview
    chart: Chart
    unforeseeable: bool
    """Whether the move that lost the game, by the solver, was sound by the face-up cards."""


@register.simple_tag
def coached(game: Game, found: Findings | None) -> Coached | None:
    if (review := stored_review(game)) is None:
        return None
    lost = found is not None and found.kind == "lost"
    unforeseeable = bool(found and lost and not was_a_mistake(review, found.suspects[0]))
    return Coached(review, chart_of(review), unforeseeable)


@register.filter
def points(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def without_draws(line: str) -> str:
    """The draws on the way to a card go without saying, unless they are all that there is."""
    return " ".join(word for word in line.split() if word != str(DRAW)) or line
