"""Every claim about two lines is checked by playing them under the rules."""

import random
import re
from dataclasses import replace
from functools import partial

from games.coach import compare
from games.coach.players import Player
from games.coach.reasons import explain
from games.rules import Visible, deal
from games.rules.cards import KING
from games.rules.position import Column
from tests.coach.tables import along, hidden, shuffled
from tests.coach.test_reasons import CARD, NAMED
from tests.fuzzing import FACTOR
from tests.variants import FAMILY

NUMBER = re.compile(r"\b(?:\d+|none|(?<!No )one(?= c| u|\.))\b")


class Line:
    """What a line leaves, with the card that it turns still unknown."""

    def __init__(self, start, moves):
        self.start, self.end = start, along(start, moves)[-1]
        pairs = enumerate(zip(start.columns, self.end.columns, strict=True), 1)
        self.turned = next((n for n, (was, now) in pairs if was.down != now.down), None)
        self.unseen = Visible.of(start).unseen
        self.ups = [tuple(c for c in up if c not in self.unseen) for _, up in self.end.columns]
        self.empty = Column() in self.end.columns

    def load(self, card):
        """The cards on `card`, or None if it is in no column."""
        return next((up[up.index(card) + 1 :] for up in self.ups if card in up), None)

    def is_home(self, card):
        return card.rank <= self.end.home_rank(card.suit)

    def is_grounded(self, king):
        return king.rank == KING and any(not d and up[:1] == (king,) for d, up in self.end.columns)

    def can_play(self, card, position=None):
        """To home or to a column, other than onto the card that has just turned."""
        moves = (position or self.end).legal_moves()
        return any(m.card == card and m.to[0] != "C" and m.to != str(self.turned) for m in moves)

    def needs(self, card, base):
        return self.start.variant.lands_on(card, base) and not self.can_play(card)

    def playable(self):
        """How many of the unseen cards could move, were each the one to turn."""
        count, columns = 0, list(self.end.columns)
        for card in self.unseen:
            columns[self.turned - 1] = columns[self.turned - 1]._replace(up=(card,))
            count += self.can_play(card, replace(self.end, columns=tuple(columns)))
        return count


def claims(start, better, yours):
    """For each wording, what it says of the cards and numbers in it."""
    before = Line(start, ())

    def used(base, rival, card):
        taken = yours.load(base)[:1] == (rival,) != (before.load(base) or ())[:1]
        return taken and yours.needs(card, base)

    def sent(base, card):
        return yours.is_home(base) and not better.is_home(base) and yours.needs(card, base)

    def hides(card):
        return any(down and up[0] == card for down, up in yours.end.columns)

    def under(card, count):
        return len(yours.load(card)) == count and not better.load(card)

    def due(card, count):
        return under(card, count) and yours.end.goes_home(card)

    def wanted(card, lander, count):
        return under(card, count) and yours.needs(lander, card)

    return {
        "There was still a way to turn over a card in column #.": lambda n: (
            better.turned == n and not yours.turned
        ),
        "Your line uses up the _ for the _. But the _ needs that place.": used,
        "Your line uses up the _ for the _. But the _ needs that place to get off its face-down "
        "cards.": lambda *cards: used(*cards) and hides(cards[-1]),
        "Your line sends the _ home. But the _ needs that place.": sent,
        "Your line sends the _ home. But the _ needs that place to get off its face-down cards.": (
            lambda *cards: sent(*cards) and hides(cards[-1])
        ),
        "Your line gives an empty column to the _; the better line gives one to the _.": (
            lambda a, b: (
                yours.is_grounded(a) > before.is_grounded(a)
                and better.is_grounded(b) > yours.is_grounded(b)
            )
        ),
        "The better line leaves an empty column for a King, and yours leaves #.": lambda _: (
            better.empty and not yours.empty
        ),
        "Your line leaves the _ under # card. It is next to go home.": due,
        "Your line buries the _ under # card. It is next to go home.": lambda a, n: (
            due(a, n) and before.load(a) == ()
        ),
        "Your line leaves the _ under # card. The _ needs it to land on.": wanted,
        "Your line buries the _ under # card. The _ needs it to land on.": lambda a, b, n: (
            wanted(a, b, n) and before.load(a) == ()
        ),
        "The better line gets the _ off the _; after yours it has nowhere to land.": lambda a, b: (
            before.load(b)[0] == yours.load(b)[0] == a
            and (better.load(b) or ())[:1] != (a,)
            and not yours.can_play(a)
        ),
        "The better line leaves # cell free, and yours #.": lambda a, b: (
            better.end.cells.count(None) == a > b == yours.end.cells.count(None)
        ),
        "The better line leaves # cell free, and yours only #.": lambda a, b: (
            better.end.cells.count(None) == a > b == yours.end.cells.count(None)
        ),
        "After the better line, # of the # unseen card would have somewhere to go on turning up; "
        "after yours, #.": lambda a, unseen, b: (
            better.playable() == a > b == yours.playable() and unseen == hidden(start)
        ),
        "The better line digs into column #, which hides # card; column # hides only #.": (
            lambda a, many, b, few: (
                (better.turned, yours.turned) == (a, b)
                and len(start.columns[a - 1].down) == many > few == len(start.columns[b - 1].down)
            )
        ),
        "No one card explains it: over all the cards that could turn up, the coach wins more "
        "often after the better line.": lambda: True,
    }


def spares(better, yours, card):
    moved = [[move.card for move in line] for line in (better, yours)]
    return set(better) < set(yours) and card in moved[1] and card not in moved[0]


def pairs_of_lines():
    """From weak players' games, a strong line beside the one played, whole or broken off."""
    for variant in FAMILY:
        for number in range(1, 1 + 12 * FACTOR):
            position = deal(variant, number)
            strong, weak = (Player(position.variant, level, number) for level in (4, 2))
            while hidden(position) and (line := weak.stretch(Visible.of(position))):
                if better := strong.stretch(Visible.of(position)):
                    yield position, better, line if hidden(position) % 7 else line[:-1]
                position = along(position, line)[-1]


def test_every_contrast_is_true_and_owes_nothing_to_the_hidden_cards():
    said, chance = set(), random.Random(1)
    for position, better, yours in pairs_of_lines():
        words = compare(Visible.of(position), better, yours)
        assert compare(Visible.of(shuffled(position, chance)), better, yours) == words
        checks = claims(position, Line(position, better), Line(position, yours))
        checks["The better line gets there without moving the _."] = partial(spares, better, yours)
        if not yours:
            # Someone who stopped is also told how to begin, in the hint's words.
            words, how, _ = words.partition(f" {explain(Visible.of(position), better)}")
            assert how
        for sentence in re.split(r"(?<=\.) (?!But |It is next|The \w+ of \w+ needs it)", words):
            cards, rest = [NAMED[name] for name in CARD.findall(sentence)], CARD.sub("_", sentence)
            numbers = [int({"none": 0, "one": 1}.get(n, n)) for n in NUMBER.findall(rest)]
            wording = re.sub(r"(#(?: unseen)? (?:card|cell))s", r"\1", NUMBER.sub("#", rest))
            assert set(cards).isdisjoint(Visible.of(position).unseen)
            assert checks[wording](*cards, *numbers), (position, better, yours, sentence)
            said.add(wording)
    assert len(said) >= 13
    assert "The better line gets there without moving the _." in said
