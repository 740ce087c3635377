"""A stretch that was played, beside the coach's own."""

from collections.abc import Sequence
from typing import NamedTuple

from games.coach.advising import appraiser_for
from games.coach.appraiser import STUDY, Appraiser, Option
from games.coach.chances import deal_was_winnable, on_a_random_deal
from games.coach.results import Judgement, Line
from games.coach.stretches import ends_in_new_cards, face_down, play_stretch, turning
from games.rules import Move, Visible


class Weighing(NamedTuple):
    table: Visible
    best: Option
    played: Option

    def chances(self, proved: bool, kept: float = 1.0) -> tuple[float, float]:
        """With the best line, and what the played one cost.

        `kept` is the share of the chance that earlier decisions kept. A chance that is low
        through the player's own doing says nothing of whether the deal was winnable.
        """
        key, cards = self.table.variant.key, face_down(self.table)
        best, played = (on_a_random_deal(key, it.value, cards) for it in (self.best, self.played))
        known = deal_was_winnable(key, best / kept, cards) if proved and best < kept else 1.0
        return round(best / known, 4), round((best - played) / known, 4)

    @property
    def kept(self) -> float:
        return self.played.value / self.best.value if self.best.value else 1.0


def weigh(analyst: Appraiser, table: Visible, best: Line, played: Line, searches: int) -> Weighing:
    """Both lines get the same look ahead. If the played one is no worse, it is the best."""
    theirs = Option(analyst.value(table, played, searches), played)
    ours = Option(analyst.value(table, best, searches), best)
    return Weighing(table, ours if ours.value > theirs.value else theirs, theirs)


def is_about_as_good(chance: float, cost: float) -> bool:
    return cost <= min(0.03, chance / 8)


def is_a_mistake(chance: float, cost: float) -> bool:
    """Four points, or a fifth of a small chance. Under that, the search is too often wrong."""
    return cost >= max(0.02, min(0.04, chance / 5))


def judge(table: Visible, moves: Sequence[Move], proved: bool) -> Judgement:
    played, end = play_stretch(table, moves)
    finished = turning(end) is not None or end.home == 52 or ends_in_new_cards(table, moves)
    analyst = appraiser_for(table.variant)
    best = analyst.best(table).moves
    weighing = weigh(analyst, table, best, played, STUDY)
    chance, cost = weighing.chances(proved)
    good = is_about_as_good(chance, cost)
    best = weighing.best.moves if finished else best
    return Judgement(good and finished, finished, best, chance, cost)
