"""Sending the pushes that are due and still true, until their services have taken them.

Taking a push puts it off until its next try, so no other process sends it meanwhile, and it is
not lost if this one dies. Each service has threads of its own, so a slow one delays only itself.
"""

import logging
import threading
from datetime import datetime, timedelta
from queue import Empty, SimpleQueue

from django.db.models import QuerySet
from django.utils import timezone

from games.chores import give_back_connection, stopping
from games.notices.models import Notice
from games.notices.showing import Fold, folded
from games.players.circles import Circle
from games.players.devices import signed_in
from games.push import services
from games.push.choices import pushed_kinds
from games.push.models import Push, Subscription
from games.push.wording import message_for
from games.transactions import writing

logger = logging.getLogger(__name__)

EVERY_SECONDS = 1
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=30), timedelta(hours=1)
DAY_HOURS = range(9, 21)

Answers = SimpleQueue[tuple[Push, services.Answer]]


def send_due_pushes() -> None:
    """Returns once none is due or under way."""
    answers: Answers = SimpleQueue()
    under_way: list[Push] = []
    while not stopping.is_set():
        taken = _take_due(under_way)
        for push in taken:
            if message := _message_now(push):
                threading.Thread(target=_post, args=[push, message, answers], daemon=True).start()
                under_way.append(push)
        if not (taken or under_way):
            return
        give_back_connection()
        for push, answer in _come(answers, 0 if taken else EVERY_SECONDS):
            under_way.remove(push)
            _note(push, answer)


def _take_due(under_way: list[Push]) -> list[Push]:
    now, found = timezone.now(), list[Push]()
    due = Push.objects.filter(due_at__lte=now).exclude(pk__in=[push.pk for push in under_way])
    for service in list(due.values_list("subscription__service", flat=True).distinct()):
        room = services.AT_ONCE - sum(push.subscription.service == service for push in under_way)
        rows = due.filter(subscription__service=service).order_by("notice__expires_at", "pk")
        found += rows.select_related("notice", "subscription__device__player")[:room]
    if not found:
        return []
    with writing():
        return [push for push in sorted(found, key=lambda push: push.pk) if _take(push, now)]


def _take(push: Push, now: datetime) -> bool:
    """False if another process was first."""
    wait = min(FIRST_WAIT * 2 ** min(push.tries, 10), LONGEST_WAIT)
    push.due_at, push.tries = now + wait, push.tries + 1
    return bool(_row(push).filter(due_at__lte=now).update(due_at=push.due_at, tries=push.tries))


def _message_now(push: Push) -> services.Message | None:
    """None for one that is dropped, or has to wait."""
    if not (fold := _still_wanted(push)):
        with writing():
            _row(push).delete()
        return None
    now = timezone.localtime(timezone=push.subscription.device.player.time_zone)
    if pushed_kinds()[push.notice.kind].by_day and now.hour not in DAY_HOURS:
        morning = now.replace(hour=DAY_HOURS[0], minute=0, second=0, microsecond=0)
        with writing():
            _row(push).update(due_at=morning + timedelta(days=now > morning), tries=0)
        return None
    try:
        return message_for(push.subscription, fold)
    except Exception:
        # It must not keep back those that were taken with it.
        logger.exception("Could not word a notification; will try again")
        return None


def _still_wanted(push: Push) -> Fold | None:
    """Its notice, with the older ones that it speaks for too, as those of joint winners."""
    notice, subscription = push.notice, push.subscription
    pushed, player = pushed_kinds().get(notice.kind), subscription.device.player
    if not (
        pushed
        and pushed.under in subscription.choices
        and services.service_of(subscription.endpoint)
        and signed_in().filter(pk=subscription.device_id).exists()
        and (pushed.holds is None or pushed.holds(notice))
    ):
        return None
    alike = Notice.objects.filter(player=player, kind=notice.kind, about=notice.about)
    circle = Circle.of(player)
    return next((it for it in folded(alike, lambda: circle) if it.latest == notice), None)


def _post(push: Push, message: services.Message, answers: Answers) -> None:
    try:
        answer = services.post(push.subscription, message)
    except Exception:
        logger.exception("Could not send a notification; will try again")
        answer = services.Answer(0)
    answers.put((push, answer))


def _come(answers: Answers, seconds: float) -> list[tuple[Push, services.Answer]]:
    """All that have come, after waiting so long for the first."""
    try:
        first = answers.get(timeout=seconds)
    except Empty:
        return []
    return [first, *(answers.get() for _ in range(answers.qsize()))]


def _note(push: Push, answer: services.Answer) -> None:
    service, status = push.subscription.service, answer.status
    with writing():
        if status in (404, 410):
            Subscription.objects.filter(endpoint=push.subscription.endpoint).delete()
        elif status in (0, 408, 429) or status >= 500:
            asked = timezone.now() + timedelta(seconds=answer.wait_seconds)
            _row(push).update(due_at=max(push.due_at, asked))
            if push.tries == 1:
                why = f"status {status}" if status else "no answer"
                logger.warning("Could not reach %s; will try again: %s", service, why)
        else:
            _row(push).delete()
            if status >= 300:
                logger.warning("%s refused a notification with status %d", service, status)


def _row(push: Push) -> QuerySet[Push]:
    return Push.objects.filter(pk=push.pk)
