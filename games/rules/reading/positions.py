"""From a layout's tokens to a position, checked to hold each card exactly once."""

import re
from typing import NamedTuple

from games.rules.cards import DECK, RANKS, SUIT_NAMES, SUITS, Card
from games.rules.errors import NotationError, quoted
from games.rules.position import Column, Position
from games.rules.reading.decoding import Line
from games.rules.reading.faces import face_down_counts, unlisted_counts
from games.rules.reading.sections import Sections
from games.rules.reading.shapes import arrange
from games.rules.reading.spellings import glyph, spelling_of
from games.rules.reading.stocks import Talon, are_runs, check_runs
from games.rules.reading.tokens import EMPTY, UNKNOWN, Token, tokenize
from games.rules.variants import Variant
from games.words import gettext, ngettext

# Freecell Solver writes a foundation as `H-2`, and an empty one as `H-0`.
_FOUNDATION = re.compile(r"\b([CDHS])-(10|[02-9ATJQK])\b", re.IGNORECASE | re.ASCII)


class Layout(NamedTuple):
    position: Position
    unknown: int = 0
    """How many hidden cards were not named. The cards left over stand in for them."""


def layout_of(variant: Variant, found: Sections, notes: list[str]) -> Layout:
    try:
        return _layout(variant, found, notes)
    except NotationError:
        _blame_a_typo(found)
        raise


def _layout(variant: Variant, found: Sections, notes: list[str]) -> Layout:
    columns = arrange(found, notes)
    keys = ("home", "cells", "stock", "waste")
    home, cells, stock, waste = (_value_tokens(found.values.get(key)) for key in keys)
    listed = [token for column in columns for token in column]
    deck = _Deck([*home, *listed, *cells, *stock, *waste], notes)
    foundations = _foundations([token for token in home if token.word != EMPTY], deck)
    piles, held = [deck.take_all(column) for column in columns], _cells(variant, cells, deck)
    drawn = tuple(deck.take(token) for token in waste if token.word != EMPTY)
    talon = Talon(variant, found, deck.take_all(stock), drawn)

    spare = [card for card in DECK if card not in deck.lines]
    plain = len({token.marks for token in listed}) == 1 and all(map(all, piles))
    fresh = plain and len(spare) == 21 + talon.room
    if counts := fresh and unlisted_counts(variant, columns, notes):
        notes.append(gettext("the face-up cards of a fresh deal"))
        piles = [[None] * count + pile for count, pile in zip(counts, piles, strict=True)]
    elif variant.draw and plain and are_runs(variant, piles):
        counts = [0] * 7  # Late in a game, runs can have a fresh deal's shape.
    unknown = sum(pile.count(None) for pile in piles)
    unknown += talon.take_up(len(spare) - unknown, notes)
    _check_count(spare, unknown, found)
    counts = counts or face_down_counts(variant, columns, notes, exact=_is_exact(found))

    *filled, row = (tuple(card or spare.pop() for card in pile) for pile in (*piles, talon.stock))
    built = tuple(Column(pile[:n], pile[n:]) for n, pile in zip(counts, filled, strict=True))
    if variant.draw:
        check_runs(variant, built, columns)
    return Layout(Position(variant, built, foundations, held, row, drawn, talon.seen), unknown)


def _is_exact(found: Sections) -> bool:
    """Whether the layout is in a record's own form."""
    return {"variant", "columns"} <= found.values.keys() and (
        found.runs[-1].line.number == found.values["columns"].number
    )


def _cells(variant: Variant, tokens: list[Token], deck: "_Deck") -> tuple[Card | None, ...]:
    held = [None if token.word == EMPTY else deck.take(token) for token in tokens]
    if any(held[variant.cells :]):
        if variant.cells:
            problem = ngettext(
                "{variant} has {count} cell",
                "{variant} has {count} cells",
                variant.cells,
                variant=variant.title,
            )
        else:
            problem = gettext(
                "{variant} has no cells; add the line 'variant: cells'", variant=variant.title
            )
        raise tokens[0].line.error(problem)
    return tuple([*held, *[None] * variant.cells][: variant.cells])


def _value_tokens(line: Line | None) -> list[Token]:
    def as_card(match: re.Match[str]) -> str:
        rank = RANKS.find(match[2].upper().replace("10", "T")) + 1
        return glyph(Card(rank, match[1].upper())) if rank else EMPTY

    return tokenize(Line(_FOUNDATION.sub(as_card, line.text), line.number)) if line else []


class _Deck:
    """Where each card was met, to name both places of a doubled one."""

    def __init__(self, tokens: list[Token], notes: list[str]) -> None:
        self._spelling = spelling_of({token.word for token in tokens})
        self.lines: dict[Card, int] = {}
        notes += map(gettext, self._spelling.notes)

    def card(self, token: Token) -> Card:
        if card := self._spelling.cards.get(token.word):
            return card
        raise _not_a_card(token)

    def take(self, token: Token) -> Card:
        return self.add(self.card(token), token.line)

    def take_all(self, pile: list[Token]) -> list[Card | None]:
        return [None if t.word == UNKNOWN else self.take(t) for t in pile if t.word != EMPTY]

    def add(self, card: Card, line: Line) -> Card:
        if card in self.lines:
            first = self.lines[card]
            if first == line.number:
                raise line.error(gettext("{card} appears twice", card=card))
            raise line.error(
                gettext(
                    "{card} appears twice (it is also on line {line})", card=card, line=str(first)
                )
            )
        self.lines[card] = line.number
        return card


def _not_a_card(token: Token) -> NotationError:
    cause = gettext(
        "{text} is not a card; write rank and suit, like 9C or TH", text=quoted(token.text)
    )
    return token.line.error(cause)


def _foundations(tokens: list[Token], deck: _Deck) -> tuple[int, ...]:
    """Each suit is given by its top card, or by all its cards."""
    cards, tops = [deck.card(token) for token in tokens], []
    for suit in SUITS:
        ranks = sorted(card.rank for card in cards if card.suit == suit)
        if len(ranks) > 1 and ranks != list(range(1, len(ranks) + 1)):
            raise tokens[0].line.error(
                gettext(
                    "home names {suit} twice; give top cards only", suit=gettext(SUIT_NAMES[suit])
                )
            )
        tops.append(max(ranks, default=0))
        for rank in range(1, tops[-1] + 1):
            deck.add(Card(rank, suit), tokens[0].line)
    return tuple(tops)


def _check_count(spare: list[Card], unknown: int, found: Sections) -> None:
    if len(spare) == unknown:
        return
    numbers = [run.line.number for run in found.runs if run.tokens]
    first, last = min(numbers), max(numbers)
    if unknown:
        problem = gettext(
            "?? stands for {unknown} of the cards, but the others leave {spare}; write one for "
            "each face-down card, and add any cards that are home on a line like 'home: 3C AH'",
            unknown=unknown,
            spare=len(spare),
        )
    elif len(spare) > 3:
        problem = gettext(
            "{cards} are missing; add any cards that are home on a line like 'home: 3C AH', and "
            "?? for each face-down card that is not known",
            cards=" ".join(map(str, spare)),
        )
    else:
        problem = ngettext(
            "{cards} is missing; add any cards that are home on a line like 'home: 3C AH'",
            "{cards} are missing; add any cards that are home on a line like 'home: 3C AH'",
            len(spare),
            cards=" ".join(map(str, spare)),
        )
    if first == last:
        raise Line("", first).error(problem)
    raise NotationError(
        gettext(
            "lines {first} to {last}: {problem}", first=str(first), last=str(last), problem=problem
        )
    )


def _blame_a_typo(found: Sections) -> None:
    """A word that is no card is the likeliest cause of a wrong shape, or of a missing card."""
    if stray := next((card for run in found.runs for card in run.cards if not card.is_card), None):
        raise _not_a_card(stray) from None
    # A short line that touches the layout was taken for prose, but is more likely a column.
    numbers = {run.line.number for run in found.runs if run.tokens}
    if len(numbers) in (7, 11):
        return
    for line in found.prose:
        tokens = tokenize(line)
        near = numbers & {line.number - 2, line.number - 1, line.number + 1, line.number + 2}
        if near and tokens and all(len(token.text) <= 3 for token in tokens):
            words = [t for t in tokens if t.word not in (":", EMPTY) and not t.is_card]
            if words and (len(words) <= 2 or len(words) < len(tokens)):
                raise _not_a_card(words[-1] if words[0].text.isdigit() else words[0]) from None
