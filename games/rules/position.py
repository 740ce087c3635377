"""A position, and the moves that lead from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.rules.cards import KING, KINGS, SUITS, Card
from games.rules.errors import IllegalMove
from games.rules.moves import CELLS, COLUMNS, DRAW, HOME, WASTE, Move
from games.rules.variants import Variant
from games.words import either, gettext

WHOLE_WAY = 52 + 21
"""The progress of a won game: every card is home, and a deal's face-down cards have all turned."""


class Column(NamedTuple):
    """Face-down cards under face-up ones, each deepest first."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()

    def without(self, count: int) -> "Column":
        """This column after its top `count` cards leave; an uncovered card turns over."""
        up = self.up[:-count]
        return Column(self.down, up) if up else Column(self.down[:-1], self.down[-1:])


@dataclass(frozen=True, slots=True)
class Position:
    variant: Variant
    columns: tuple[Column, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """How many clubs, diamonds, hearts and spades are home."""
    cells: tuple[Card | None, ...] = ()
    stock: tuple[Card, ...] = ()
    """The next card first."""
    waste: tuple[Card, ...] = ()
    """The top card last."""
    seen: int = field(default=0, compare=False)
    """How many of the stock's first cards have been drawn before. No rule depends on it."""

    @property
    def home(self) -> int:
        """How many cards are home."""
        return sum(self.foundations)

    @property
    def face_down(self) -> int:
        """In the columns."""
        return sum(len(down) for down, _ in self.columns)

    @property
    def progress(self) -> int:
        """Cards home, and cards turned over in the columns. A draw from the stock is none."""
        # A typed layout may have more face down than a deal.
        return max(0, WHOLE_WAY - (52 - self.home) - self.face_down)

    @property
    def won(self) -> bool:
        return self.home == 52

    def undealt(self) -> "Position":
        """A deal before its cards are turned up."""
        return replace(self, columns=tuple(Column(down + up) for down, up in self.columns))

    def home_rank(self, suit: str) -> int:
        return self.foundations[SUITS.index(suit)]

    def home_tops(self) -> tuple[Card, ...]:
        """The top card of each foundation that has one."""
        return tuple(
            Card(rank, suit) for suit, rank in zip(SUITS, self.foundations, strict=True) if rank
        )

    def uncovered(self) -> Iterator[Card]:
        """The cards in columns, cells and the waste that have nothing on them."""
        yield from (column.up[-1] for column in self.columns if column.up)
        yield from (card for card in self.cells if card)
        yield from self.waste[-1:]

    def goes_home(self, card: Card) -> bool:
        """Whether its foundation is ready for `card`, covered or not."""
        return self.home_rank(card.suit) == card.rank - 1

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that `play` accepts; none once the game is won."""
        if self.won:
            return ()
        liftable = {card for column in self.columns for card in column.up}
        liftable.update(card for card in self.cells if card)
        liftable.update(self.home_tops(), self.waste[-1:])
        moves = [
            Move(card, name)
            for name, column in zip(COLUMNS, self.columns, strict=True)
            for card in self._wanted_by(column)
            if card in liftable and card not in column.up
        ]
        free_cells = [name for name, card in zip(CELLS, self.cells, strict=False) if not card]
        for card in self.uncovered():
            if self.goes_home(card):
                moves.append(Move(card, HOME))
            moves.extend(Move(card, name) for name in free_cells)
        return (*moves, DRAW) if self.stock or self.waste else tuple(moves)

    def play(self, move: Move) -> "Position":
        """The position after `move`, or `IllegalMove` with the reason in a player's words."""
        if self.won:
            raise IllegalMove(gettext("The game is already won."))
        if move == DRAW:
            return self._drawn()
        source, block = self._lift(move.card)
        self._check_landing(move, source, block)

        columns, foundations, cells = list(self.columns), list(self.foundations), list(self.cells)
        suit = SUITS.index(move.card.suit)
        if source == HOME:
            foundations[suit] -= 1
        elif source in CELLS:
            cells[CELLS.index(source)] = None
        elif source != WASTE:
            columns[int(source) - 1] = columns[int(source) - 1].without(len(block))

        if move.to == HOME:
            foundations[suit] += 1
        elif move.to in CELLS:
            cells[CELLS.index(move.to)] = move.card
        else:
            down, up = columns[int(move.to) - 1]
            columns[int(move.to) - 1] = Column(down, up + block)
        piles = tuple(columns), tuple(foundations), tuple(cells)
        waste = self.waste[:-1] if source == WASTE else self.waste
        return Position(self.variant, *piles, self.stock, waste, self.seen)

    def _drawn(self) -> "Position":
        count = self.variant.draw
        if not count:
            raise IllegalMove(
                gettext("{variant} has no stock to draw from.", variant=self.variant.title)
            )
        if self.stock:
            stock, waste = self.stock[count:], self.waste + self.stock[:count]
            return replace(self, stock=stock, waste=waste, seen=max(0, self.seen - count))
        if not self.waste:
            raise IllegalMove(gettext("There are no cards left to draw."))
        return replace(self, stock=self.waste, waste=(), seen=len(self.waste))

    def _wanted_by(self, column: Column) -> tuple[Card, ...]:
        return self.variant.landers(column.up[-1]) if column.up else KINGS

    def _lift(self, card: Card) -> tuple[str, tuple[Card, ...]]:
        """Where `card` is, and the block that it leads."""
        for name, column in zip(COLUMNS, self.columns, strict=True):
            if card in column.up:
                return name, column.up[column.up.index(card) :]
        if card in self.cells:
            return CELLS[self.cells.index(card)], (card,)
        if card in self.waste[-1:]:
            return WASTE, (card,)
        if card in self.waste:
            raise IllegalMove(gettext("Only the top card of the waste can be played."))
        if card.rank == self.home_rank(card.suit):
            return HOME, (card,)
        if card.rank < self.home_rank(card.suit):
            raise IllegalMove(gettext("Only the top card of a foundation can come back."))
        # One answer for every hidden card, whatever its destination: a refusal tells nothing.
        raise IllegalMove(gettext("That card is not face up."))

    def _check_landing(self, move: Move, source: str, block: tuple[Card, ...]) -> None:
        if move.to == HOME:
            self._check_home(source, block)
        elif move.to in CELLS:
            self._check_cell(CELLS.index(move.to), source, block)
        elif move.to in COLUMNS:
            self._check_column(move, source)
        else:
            raise IllegalMove(gettext("There is no such pile."))

    def _check_home(self, source: str, block: tuple[Card, ...]) -> None:
        card = block[0]
        if source == HOME:
            raise IllegalMove(gettext("{card} is already home.", card=card.the))
        if len(block) > 1:
            raise IllegalMove(
                gettext("Uncover {card} first: cards go home one at a time.", card=card.the)
            )
        if not self.goes_home(card):
            first = Card(self.home_rank(card.suit) + 1, card.suit)
            raise IllegalMove(
                gettext("{first} has to go home before {card}.", first=first.the, card=card.the)
            )

    def _check_cell(self, index: int, source: str, block: tuple[Card, ...]) -> None:
        if index >= len(self.cells):
            raise IllegalMove(gettext("{variant} has no cells.", variant=self.variant.title))
        if source == HOME:
            raise IllegalMove(gettext("A card from a foundation can come back to a column only."))
        if len(block) > 1:
            raise IllegalMove(gettext("A cell holds one uncovered card, not a block."))
        if self.cells[index]:
            raise IllegalMove(gettext("That cell is taken."))

    def _check_column(self, move: Move, source: str) -> None:
        card, column = move.card, self.columns[int(move.to) - 1]
        if source == move.to:
            raise IllegalMove(gettext("{card} is already in that column.", card=card.the))
        if card in self._wanted_by(column):
            return
        if not column.up:
            raise IllegalMove(gettext("Only a King can fill an empty column."))
        needs: list[str] = [base.the for base in self.variant.bases(card)]
        if card.rank == KING:
            needs.append(gettext("an empty column"))
        raise IllegalMove(
            gettext(
                "{card} cannot land on {base}: it needs {places}.",
                card=card.the,
                base=column.up[-1].the,
                places=either(needs),
            )
        )
