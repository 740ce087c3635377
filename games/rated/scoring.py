"""Scoring each finished game once, and keeping a rating true to the scores that count."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games import coach
from games.chores import give_back_connection
from games.engines.jobs import performance_by_coach
from games.engines.pool import Unavailable, pool
from games.play.kept_line import kept_line
from games.play.records import record_of
from games.rated.models import RatedGame, Rating
from games.rated.scale import Skill, was_stopped
from games.transactions import writing

_AT_A_TIME = 50
_AFTER_A_FAILURE = timedelta(seconds=20)


def score_due_games() -> None:
    """The oldest first, so that each starts from the rating that the one before it left."""
    due = RatedGame.objects.filter(due_at__lte=timezone.now()).order_by("pk")
    for pk in due.values_list("pk", flat=True)[:_AT_A_TIME]:
        if _score(pk):
            continue
        if pool.state != "ok":
            return
        with writing():
            due.filter(pk=pk).update(due_at=timezone.now() + _AFTER_A_FAILURE)


def _score(pk: int) -> bool:
    """False if it must wait."""
    waiting = RatedGame.objects.filter(pk=pk, due_at__isnull=False)
    if (rated := waiting.select_related("game__deal").first()) is None:
        return True
    record = record_of(rated.game)
    moves = [move for _, move in kept_line(record).moves]
    give_back_connection()
    try:
        _store(waiting, pool.run_behind(performance_by_coach, record.start, moves))
    except Unavailable:
        return False
    return True


def _store(waiting: QuerySet[RatedGame], found: coach.Performance) -> None:
    with writing():
        ratings = _locked(waiting)
        # Another process may have scored it meanwhile.
        if (rated := waiting.select_for_update().first()) is None:
            return
        rating = next((each for each in ratings if each.pk == rated.rating_id), None)
        rated.score = (rating.skill if rating else Skill()).score(found)
        rated.due_at, rated.stopped = None, was_stopped(found)
        rated.save(update_fields=["due_at", "score", "stopped"])
        if rating and rated.counts:
            _count(rating, rated)


def _count(rating: Rating, rated: RatedGame) -> None:
    if rating.results.filter(pk__gt=rated.pk, score__isnull=False).exists():
        _recount(rating)
    else:
        rating.become(_after(rating.skill, rated))
        rated.save(update_fields=["points", "change"])


def set_struck(games: QuerySet[RatedGame], *, struck: bool) -> int:
    """Strike games, or put back any but a banned player's. Returns how many."""
    with writing():
        wrong = RatedGame.objects.filter(pk__in=games.values("pk")).exclude(struck=struck)
        if not struck:
            wrong = wrong.exclude(game__player__banned=True)
        ratings = _locked(wrong)
        count = wrong.update(struck=struck)
        for rating in ratings:
            _recount(rating)
    return count


def _locked(games: QuerySet[RatedGame]) -> list[Rating]:
    ratings = Rating.objects.filter(pk__in=games.values("rating"))
    return list(ratings.select_for_update(no_key=True).order_by("pk"))


def _recount(rating: Rating) -> None:
    """From the stored scores. A game's weight soon fades, so few later rows change."""
    skill, changed = Skill(), []
    for rated in rating.results.filter(struck=False, score__isnull=False).order_by("pk"):
        before = rated.points, rated.change
        skill = _after(skill, rated)
        if (rated.points, rated.change) != before:
            changed.append(rated)
    RatedGame.objects.bulk_update(changed, ["points", "change"], batch_size=200)
    rating.become(skill)


def _after(skill: Skill, rated: RatedGame) -> Skill:
    after = skill.after(rated.score or 0.0)
    rated.points, rated.change = after.points, after.points - skill.points
    return after
