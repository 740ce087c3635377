"""How this app's rows are merged, exported, deleted and pruned."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.help.models import CoachReview, HintLine, LongInput, Mistake, Review, WaitingReview
from games.players.data_policy import follows, shared


def _old_inputs(now: datetime) -> dict[str, QuerySet[LongInput]]:
    return {"long records": LongInput.objects.filter(given_at__lt=now - timedelta(weeks=1))}


def _given_up(now: datetime) -> dict[str, QuerySet[WaitingReview]]:
    late = WaitingReview.objects.filter(turn_at__lt=now - timedelta(weeks=1))
    return {"reviews that were never made": late}


POLICIES = [
    replace(follows(WaitingReview, "game"), prune=_given_up),
    follows(HintLine, "game"),
    follows(Review, "game"),
    follows(Mistake, "review"),
    follows(CoachReview, "game"),
    shared(LongInput, _old_inputs),
]
