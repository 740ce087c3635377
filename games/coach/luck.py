"""Luck: what the cards that turned up were worth, against all that could have turned up.

Both sides are valued by the same quick search. So on a plain shuffle luck averages zero, however
the game is played, and whatever that search's faults.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from games.coach.advising import appraiser_for
from games.coach.appraiser import Appraiser, Outcomes
from games.coach.chances import lost_but_winnable, on_a_random_deal
from games.coach.results import Performance
from games.coach.stretches import face_down, hidden
from games.rules import Move, Visible

# Fitted so that luck on proved deals averages zero for players of every kind, on the tuning deals.
_SURER, _BLAME = 1.5, 2


def lucks(
    analyst: Appraiser, tables: Sequence[Visible], moves: Sequence[Move], proved: bool
) -> dict[int, float]:
    """For each move that shows new cards, by the index of the table after it."""
    found, chance = {}, chance_at_a_glance(analyst, tables[0])
    kept = 1.0  # The share of the chance that play has kept so far.
    for n, outcomes in _turn_ups(analyst, tables, moves):
        expected = fmean(outcomes.possible)
        kept = min(1.0, kept * expected / chance) if chance else 0.0
        chance = fmean(outcomes.real)
        found[n] = _if_proved(tables[n], outcomes, kept) if proved and kept else chance - expected
    return found


def performance(tables: Sequence[Visible], moves: Sequence[Move]) -> Performance:
    analyst, won = appraiser_for(tables[0].variant), tables[-1].home == 52
    turned = [outcomes for _, outcomes in _turn_ups(analyst, tables, moves)]
    found = [chance_at_a_glance(analyst, tables[0]), *(fmean(each.real) for each in turned)]
    left = [*(fmean(each.possible) for each in turned), float(won)]
    stretches = tuple(zip(found, left, strict=True))
    return Performance(stretches, 0.0 if won else chance_at_a_glance(analyst, tables[-1]))


def chance_at_a_glance(analyst: Appraiser, table: Visible) -> float:
    """By that quick search, on a plain shuffle."""
    return fmean(_chances(table, analyst.glances(table)))


def _turn_ups(
    analyst: Appraiser, tables: Sequence[Visible], moves: Sequence[Move]
) -> Iterator[tuple[int, Outcomes]]:
    for n, (before, move, after) in enumerate(zip(tables, moves, tables[1:], strict=False), 1):
        if hidden(after) < hidden(before):
            values = analyst.outcomes(before, move, after)
            yield n, Outcomes(*(_chances(after, each) for each in values))


def _chances(table: Visible, values: Sequence[float]) -> list[float]:
    return [on_a_random_deal(table.variant.key, value, face_down(table)) for value in values]


def _if_proved(table: Visible, outcomes: Outcomes, kept: float) -> float:
    """On a proved deal, a card is the likelier the better it would have gone with sound play.

    The less of their chance a player has `kept`, the less a bad card says against the deal.
    """
    key, cards = table.variant.key, face_down(table)

    def with_sound_play(chance: float) -> float:
        return chance / (chance + kept * (1 - chance))

    def winnable_if_lost(chance: float) -> float:
        share = lost_but_winnable(key, with_sound_play(chance), cards)
        return float(1 - (1 - share**_SURER) * kept**_BLAME)

    def winnable(chance: float) -> float:
        sound = with_sound_play(chance)
        return sound + (1 - sound) * winnable_if_lost(chance or fmean(outcomes.possible))

    def mean(chances: Sequence[float]) -> float:
        return sum(chances) / sum(map(winnable, chances))

    return mean(outcomes.real) - mean(outcomes.possible)
