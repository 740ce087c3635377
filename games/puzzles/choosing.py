"""Which puzzle comes next. Making one raises `Unavailable` when the pool is."""

import secrets
from contextlib import suppress
from datetime import date

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from games import coach
from games.chores import give_back_connection
from games.engines.pool import Unavailable, pool
from games.help.models import Mistake
from games.players.models import Player
from games.puzzles.models import LEVELS, Puzzle, Try
from games.puzzles.trying import REST
from games.rules.moves import DRAW, format_moves
from games.rules.packing import pack
from games.transactions import lock_until_commit, writing

VARIANT, DAILY_LEVEL = "yukon", 2
# A packed position with a card before the colon of one of its seven columns.
_FACE_DOWN = "^([^/]*/){0,6}[^/]*[CDHS]:"


def todays_puzzle(*, ahead: bool = False) -> Puzzle:
    day = timezone.now().date()
    return Puzzle.objects.filter(day=day).first() or _find(DAILY_LEVEL, day, ahead=ahead)


def next_at(level: int, player: Player | None) -> Puzzle:
    """The oldest that the player has not been given."""
    tries = Try.objects.filter(player=player.pk if player else 0)
    fresh = _supply(level).exclude(Exists(tries.filter(puzzle=OuterRef("pk"))))
    return fresh.first() or _find(level)


def open_mistakes(player: Player) -> QuerySet[Mistake]:
    """Those not yet solved, longest untried first. Each ends with a card to turn."""
    mistakes = Mistake.objects.filter(review__game__player=player, position__regex=_FACE_DOWN)
    # Its answer would turn a card that the player may never have seen.
    mistakes = mistakes.exclude(review__game__deal__sealed_until__gt=timezone.now())
    unsolved = mistakes.exclude(played="").exclude(best__endswith=str(DRAW))
    unsolved = unsolved.exclude(puzzle__tries__solved=True)
    return unsolved.order_by(F("puzzle__tries__touched_at").asc(nulls_first=True), "-pk")


def next_mistake(player: Player) -> Mistake | None:
    """One whose answer was told within the hour could not be solved yet."""
    return open_mistakes(player).exclude(puzzle__tries__told_at__gt=timezone.now() - REST).first()


def puzzle_from(mistake: Mistake) -> Puzzle:
    fields = {"position": mistake.position, "best": mistake.best, "obvious": mistake.played}
    with writing():
        fields["variant"] = mistake.review.game.deal.variant
        return Puzzle.objects.get_or_create(mistake=mistake, defaults=fields)[0]


def keep_some_ready() -> None:
    """Today's, and one at each level that nobody has had, so that nobody waits for a search."""
    with suppress(Unavailable):
        todays_puzzle(ahead=True)
        for level in LEVELS:
            if not _supply(level).filter(tries=None).exists():
                _find(level, ahead=True)
                return


def _supply(level: int) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(level=level, day=None).order_by("pk")


def _find(level: int, day: date | None = None, *, ahead: bool = False) -> Puzzle:
    run = pool.run_behind if ahead else pool.search
    give_back_connection()
    found = run(coach.find_puzzle, VARIANT, level, secrets.randbits(60))
    with writing():
        lock_until_commit("puzzles")
        if day and (made := Puzzle.objects.filter(day=day).first()):
            return made
        return Puzzle.objects.create(
            variant=VARIANT,
            level=level,
            day=day,
            position=pack(found.position),
            best=format_moves(found.best),
            obvious=format_moves(found.obvious),
        )
