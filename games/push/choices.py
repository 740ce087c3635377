"""What a player can choose to be told. An app lists its notices as `PUSHED` in `pushes.py`."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy

from games.chores import from_every_app
from games.notices.models import Notice


class Choice(TextChoices):
    """Each is a field of `Subscription`."""

    INVITATIONS = "invitations", gettext_lazy("Invitations to play")
    CALLS = "calls", gettext_lazy("A friend asks for help")
    WINNERS = "winners", gettext_lazy("Who won the week in your club")
    STREAKS = "streaks", gettext_lazy("A reminder in the evening, before a streak ends")


class Pushed(NamedTuple):
    """A kind of notice that is pushed. The first `<p>` of its template is what it says."""

    kind: str
    under: Choice
    by_day: bool = False
    """Whether one that comes in its reader's night waits for the morning."""
    holds: Callable[[Notice], bool] | None = None
    """Asked before each try, if the notice can stop being true without being put away."""


@cache
def pushed_kinds() -> dict[str, Pushed]:
    return {each.kind: each for each in from_every_app("pushes", "PUSHED")}
