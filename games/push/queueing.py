"""Noting what is to be pushed, in the transaction that stores the notices."""

from collections.abc import Collection

from django.db.models import QuerySet

from games.notices.models import Notice
from games.push.choices import pushed_kinds
from games.push.models import Push, Subscription


def queue_pushes(
    kind: str, players: Collection[int], notices: QuerySet[Notice], **_: object
) -> None:
    if not (pushed := pushed_kinds().get(kind)):
        return
    asked = Subscription.objects.filter(device__player__in=players, **{pushed.under.value: True})
    if subscriptions := list(asked.values_list("pk", "device__player")):
        notice_of = dict(notices.values_list("player", "pk"))
        Push.objects.bulk_create(
            Push(notice_id=notice_of[player], subscription_id=pk)
            for pk, player in subscriptions
            if player in notice_of
        )
