"""Checks the coach's claims by playing the rules. It shares no code with what makes them."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from games.coach.claims import MOVES, Kind
from games.coach.wording import in_words
from games.rules import Card, Move, Position, Visible
from games.rules.cards import DECK, KING
from games.rules.moves import DRAW
from games.rules.position import Column

NAMED = {card.name: card for card in DECK}
CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")
NUMBER = re.compile(r"\d+|\b[Oo]ne\b|the next move|Send the  home first")
TIMED = re.compile(r"move and \w+ more|the next move|moves later")


class Event(NamedTuple):
    """A move that was really made, by the player or by the table, `after` so many more."""

    after: int
    move: Move
    was: Position
    now: Position

    @property
    def onto(self):
        return top(self.was, self.move.to) if self.move.to.isdigit() else None

    @property
    def turned(self):
        columns = enumerate(zip(self.was.columns, self.now.columns, strict=True), 1)
        return next((n for n, (was, now) in columns if len(now.down) < len(was.down)), None)


def events(position, entries):
    found = []
    for after, entry in enumerate(entries):
        for move in entry:
            found.append(Event(after, move, position, position := position.play(move)))
    return found


def top(position, column):
    return next(iter(position.columns[int(column) - 1].up[-1:]), None)


def unseen(position):
    return set(Visible.of(position).unseen)


def load(position, card):
    """The cards on `card`, or None if it is face up in no column."""
    return next((up[up.index(card) + 1 :] for _, up in position.columns if card in up), None)


def is_home(position, card):
    return card.rank <= position.home_rank(card.suit)


def can_land(position, card, base):
    moves = (move for move in position.legal_moves() if move.card == card and move.to.isdigit())
    return any(top(position, move.to) == base for move in moves)


def can_move(position, card):
    return any(move.card == card for move in position.legal_moves())


def drawable(position):
    """The cards that are on top of the waste now, or after some number of draws."""
    tops, talon = set(position.waste[-1:]), position.stock + position.waste
    for _ in range(2 * len(talon)):
        position = position.play(DRAW)
        tops.update(position.waste[-1:])
    return tops


def is_in_its_words(claim):
    """Its sentence has its cards and its numbers, no others, and says when if that is later."""
    words = in_words((claim,))
    numbers = NUMBER.findall(CARD.sub("", words))
    said = [int(it) if it.isdigit() else 1 for it in numbers]
    fields = claim.column, claim.count, claim.after, claim.other_column, claim.other_count
    return (
        {NAMED[name] for name in CARD.findall(words)} == claim.cards
        and sorted(filter(None, said)) == sorted(filter(None, fields))
        and bool(TIMED.search(words)) == bool(claim.after)
    )


def names_something(claims):
    """Whether a hint's reason, apart from its move and its countdown, names a card or column."""
    reason = (it for it in claims[1:] if not (it.kind is Kind.TURNS and it.after))
    return any(claim.cards or claim.column for claim in reason)


def false_of_a_move(claims, future):
    """Those of a hint's claims that the `future` events belie. The first event is its move."""
    return [it for it in claims if not (_holds(it, future) and is_in_its_words(it))]


def _holds(claim, future):
    first, card, base, column = future[0], claim.card, claim.base, claim.column
    was, now, (moved, to) = first.was, first.now, first.move
    then = [event for event in future[1:] if event.after == claim.after]
    draws = list(takewhile(lambda it: it.move.card not in it.was.waste, future))
    taken = future[len(draws) : len(draws) + 1]

    def uncovers(card):
        return bool(load(was, card)) and load(now, card) == ()

    def empties():
        return was.columns[column - 1] != Column() == now.columns[column - 1]

    def lands():
        return any(it.move.card == card and it.onto == base for it in then)

    def goes(place):
        return any(it.move.card == card and it.move.to.startswith(place) for it in then)

    def reaches(is_it):
        by_hand = {it.after: it.move for it in reversed(draws)}.values()
        return set(by_hand) == {DRAW} and len(by_hand) == claim.count and is_it(taken[0].move.card)

    def wanted(card):
        landers = was.variant.landers(card)
        return any(not is_home(was, it) or (it.rank < card.rank and wanted(it)) for it in landers)

    def soonest(happens):
        return next((it for it in future if happens(it)), None)

    from_home = moved in was.home_tops()
    return {
        Kind.DRAW: lambda: first.move == DRAW and was.stock,
        Kind.TURN_WASTE: lambda: first.move == DRAW and not was.stock,
        Kind.SEND_HOME: lambda: (moved, to) == (card, "F"),
        Kind.PUT_IN_CELL: lambda: moved == card and card in now.cells,
        Kind.MOVE_ONTO: lambda: (moved, first.onto, from_home) == (card, base, False),
        Kind.MOVE_TO: lambda: (moved, to, from_home) == (card, str(column), False),
        Kind.BRING_ONTO: lambda: (moved, first.onto, from_home) == (card, base, True),
        Kind.BRING_TO: lambda: (moved, to, from_home) == (card, str(column), True),
        Kind.TURNS: lambda: (
            (it := soonest(lambda it: it.turned)) and (it.after, it.turned) == (claim.after, column)
        ),
        Kind.WINS: lambda: future[-1].now.won and future[-1].after == claim.after,
        Kind.EMPTIES: empties,
        Kind.EMPTIES_FOR: lambda: empties() and goes(str(column)) and lands(),
        Kind.UNCOVERS: lambda: uncovers(base),
        Kind.UNCOVERS_FOR: lambda: uncovers(base) and lands() and card != moved,
        Kind.FREES_FOR_HOME: lambda: uncovers(card) and goes("F"),
        Kind.FREES_FOR_CELL: lambda: uncovers(card) and goes("C") and claim.after,
        Kind.FREES_CELL: lambda: (
            moved in was.cells and goes(f"C{was.cells.index(moved) + 1}") and card != moved
        ),
        Kind.LETS_LAND: lambda: lands() and not can_land(was, card, base),
        Kind.LETS_FOLLOW: lambda: to == "F" and card == moved.next_home and goes("F"),
        Kind.LETS_COME_BACK: lambda: (
            from_home
            and card in set(now.home_tops()) - set(was.home_tops())
            and any(it.move.card == card and it.now.home < it.was.home for it in then)
        ),
        Kind.BRINGS_IN_REACH: lambda: card in drawable(now) - drawable(was) and goes(""),
        Kind.BUILT_ON: lambda: any(it.onto == base for it in then),
        Kind.SPARE: lambda: card == moved and not wanted(card),
        Kind.LAST_CHANCE: lambda: card == moved and card not in drawable(was.play(DRAW)),
        Kind.REACHES: lambda: reaches(lambda it: it == card),
        Kind.REACHES_UNSEEN: lambda: reaches(lambda it: it in unseen(was)),
        Kind.GOES_ONTO: lambda: taken[0].onto == base,
        Kind.GOES_TO: lambda: taken[0].move.to == str(column),
        Kind.GOES_HOME: lambda: taken[0].move.to == "F",
        Kind.UNSEEN: lambda: len(unseen(was) & set(was.stock)) == claim.count,
        Kind.CAN_WAIT: lambda: can_move(was, card) and can_move(now, card),
        Kind.HAS_NO_PLACE: lambda: load(was, card) is not None and not can_move(was, card),
    }[claim.kind]()


def false_of_a_line(claims, position, line):
    """For the start of a line that is played with no automatic moves."""
    future = events(position, [[move] for move in line])
    if claims[0].kind is not Kind.HOME_FIRST:
        return false_of_a_move(claims, future)
    first, count = claims[0], claims[0].count
    holds = line[0].card == first.card and {move.to for move in line[:count]} == {"F"}
    rest = false_of_a_line(claims[1:], future[count].was, line[count:])
    return rest if holds and is_in_its_words(first) else [first, *rest]


class Ending:
    """What a line leaves, before the card that it turns or draws is known."""

    def __init__(self, start, line):
        self.events, self.hidden = [], unseen(start)
        for move in line:
            self.events += events(self.events[-1].now if self.events else start, [[move]])
            if unseen(self.events[-1].now) != self.hidden:
                break
        last = self.events[-1] if line else Event(0, DRAW, start, start)
        self.turned, self.moves = last.turned, [event.move for event in self.events]
        self.draws_new = last.move == DRAW and unseen(last.now) != self.hidden
        self.table = last.was if self.draws_new else last.now
        # The new card stands in as one on which nothing lands.
        self.table = self._with_turned(Card(20, "C"))
        self.empty = Column() in self.table.columns

    def _with_turned(self, card):
        columns = list(self.table.columns)
        if self.turned:
            columns[self.turned - 1] = columns[self.turned - 1]._replace(up=(card,))
        return replace(self.table, columns=tuple(columns))

    def strands(self, card):
        moves = self.table.legal_moves()
        is_out = load(self.table, card) is not None or card in self.table.cells
        return is_out and not any(it.card == card and it.to[0] != "C" for it in moves)

    def gives(self, base, card):
        return (load(self.table, base) or ())[:1] == (card,) or can_land(self.table, card, base)

    def grounds(self, king):
        to_empty = (it for it in self.events if it.move.to.isdigit() and not it.onto)
        return king.rank == KING and any(it.move.card == king for it in to_empty)

    def carries(self, card):
        return any(
            card in (it.move.card, *(load(it.was, it.move.card) or ())) for it in self.events
        )

    def places(self):
        """How many of the unseen cards could move, were each the one to turn."""
        tables = {card: self._with_turned(card) for card in self.hidden}
        moves = (it for card in tables for it in tables[card].legal_moves() if it.card == card)
        return len({move.card for move in moves if move.to[0] != "C"})

    def talon(self):
        return {*self.table.stock, *self.table.waste}


def false_of_two_lines(claims, start, better, worse):
    """Those that the rules belie. The claims may end with how the better line begins."""
    split = next((n for n, it in enumerate(claims) if it.kind in MOVES), None)
    ours, theirs = Ending(start, better), Ending(start, worse)
    false = [it for it in claims[:split] if not _differs(it, start, ours, theirs)]
    false += [it for it in claims[:split] if not is_in_its_words(it)]
    return false + (false_of_a_line(claims[split:], start, better) if split is not None else [])


def _differs(claim, start, ours, theirs):
    card, base, other, end = claim.card, claim.base, claim.other, theirs.table
    counts = claim.count, claim.other_count

    def denies():
        return (
            start.variant.lands_on(card, base) and theirs.strands(card) and ours.gives(base, card)
        )

    def buried():
        return len(load(end, base)) == claim.count and not load(ours.table, base)

    def hides(ending):
        return len(start.columns[ending.turned - 1].down)

    return {
        Kind.COULD_WIN: lambda: not ours.hidden and ours.table.won,
        Kind.COULD_TURN: lambda: ours.turned == claim.column and not theirs.turned,
        Kind.COULD_DRAW: lambda: ours.draws_new and not theirs.draws_new,
        Kind.COULD_MOVE: lambda: ours.moves[0] != DRAW and set(theirs.moves) == {DRAW},
        Kind.LOOKS_FIRST: lambda: (
            ours.draws_new and set(ours.moves) == {DRAW} and theirs.carries(card)
        ),
        Kind.SPARES_MOVE: lambda: (
            ours.turned == theirs.turned and theirs.carries(card) and not ours.carries(card)
        ),
        Kind.TAKES_BASE: lambda: (
            denies()
            and load(end, base)[0] == other
            and any((it.move.card, it.onto) == (other, base) for it in theirs.events)
        ),
        Kind.SENDS_BASE_HOME: lambda: (
            denies() and Move(base, "F") in theirs.moves and is_home(end, base)
        ),
        Kind.OTHER_KING: lambda: theirs.grounds(other) and ours.grounds(card) and card != other,
        Kind.KEEPS_COLUMN: lambda: ours.empty and not theirs.empty,
        Kind.BURIES: lambda: buried() and load(start, base) == (),
        Kind.LEAVES_BURIED: buried,
        Kind.NEXT_HOME: lambda: end.goes_home(card),
        Kind.AWAITED: lambda: start.variant.lands_on(card, base) and theirs.strands(card),
        Kind.GETS_OFF: lambda: (
            load(start, base)[0] == load(end, base)[0] == card
            and (load(ours.table, base) or ())[:1] != (card,)
            and theirs.strands(card)
        ),
        Kind.KEEPS_CELLS: lambda: counts == (ours.table.cells.count(None), end.cells.count(None)),
        Kind.MORE_PLACES: lambda: counts == (ours.places(), theirs.places()),
        Kind.DIGS_DEEPER: lambda: (
            (claim.column, claim.other_column) == (ours.turned, theirs.turned)
            and counts == (hides(ours), hides(theirs))
        ),
        Kind.KEEPS_IN_REACH: lambda: (
            card in (drawable(ours.table) & theirs.talon()) - drawable(end)
        ),
        Kind.KEEPS_IN_STOCK: lambda: card in ours.talon() - theirs.talon(),
        # The one claim that is an opinion, and says so.
        Kind.ESTIMATE: lambda: True,
    }[claim.kind]() and claim.count >= claim.other_count
