"""When a player first did a thing, by what is stored now, so that no strike or merge is missed."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet

from games.clubs.models import Line
from games.daily.streaks import streak_games
from games.help.models import Mistake
from games.play.models import MODES, Game, Move
from games.players.models import Player
from games.players.names import COMPUTER_LEVELS
from games.races.models import Racer
from games.races.places import has_won, is_settled
from games.solver import Grade
from games.supply.models import ProvedDeal

_EXPERT = max(COMPUTER_LEVELS)


class Moment(NamedTuple):
    at: datetime
    game: Game | None


class _Win(NamedTuple):
    pk: int
    deal: int
    variant: str


class Past:
    """One player's. What several milestones need is read once, and nothing that none needs."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def deals_won(self, count: int) -> Moment | None:
        return _moment(_firsts((win.deal, win.pk) for win in self._wins)[count - 1 :])

    def variants_won(self, count: int) -> Moment | None:
        return _moment(_firsts((win.variant, win.pk) for win in self._wins)[count - 1 :])

    def hard_win(self) -> Moment | None:
        if not self._wins:
            return None
        proof = {"variant": OuterRef("deal__variant"), "number": OuterRef("deal__number")}
        hard = ProvedDeal.objects.filter(**proof, grade=Grade.HARD)
        return _moment(self._counted.filter(Exists(hard)).values_list("pk", flat=True)[:1])

    def win_at_first_sight(self) -> Moment | None:
        return _moment(self._at_first_sight)

    def flawless_win(self) -> Moment | None:
        return _moment(pk for pk, flawless in self._at_first_sight.items() if flawless)

    def perhaps_flawless(self) -> list[int]:
        """Until one is: the keys of the wins that only a review can tell about, oldest first."""
        wins = self._at_first_sight
        return [] if any(wins.values()) else [pk for pk in wins if wins[pk] is None]

    def streak_of(self, days: int) -> Moment | None:
        return _moment(self._streak_games[days - 1 :])

    def race_won(self) -> Moment | None:
        """Against a person who played."""
        for mine, racers in self._seats(Q(player__computer_level=None), unbeaten_by=Q()):
            people = (each for each in racers if each != mine and not each.script)
            if mine.game and has_won(mine, racers) and any(it.result.reached for it in people):
                return Moment(mine.game.touched_at, mine.game)
        return None

    def expert_beaten(self) -> Moment | None:
        an_expert = Q(player__computer_level=_EXPERT)
        for mine, racers in self._seats(an_expert, unbeaten_by=an_expert):
            experts = (it for it in racers if it.player and it.player.computer_level == _EXPERT)
            ahead = all(mine.result.order < each.result.order for each in experts)
            if mine.game and ahead and is_settled(mine):
                return Moment(mine.game.touched_at, mine.game)
        return None

    def week_won(self) -> Moment | None:
        """In a club where someone else had points too. It is dated by its Sunday."""
        others = Line.objects.filter(week=OuterRef("week"), total__gt=0).exclude(player=self.player)
        wins = self.player.club_wins.filter(Exists(others))
        if monday := wins.aggregate(first=Min("week__monday"))["first"]:
            return Moment(datetime.combine(monday + timedelta(days=6), time(12), UTC), None)
        return None

    @cached_property
    def _counted(self) -> QuerySet[Game]:
        """Wins with no help, from the start of a numbered deal, that are not struck."""
        wins = self.player.games.filter(status=Game.Status.WON, assisted=False)
        for struck in filter(None, (mode.struck for mode in MODES.values())):
            wins = wins.exclude(struck)
        return wins.filter(start=F("deal__cards"), deal__number__gt="").order_by("touched_at", "pk")

    @cached_property
    def _wins(self) -> list[_Win]:
        return list(map(_Win._make, self._counted.values_list("pk", "deal", "deal__variant")))

    @cached_property
    def _at_first_sight(self) -> dict[int, bool | None]:
        """The wins in which neither an undo nor another game had shown a face-down card.

        By key: whether its review finds no mistake, if it has one.
        """
        if not self._wins:
            return {}
        game, its_end = OuterRef("pk"), OuterRef(OuterRef("touched_at"))
        undos = Move.objects.filter(game=game, entry="undo")
        moved = Move.objects.filter(game=game, created_at__lte=its_end)
        others = self.player.games.filter(Exists(moved), deal=OuterRef("deal")).exclude(pk=game)
        faulted = Exists(Mistake.objects.filter(review__game=game, withdrawn=False))
        wins = self._counted.filter(~Exists(undos), ~Exists(others))
        rows = wins.values_list("pk", "coach_review", faulted)
        return {pk: not flawed if review else None for pk, review, flawed in rows}

    @cached_property
    def _streak_games(self) -> list[int]:
        return streak_games(self.player)

    @cached_property
    def _has_raced(self) -> bool:
        return self.player.racers.exists()

    def _seats(self, rival: Q, unbeaten_by: Q) -> Iterator[tuple[Racer, list[Racer]]]:
        """Their finished races against such a rival, oldest first, but for those plainly lost.

        `places.py` has the last word. A computer's seat holds its whole game, so few are read.
        """
        if not self._has_raced:
            return
        others = Racer.objects.filter(race=OuterRef("race")).exclude(pk=OuterRef("pk"))
        far, ms = OuterRef("game__progress"), OuterRef("game__progress_ms")
        ahead = Q(game__progress__gt=far) | Q(game__progress=far, game__progress_ms__lt=ms)
        seats = self.player.racers.filter(
            Exists(others.filter(rival)),
            ~Exists(others.filter(unbeaten_by, ahead, game__by_home=False)),
            game__progress__gt=0,
            game__assisted=False,
        )
        seats = seats.exclude(game__status=Game.Status.PLAYING).order_by("game__touched_at", "pk")
        everyone = Racer.objects.select_related("race__deal", "game", "player")
        for pk, race in seats.values_list("pk", "race"):
            racers = list(everyone.filter(race=race))
            yield from ((each, racers) for each in racers if each.pk == pk)


def _firsts(games: Iterable[tuple[object, int]]) -> list[int]:
    """The key of the first game of each kind."""
    firsts: dict[object, int] = {}
    for kind, pk in games:
        firsts.setdefault(kind, pk)
    return list(firsts.values())


def _moment(keys: Iterable[int]) -> Moment | None:
    """That of the first of these games, if there is one."""
    key = next(iter(keys), None)
    game = Game.objects.filter(pk=key).first() if key else None
    return Moment(game.touched_at, game) if game else None
