"""Every claim about two lines is checked by playing them under the rules."""

import random

from games.coach.claims import Kind
from games.coach.players import Player
from games.coach.stock.players import StockPlayer
from games.rules import Visible, deal
from games.rules.variants import VARIANTS
from tests.coach.following import Tally, wandering
from tests.coach.tables import along, hidden
from tests.fuzzing import FACTOR


def pairs_of_lines(variant, number):
    """From a weak player's game, a strong line beside one played, broken off or random."""
    position, chance = deal(variant, number), random.Random(number)
    kind = StockPlayer if position.variant.has_stock else Player
    strong, weak = (kind(position.variant, level, number) for level in (4, 2))
    while hidden(position) and (line := weak.stretch(Visible.of(position))):
        better = strong.stretch(Visible.of(position))
        for played in (line, chance.choice([line[:-1], wandering(position, chance)])):
            if better and better != played:
                yield position, better, played
        position = along(position, line)[-1]


def test_every_contrast_is_true_and_names_no_hidden_card():
    tally = Tally()
    for variant in VARIANTS:
        for number in range(1, 1 + 5 * FACTOR):
            for pair in pairs_of_lines(variant, number):
                tally.compare(*pair)
    assert tally.false == []
    assert sum(kind.value >= Kind.COULD_WIN.value for kind in tally.kinds) >= 16
