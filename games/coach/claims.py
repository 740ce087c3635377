"""What the coach says, as facts that the rules can check. `wording.py` has their sentences."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.rules import Card


class Kind(Enum):
    # The move to make.
    DRAW = auto()
    TURN_WASTE = auto()
    SEND_HOME = auto()
    PUT_IN_CELL = auto()
    MOVE_ONTO = auto()
    MOVE_TO = auto()
    BRING_ONTO = auto()
    BRING_TO = auto()
    HOME_FIRST = auto()

    # What that move does, and what comes of it `after` so many more.
    TURNS = auto()
    WINS = auto()
    EMPTIES = auto()
    EMPTIES_FOR = auto()
    UNCOVERS = auto()
    UNCOVERS_FOR = auto()
    FREES_FOR_HOME = auto()
    FREES_FOR_CELL = auto()
    FREES_CELL = auto()
    LETS_LAND = auto()
    LETS_FOLLOW = auto()
    LETS_COME_BACK = auto()
    BRINGS_IN_REACH = auto()
    BUILT_ON = auto()
    SPARE = auto()
    LAST_CHANCE = auto()

    # Why to draw, and where the card that the draws reach will go.
    REACHES = auto()
    REACHES_UNSEEN = auto()
    GOES_ONTO = auto()
    GOES_TO = auto()
    GOES_HOME = auto()
    UNSEEN = auto()
    CAN_WAIT = auto()
    HAS_NO_PLACE = auto()

    # Of the table from which two lines start.
    COULD_WIN = auto()
    COULD_TURN = auto()
    COULD_DRAW = auto()
    COULD_MOVE = auto()

    # Of a better line and a worse one, each as it ends, before its new card is known.
    LOOKS_FIRST = auto()
    SPARES_MOVE = auto()
    TAKES_BASE = auto()
    SENDS_BASE_HOME = auto()
    OTHER_KING = auto()
    KEEPS_COLUMN = auto()
    BURIES = auto()
    LEAVES_BURIED = auto()
    NEXT_HOME = auto()
    AWAITED = auto()
    GETS_OFF = auto()
    KEEPS_CELLS = auto()
    MORE_PLACES = auto()
    DIGS_DEEPER = auto()
    KEEPS_IN_REACH = auto()
    KEEPS_IN_STOCK = auto()
    ESTIMATE = auto()


MOVES = frozenset(kind for kind in Kind if kind.value <= Kind.HOME_FIRST.value)


@dataclass(frozen=True)
class Claim:
    kind: Kind
    card: Card | None = None
    base: Card | None = None
    column: int = 0
    """From 1, as players count."""
    count: int = 0
    after: int = 0
    """How many more moves the player makes until it happens. Automatic ones do not count."""
    # The worse line's card, column and count, where those above are the better one's.
    other: Card | None = None
    other_column: int = 0
    other_count: int = 0

    @property
    def cards(self) -> set[Card]:
        return {card for card in (self.card, self.base, self.other) if card}


Claims: TypeAlias = tuple[Claim, ...]
