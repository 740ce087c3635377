"""When a player first did a thing, by what is stored now, so that no strike or merge is missed."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, time, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet

from games.clubs.models import Line
from games.daily.streaks import streak_games
from games.help.models import CoachReview, Mistake
from games.play.models import MODES, Game, Move
from games.play.old_games import AllGames
from games.players.models import Player
from games.players.names import COMPUTER_LEVELS
from games.races.models import Run
from games.races.places import has_won, is_settled
from games.solver import Grade
from games.supply.models import ProvedDeal

_EXPERT = max(COMPUTER_LEVELS)
_FIRST_WINS = 128


class Moment(NamedTuple):
    at: datetime
    game: Game | None


class Past:
    """One player's. What several milestones need is read once, and nothing that none needs."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def deals_won(self, count: int) -> Moment | None:
        return self._first_of_each("deal", count)

    def variants_won(self, count: int) -> Moment | None:
        # Or one who keeps to a few variants would have all their wins read each time.
        won = AllGames(self.player).summed("won", set[str](), _won) if self._has_won else ()
        return self._first_of_each("deal__variant", count) if len(won) >= count else None

    def hard_win(self) -> Moment | None:
        if not self._has_won:
            return None
        proof = {"variant": OuterRef("deal__variant"), "number": OuterRef("deal__number")}
        hard = ProvedDeal.objects.filter(**proof, grade=Grade.HARD)
        return _moment(self._counted.filter(Exists(hard)).values_list("pk", flat=True)[:1])

    def win_at_first_sight(self) -> Moment | None:
        return _moment(self._at_first_sight(self._counted)[:1]) if self._has_won else None

    def flawless_win(self) -> Moment | None:
        return _moment(self._flawless) if self._has_won else None

    def perhaps_flawless(self, most: int) -> list[int]:
        """Until one is: the keys of the latest wins that only a review can tell about."""
        if not self._has_won or self._flawless:
            return []
        return list(self._at_first_sight(self._counted.filter(coach_review=None)).reverse()[:most])

    def streak_of(self, days: int) -> Moment | None:
        return _moment(self._streak_games[days - 1 :])

    def race_won(self) -> Moment | None:
        """Against a person who played."""
        for mine, runs in self._runs(Q(racer__player__computer_level=None), unbeaten_by=Q()):
            people = (each for each in runs if each != mine and not each.script)
            if mine.game and has_won(mine, runs) and any(it.result.reached for it in people):
                return Moment(mine.game.touched_at, mine.game)
        return None

    def expert_beaten(self) -> Moment | None:
        an_expert = Q(racer__player__computer_level=_EXPERT)
        for mine, runs in self._runs(an_expert, unbeaten_by=an_expert):
            experts = (each for each in runs if each.racer.level == _EXPERT)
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
    def _has_won(self) -> bool:
        return bool(self._first_wins)

    @cached_property
    def _first_wins(self) -> list[Mapping[str, Any]]:
        return self._wins(_FIRST_WINS)

    def _wins(self, most: int) -> list[Mapping[str, Any]]:
        return list(self._counted.values("pk", "deal", "deal__variant")[:most])

    def _first_of_each(self, kind: str, count: int) -> Moment | None:
        """The win that made it `count` different ones. It reads little further than that."""
        wins, most = self._first_wins, _FIRST_WINS
        while True:
            firsts = _firsts((win[kind], win["pk"]) for win in wins)
            if len(firsts) >= count or len(wins) < most:
                return _moment(firsts[count - 1 :])
            wins = self._wins(most := 4 * most)

    def _at_first_sight(self, wins: QuerySet[Game]) -> QuerySet[Game, int]:
        """The keys of those in which no undo, and no other game, had shown a face-down card."""
        game, its_end = OuterRef("pk"), OuterRef(OuterRef("touched_at"))
        undos = Move.objects.filter(game=game, entry="undo")
        moved = Move.objects.filter(game=game, created_at__lte=its_end)
        others = self.player.games.filter(Exists(moved), deal=OuterRef("deal")).exclude(pk=game)
        return wins.filter(~Exists(undos), ~Exists(others)).values_list("pk", flat=True)

    @cached_property
    def _flawless(self) -> list[int]:
        faults = Mistake.objects.filter(review=OuterRef("pk"), withdrawn=False)
        sound = CoachReview.objects.filter(~Exists(faults), game=OuterRef("pk"))
        # Few wins pass this test, so it comes before the dearer ones.
        return list(self._at_first_sight(self._counted.filter(Exists(sound)))[:1])

    @cached_property
    def _streak_games(self) -> list[int]:
        return streak_games(self.player)

    @cached_property
    def _has_raced(self) -> bool:
        return self.player.racers.exists()

    def _runs(self, rival: Q, unbeaten_by: Q) -> Iterator[tuple[Run, list[Run]]]:
        """Their finished rounds against such a rival, oldest first, but for those plainly lost.

        `places.py` has the last word. A computer's run holds its whole game, so few are read.
        """
        if not self._has_raced:
            return
        others = Run.objects.filter(round=OuterRef("round")).exclude(pk=OuterRef("pk"))
        far, ms = OuterRef("reached"), OuterRef("ms")
        ahead = Q(reached__gt=far) | Q(reached=far, ms__lt=ms)
        mine = Run.objects.filter(
            Exists(others.filter(rival)),
            ~Exists(others.filter(unbeaten_by, ahead)),
            racer__player=self.player,
            reached__gt=0,
            game__assisted=False,
        )
        mine = mine.exclude(game__status=Game.Status.PLAYING).order_by("game__touched_at", "pk")
        everyone = Run.objects.select_related("round__deal", "game", "racer__player")
        for pk, of_round in mine.values_list("pk", "round"):
            runs = list(everyone.filter(round=of_round))
            yield from ((each, runs) for each in runs if each.pk == pk)


def _won(variants: set[str], games: QuerySet[Game]) -> set[str]:
    wins = games.filter(status=Game.Status.WON).order_by()
    return variants | set(wins.values_list("deal__variant", flat=True).distinct())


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
