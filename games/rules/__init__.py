"""The rules of Yukon and its variants: pure, immutable and free of Django.

The names exported here are the public API; the modules behind them are not.
"""

from games.rules.cards import Card
from games.rules.deals import deal
from games.rules.errors import IllegalMove, NotationError, RulesError, UnknownCards
from games.rules.moves import Move
from games.rules.position import Position
from games.rules.reading.reader import read_record, read_visible
from games.rules.records import Record
from games.rules.visible import Visible

__all__ = [
    "Card",
    "IllegalMove",
    "Move",
    "NotationError",
    "Position",
    "Record",
    "RulesError",
    "UnknownCards",
    "Visible",
    "deal",
    "read_record",
    "read_visible",
]
