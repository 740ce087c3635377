"""Why one stretch beats another, in claims that a player can check at the table.

The coach judges by a network, which gives no reasons. These are the plain differences between
the tables that the two stretches leave, the most telling first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from games.coach.claims import Claim, Claims, Kind
from games.coach.plans import fair_plan
from games.coach.reasons import hint, way_to_win
from games.coach.stretches import (
    ends_in_new_cards,
    hidden,
    loose_cards,
    play_stretch,
    stand_in,
    turning,
)
from games.rules import Card, Move, Visible
from games.rules.cards import KING, SUITS
from games.rules.moves import COLUMNS, DRAW
from games.rules.stock import draws_to

_DIFFERENCES = 2


def contrast(table: Visible, better: Sequence[Move], worse: Sequence[Move]) -> Claims:
    """Why `better` beats `worse`. Each is taken as far as its first new card."""
    if not better:
        return (Claim(Kind.ESTIMATE),)
    if not hidden(table):
        return Claim(Kind.COULD_WIN), *way_to_win(stand_in(table), better)
    (better, ours), (worse, theirs) = play_stretch(table, better), play_stretch(table, worse)
    # For someone who saw no way on, and where no difference shows, it says how the line begins.
    start = hint(fair_plan(table, better))
    if set(better) == {DRAW}:
        moved = next((move.card for move in worse if move != DRAW), None)
        return (Claim(Kind.LOOKS_FIRST if moved else Kind.COULD_DRAW, moved),)
    if set(worse) == {DRAW} and better[0] != DRAW:
        return Claim(Kind.COULD_MOVE), *start
    column = turning(ours)
    if column is not None and turning(theirs) is None and not ends_in_new_cards(table, worse):
        opening = (claim for claim in start if claim.kind is not Kind.TURNS)
        return Claim(Kind.COULD_TURN, column=column + 1), *opening
    said = list(_needless(table, better, worse)) if column == turning(theirs) else []
    for kind in (_used_bases, _columns, _burials, _left_behind, _cells, _help, _depth, _stock):
        named = _cards_in(sum(said, ()))
        # A second difference of one kind, or about the same card, would tell of the same move.
        said += islice((it for it in kind(table, ours, theirs) if not named & _cards_in(it)), 1)
    return sum(said[:_DIFFERENCES], ()) or (Claim(Kind.ESTIMATE), *start)


def _cards_in(claims: Claims) -> set[Card]:
    return {card for claim in claims for card in claim.cards}


def _needless(table: Visible, better: Sequence[Move], worse: Sequence[Move]) -> Iterator[Claims]:
    """The same line, but for a detour."""
    moved = {card for step in fair_plan(table, better) for card in step.lifted[1]}
    spared = [move.card for move in worse if move.to in COLUMNS and move.card not in moved]
    if spared and set(better) < set(worse):
        yield (Claim(Kind.SPARES_MOVE, spared[0]),)


def _used_bases(start: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    """A base that went to one card, or home, while another still waits for it."""
    before, kept, taken = _covers(start), _covers(ours), _covers(theirs)
    for card in _stranded(theirs):
        for base in start.variant.bases(card):
            is_free = base in _tops(ours) and _apart(ours, card, base) and not _is_home(ours, card)
            if kept.get(base) != card and not is_free:
                continue
            rival = taken.get(base)
            if rival and rival not in (card, before.get(base)):
                yield (Claim(Kind.TAKES_BASE, card, base, other=rival),)
            elif _is_home(theirs, base) and not _is_home(start, base):
                yield (Claim(Kind.SENDS_BASE_HOME, card, base),)


def _columns(start: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    placed = [king for king in _grounded(theirs) if king not in _grounded(start) + _grounded(ours)]
    waiting = [card for card in _waiting(theirs) if card.rank == KING]
    rivals = [king for king in waiting if king in _grounded(ours) and king not in _grounded(start)]
    if placed and rivals:
        yield (Claim(Kind.OTHER_KING, rivals[0], other=placed[0]),)
    needed = waiting or any(card.rank == KING for card in start.unseen)
    if needed and _empty(ours) and not _empty(theirs):
        yield (Claim(Kind.KEEPS_COLUMN),)


def _burials(start: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    """A wanted card that one line leaves uncovered or gets home, and the other leaves covered."""
    waiting = _stranded(theirs)
    for _, up in sorted(theirs.columns, key=lambda column: -len(column.up)):
        for index, card in enumerate(up[:-1]):
            load = up[index + 1 :]
            if (card not in _tops(ours) and not _is_home(ours, card)) or _can_move(theirs, load[0]):
                continue
            kind = Kind.BURIES if card in _tops(start) else Kind.LEAVES_BURIED
            burial = Claim(kind, base=card, count=len(load))
            landers = [c for c in waiting if start.variant.lands_on(c, card) and c not in up]
            if _is_next_home(theirs, card):
                yield burial, Claim(Kind.NEXT_HOME, card)
            elif landers:
                yield burial, Claim(Kind.AWAITED, landers[0], card)


def _left_behind(_: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    """A card that the better line moves in time."""
    under = {card: base for base, card in _covers(theirs).items()}
    for card in _stranded(theirs):
        if card in under and card not in _waiting(ours):
            yield (Claim(Kind.GETS_OFF, card, under[card]),)


def _cells(_: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    free, left = ours.cells.count(None), theirs.cells.count(None)
    if free > left:
        yield (Claim(Kind.KEEPS_CELLS, count=free, other_count=left),)


def _help(start: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    if turning(ours) is None or turning(theirs) is None:
        return
    more, fewer = (sum(_can_move(end, card) for card in start.unseen) for end in (ours, theirs))
    if more > fewer:
        yield (Claim(Kind.MORE_PLACES, count=more, other_count=fewer),)


def _depth(start: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    deep, shallow = turning(ours), turning(theirs)
    if deep is None or shallow is None:
        return
    more, fewer = start.columns[deep].down, start.columns[shallow].down
    if more > fewer:
        claim = Claim(Kind.DIGS_DEEPER, column=deep + 1, count=more)
        yield (replace(claim, other_column=shallow + 1, other_count=fewer),)


def _stock(_: Visible, ours: Visible, theirs: Visible) -> Iterator[Claims]:
    """A card that has a place to go, and that only the better line leaves within reach."""
    for card in sorted(_within_reach(ours)):
        if _can_move(ours, card) and card in {*theirs.stock, *theirs.waste} - _within_reach(theirs):
            yield (Claim(Kind.KEEPS_IN_REACH, card),)
    for card in sorted({*ours.waste, *filter(None, ours.stock)} - {*theirs.waste, *theirs.stock}):
        yield (Claim(Kind.KEEPS_IN_STOCK, card),)


def _within_reach(table: Visible) -> set[Card]:
    if not table.variant.has_stock or None in table.stock:
        return set()
    return set(draws_to(table.waste, tuple(filter(None, table.stock)), table.variant.draw))


def _apart(table: Visible, card: Card, base: Card) -> bool:
    return not any(card in up and base in up for _, up in table.columns)


def _waiting(table: Visible) -> list[Card]:
    """The cards that have yet to find a base, those on face-down cards first."""
    cards = [*loose_cards(table), *filter(None, table.cells)]
    return sorted(cards, key=lambda card: card not in _roots(table))


def _stranded(table: Visible) -> list[Card]:
    return [card for card in _waiting(table) if not _can_move(table, card)]


def _covers(table: Visible) -> dict[Card, Card]:
    """The card that lies on each face-up card."""
    return {under: card for _, up in table.columns for under, card in pairwise(up)}


def _tops(table: Visible) -> list[Card]:
    return [up[-1] for _, up in table.columns if up]


def _roots(table: Visible) -> list[Card]:
    return [up[0] for down, up in table.columns if down and up]


def _grounded(table: Visible) -> list[Card]:
    return [up[0] for down, up in table.columns if up and not down and up[0].rank == KING]


def _empty(table: Visible) -> bool:
    return any(not down and not up for down, up in table.columns)


def _is_home(table: Visible, card: Card) -> bool:
    return card.rank <= table.foundations[SUITS.index(card.suit)]


def _is_next_home(table: Visible, card: Card) -> bool:
    return card.rank == table.foundations[SUITS.index(card.suit)] + 1


def _can_move(table: Visible, card: Card) -> bool:
    """To a column or home. An unseen card is taken to have just turned up."""
    others = [up[-1] for _, up in table.columns if up and card not in up]
    return (
        any(table.variant.lands_on(card, top) for top in others)
        or (card.rank == KING and _empty(table))
        or (_is_next_home(table, card) and card not in _covers(table))
    )
