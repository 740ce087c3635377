"""From a layout's tokens to a position, checked to hold each card exactly once."""

import re

from games.rules.cards import DECK, SUIT_NAMES, SUITS, Card
from games.rules.errors import NotationError
from games.rules.position import Column, Position
from games.rules.reading import stocks
from games.rules.reading.decoding import Line
from games.rules.reading.faces import as_dealt, face_down
from games.rules.reading.sections import STOCK_KEYS, Sections
from games.rules.reading.shapes import arrange
from games.rules.reading.spellings import spelling_of
from games.rules.reading.tokens import EMPTY, UNKNOWN, Token, tokenize
from games.rules.variants import Variant
from games.words import gettext, ngettext

# Freecell Solver writes a foundation as `H-2`, and an empty one as `H-0`.
_FOUNDATION = re.compile(r"\b([CDHS])-(10|[02-9ATJQK])\b", re.IGNORECASE | re.ASCII)

Layout = tuple[Position, int]
"""With how many hidden cards were not named. The cards left over stand in for them."""


def layout_of(variant: Variant, found: Sections, notes: list[str]) -> Layout:
    stocks.require_next_card_first(found)
    try:
        return _layout(variant, found, notes)
    except NotationError:
        _blame_a_typo(found)
        raise


def _layout(variant: Variant, found: Sections, notes: list[str]) -> Layout:
    home, cells = _pile(variant, found, "home"), _pile(variant, found, "cells")
    stock, waste = _pile(variant, found, "stock"), _pile(variant, found, "waste")
    columns = arrange(found, notes)
    listed = [token for column in columns for token in column]
    deck = _Deck([*home, *listed, *cells, *stock, *waste], notes)
    foundations = _foundations([token for token in home if token.word != EMPTY], deck)
    piles, held = [deck.take_all(column) for column in columns], _cells(variant, cells, deck)
    drawn = tuple(deck.take(token) for token in waste if token.word != EMPTY)
    named = deck.take_all(stock)
    room = stocks.room_in_stock(variant, found, named, len(drawn))

    spare = [card for card in DECK if card not in deck.lines]
    plain = len({token.marks for token in listed}) == 1 and all(map(all, piles))
    broken = any(variant.misfits(filter(None, pile)) for pile in piles)
    fresh = plain and len(spare) == 21 + room
    if counts := fresh and as_dealt(columns, variant.dealt_face_up, notes):
        notes.append(gettext("the face-up cards of a fresh deal"))
        piles = [[None] * count + pile for count, pile in zip(counts, piles, strict=True)]
    elif variant.shows_only_runs and plain and not broken:
        counts = [0] * 7  # Late in a game, runs can have a fresh deal's shape.
    unknown = sum(pile.count(None) for pile in piles)
    if "stock" not in found.values and 0 < (left := len(spare) - unknown) <= room:
        notes.append(
            ngettext("the other card as the stock", "the other {count} cards as the stock", left)
        )
        named = [None] * left
    unknown += named.count(None)
    if len(spare) != unknown:
        raise _miscounted(spare, unknown, found)
    keyed = found.values.get("columns") if "variant" in found.values else None
    exact = keyed is not None and keyed.number == found.runs[-1].line.number
    counts = counts or face_down(variant, columns, notes, exact=exact)

    *filled, row = (tuple(card or spare.pop() for card in pile) for pile in (*piles, named))
    built = tuple(Column(pile[:n], pile[n:]) for n, pile in zip(counts, filled, strict=True))
    for (_, up), tokens in zip(built, columns, strict=True):
        if variant.has_stock and tokens:
            stocks.check_run(variant, up, tokens[-1].line)
    seen = stocks.seen_in(found, named) if variant.has_stock else 0
    return Position(variant, built, foundations, held, row, drawn, seen), unknown


def _cells(variant: Variant, tokens: list[Token], deck: "_Deck") -> tuple[Card | None, ...]:
    held = [None if token.word == EMPTY else deck.take(token) for token in tokens]
    if extra := next(filter(None, held[variant.cells :]), None):
        problem = gettext("there is no cell for {card}; only 'variant: cells' has two", card=extra)
        raise tokens[0].line.error(problem, gettext("there is no cell for {card}", card=extra))
    return tuple([*held, *[None] * variant.cells][: variant.cells])


def _pile(variant: Variant, found: Sections, key: str) -> list[Token]:
    def as_card(match: re.Match[str]) -> str:
        return EMPTY if match[2] == "0" else Card.parse(match[2] + match[1]).glyph

    if (line := found.values.get(key)) is None:
        return []
    wrapped = stocks.take_wrapped(found, line) if variant.has_stock and key in STOCK_KEYS else []
    return tokenize(Line(_FOUNDATION.sub(as_card, line.text), line.number)) + wrapped


class _Deck:
    """Where each card was met, to name both places of a doubled one."""

    def __init__(self, tokens: list[Token], notes: list[str]) -> None:
        self._cards = spelling_of({token.word for token in tokens}, notes)
        self.lines: dict[Card, int] = {}

    def card(self, token: Token) -> Card:
        if card := self._cards.get(token.word):
            return card
        raise _not_a_card(token)

    def take(self, token: Token) -> Card:
        return self.add(self.card(token), token.line)

    def take_all(self, pile: list[Token]) -> list[Card | None]:
        return [None if t.word == UNKNOWN else self.take(t) for t in pile if t.word != EMPTY]

    def add(self, card: Card, line: Line) -> Card:
        if (first := self.lines.get(card)) == line.number:
            raise line.refusal("{card} appears twice", card=card)
        if first is not None:
            raise line.error(
                gettext("{card} appears twice (it is also on line {line})", card=card, line=first),
                gettext("{card} is both at home and on the table", card=card.the),
            )
        self.lines[card] = line.number
        return card


def _not_a_card(typo: Token) -> NotationError:
    return typo.line.refusal("{text} is not a card; write rank and suit, like 9C or TH", typo.text)


def _foundations(tokens: list[Token], deck: _Deck) -> tuple[int, ...]:
    """Each suit is given by its top card, or by all its cards."""
    cards, tops = [deck.card(token) for token in tokens], []
    for suit in SUITS:
        ranks = sorted(card.rank for card in cards if card.suit == suit)
        if len(ranks) > 1 and ranks != list(range(1, len(ranks) + 1)):
            name = gettext(SUIT_NAMES[suit])
            raise tokens[0].line.refusal("home names {suit} twice; give top cards only", suit=name)
        tops.append(max(ranks, default=0))
        for rank in range(1, tops[-1] + 1):
            deck.add(Card(rank, suit), tokens[0].line)
    return tuple(tops)


def _miscounted(spare: list[Card], unknown: int, found: Sections) -> NotationError:
    if unknown:
        problem = gettext(
            "?? stands for {unknown} of the cards, but the others leave {spare}; write one for "
            "each face-down card, and add any cards that are home on a line like 'home: 3C AH'",
            unknown=unknown,
            spare=len(spare),
        )
    else:
        problem = ngettext(
            "{cards} is missing; add any cards that are home on a line like 'home: 3C AH'",
            "{cards} are missing; add any cards that are home on a line like 'home: 3C AH', and "
            "?? for each face-down card that is not known",
            len(spare),
            cards=" ".join(map(str, spare)),
        )
    if (count := len(DECK) - len(spare) + unknown) < len(DECK):
        untyped = gettext(
            "This table has {count} of the 52 cards. Add the rest: face up, face down or at home.",
            count=count,
        )
    else:
        untyped = gettext(
            "This table has {count} cards, and a deck has 52. Take off those that are too many.",
            count=count,
        )
    numbers = [run.line.number for run in found.runs if run.tokens]
    if (first := min(numbers)) == (last := max(numbers)):
        return Line("", first).error(problem, untyped)
    problem = gettext("lines {first} to {last}: {problem}", first=first, last=last, problem=problem)
    return NotationError(problem, untyped=untyped)


def _blame_a_typo(found: Sections) -> None:
    """A word that is no card is the likeliest cause of a wrong shape, or of a missing card."""
    if stray := next((card for run in found.runs for card in run.cards if not card.is_card), None):
        raise _not_a_card(stray) from None
    # A short line that touches the layout was taken for prose, but is more likely a column.
    numbers = {run.line.number for run in found.runs if run.tokens}
    for line in found.prose if len(numbers) not in (7, 11) else ():
        tokens = tokenize(line)
        near = numbers & {line.number - 2, line.number - 1, line.number + 1, line.number + 2}
        if near and line.number not in numbers and all(len(token.text) <= 3 for token in tokens):
            words = [t for t in tokens if t.word not in (":", EMPTY) and not t.is_card]
            if words and (len(words) <= 2 or len(words) < len(tokens)):
                raise _not_a_card(words[-1] if words[0].text.isdigit() else words[0]) from None
