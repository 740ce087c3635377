"""What just happened, in words, for screen readers."""

from functools import lru_cache

from django.utils.translation import get_language

from games.play.board import Board, Pile
from games.rules import Move
from games.rules.history import Entry
from games.rules.moves import CELLS, DRAW, HOME
from games.words import gettext, gettext_noop, ngettext

_WORDS = {
    "undo": gettext_noop("Undone."),
    "redo": gettext_noop("Redone."),
    "resign": gettext_noop("Given up."),
}


def narrate(entry: Entry, before: Board, after: Board) -> str:
    sentences = [gettext(_WORDS[entry])] if isinstance(entry, str) else _moves(entry, before)
    for then, now in zip(before.columns, after.columns, strict=True):
        if now.cards and now.down < then.down:
            sentences.append(
                gettext(
                    "Turned over {card} in column {column}.", card=now.cards[0].the, column=now.name
                )
            )
        elif then.cards and not (now.cards or now.down):
            sentences.append(gettext("Column {column} is empty.", column=now.name))
    if after.talon and after.talon != before.talon:
        sentences.append(_talon(*after.talon))
    if not any(pile.cards or pile.down for pile in after.columns + after.cells + after.talon):
        sentences.append(gettext("The game is won!"))
    return " ".join(sentences)


def _talon(stock: Pile, waste: Pile) -> str:
    if waste.cards:
        top = gettext("{card} is on the waste.", card=waste.cards[-1].the)
    else:
        top = gettext("The waste is empty.")
    if count := stock.down + len(stock.cards):
        left = ngettext("The stock has {count} card.", "The stock has {count} cards.", count)
    else:
        left = gettext("The stock is empty.")
    return f"{top} {left}"


def _moves(moves: tuple[Move, ...], before: Board) -> list[str]:
    sent_home = [move.card for move in moves[1:] if move != DRAW]
    sentences = [] if moves[0] == DRAW else [move_in_words(moves[0], before)]
    if (count := len(sent_home)) > 4:
        return [*sentences, ngettext("{count} more card home.", "{count} more cards home.", count)]
    return sentences + [move_in_words(Move(card, HOME), before) for card in sent_home]


def move_in_words(move: Move, before: Board) -> str:
    pile = next((pile.cards for pile in before.columns if move.card in pile.cards), (move.card,))
    return _worded(get_language(), move, len(pile) - pile.index(move.card) - 1)


@lru_cache(maxsize=8192)
def _worded(language: str, move: Move, load: int) -> str:
    card, to = move
    if to == HOME:
        return gettext("{name} home.", name=card.name)
    if to in CELLS:
        return gettext("{name} to cell {cell}.", name=card.name, cell=to[-1])
    if load:
        return ngettext(
            "{name} and {count} more to column {column}.",
            "{name} and {count} more to column {column}.",
            load,
            name=card.name,
            column=to,
        )
    return gettext("{name} to column {column}.", name=card.name, column=to)
