"""Copying a ranked game's result to its attempt and the tallies, as each move is made."""

from django.utils import timezone

from games.daily.models import Attempt, topic_of
from games.daily.passing import NEWS
from games.daily.tallies import count_gain
from games.live.hub import hub
from games.play.models import Game


def note_gain(game: Game) -> None:
    if daily_pk := count_gain(game):
        hub.nudge(topic_of(daily_pk))


def close_attempt(game: Game, **_: object) -> None:
    if attempt := Attempt.objects.filter(game=game).first():
        Attempt.objects.filter(pk=attempt.pk).update(over=True, changed_at=timezone.now(), **NEWS)
        hub.nudge(topic_of(attempt.daily_id))
