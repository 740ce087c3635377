"""Diagrams for the rules pages: real positions, played through the rules and drawn by the board."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.play.board import Board, Pile, face_down
from games.play.markup import piles_html
from games.rules import Card, Move, Position, read_record
from games.rules.cards import DECK
from games.rules.moves import CELLS, COLUMNS, HOME, parse_moves
from games.rules.variants import Variant
from games.words import gettext

# Middling ranks come first: a card that turns over by the way should not steal the scene.
_SPARES = sorted(DECK, key=lambda card: abs(card.rank - 7))


class Frame(NamedTuple):
    """One picture of a diagram."""

    title: str
    label: str
    """The picture in words, for those who cannot see it."""
    rail: SafeString
    columns: SafeString


@dataclass(frozen=True)
class Diagram:
    start: Position
    width: int
    """How many columns are drawn, from the left."""
    moves: tuple[Move, ...] = ()

    @classmethod
    def parse(
        cls, variant: Variant, columns: str, play: str = "", home: str = "", waste: str = ""
    ) -> "Diagram":
        """Read columns like `? ? 9C 2H / TH`, where `?` is any face-down card.

        The cards that are not named fill the `?` places, and then a column that is not drawn.
        """
        drawn = [column.split() for column in columns.split("/")]
        named = {Card.parse(word) for column in drawn for word in column if word != "?"}
        named.update(map(Card.parse, waste.split()))
        for top in map(Card.parse, home.split()):
            named.update(Card(rank, top.suit) for rank in range(1, top.rank + 1))
        spare = (str(card) for card in _SPARES if card not in named)
        texts = [" ".join(f"<{next(spare)}>" if w == "?" else w for w in each) for each in drawn]
        rest = list(spare)
        if variant.shows_only_runs:
            rest[:-1] = [f"<{card}>" for card in rest[:-1]]
        texts += [" ".join(rest), *[""] * len(COLUMNS)]
        layout = " / ".join(text or "-" for text in texts[: len(COLUMNS)])
        text = f"variant: {variant.key}\ncolumns: {layout}\nhome: {home}\nwaste: {waste}"
        start = read_record(text).start
        return cls(start, len(drawn), parse_moves(play))

    def positions(self) -> list[Position]:
        """The start, and the position after each move; `IllegalMove` if one breaks the rules."""
        positions = [self.start]
        for move in self.moves:
            positions.append(positions[-1].play(move))
        return positions

    def frames(self) -> list[Frame]:
        """A picture before each move, and one of the outcome."""
        *before, after = self.positions()
        if not self.moves:
            return [self._frame("", after, {})]
        titles = [gettext("First"), *[gettext("Then")] * (len(before) - 1)]
        titles = titles if len(titles) > 1 else [gettext("Before")]
        frames = [
            self._frame(title, position, _marks(position, move))
            for title, position, move in zip(titles, before, self.moves, strict=True)
        ]
        return [
            *frames,
            self._frame(gettext("After"), after, {_card(self.moves[-1].card): "block"}),
        ]

    def _frame(self, title: str, position: Position, marks: dict[str, str]) -> Frame:
        board = Board.of(position)
        columns = board.columns[: self.width]
        rail = board.foundations if self.start.home else ()
        if any(move.to in CELLS for move in self.moves):
            rail = board.cells + rail
        if self.start.waste:
            rail = board.talon[1:] + rail
        label = " ".join(map(_in_words, rail + columns))
        rail_html, columns_html = (
            _marked(piles_html(board.variant, piles, still=True), marks)
            for piles in (rail, columns)
        )
        return Frame(title, label, rail_html, columns_html)


def _marks(position: Position, move: Move) -> dict[str, str]:
    """The lifted block and its landing place, each by the attribute that the board gives it."""
    name = HOME + move.card.suit if move.to == HOME else move.to
    pile = next(pile for pile in Board.of(position).piles if pile.name == name)
    landing = _card(pile.cards[-1]) if pile.cards else f'data-pile="{name}"'
    return {_card(move.card): "block", landing: "landing"}


def _card(card: Card) -> str:
    return f'data-card="{card}"'


def _marked(html: str, marks: dict[str, str]) -> SafeString:
    for attribute, mark in marks.items():
        html = html.replace(attribute, f'{attribute} data-mark="{mark}"')
    return mark_safe(html)


def _in_words(pile: Pile) -> str:
    cards = pile.cards[-1:] if pile.kind == "foundation" else pile.cards
    parts = [face_down(pile.down)] if pile.down else []
    parts += [card.name for card in cards]
    contents = ", ".join(parts) or gettext("empty")
    return f"{pile.label}: {contents}."
