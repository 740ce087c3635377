"""What just happened, in words, for screen readers."""

from games.play.board import Board, Pile
from games.rules import Move
from games.rules.history import Entry
from games.rules.moves import CELLS, DRAW, HOME

_WORDS = {"undo": "Undone.", "redo": "Redone.", "resign": "Resigned."}


def narrate(entry: Entry, before: Board, after: Board) -> str:
    sentences = [_WORDS[entry]] if isinstance(entry, str) else _moves(entry, before)
    for then, now in zip(before.columns, after.columns, strict=True):
        if now.cards and now.down < then.down:
            sentences.append(f"Turned over the {now.cards[0].name} in column {now.name}.")
        elif then.cards and not (now.cards or now.down):
            sentences.append(f"Column {now.name} is empty.")
    if after.talon and after.talon != before.talon:
        sentences.append(_talon(*after.talon))
    if not any(pile.cards or pile.down for pile in after.columns + after.cells + after.talon):
        sentences.append("The game is won!")
    return " ".join(sentences)


def _talon(stock: Pile, waste: Pile) -> str:
    top = f"The {waste.cards[-1].name} is on the waste" if waste.cards else "The waste is empty"
    return f"{top}, with {stock.down + len(stock.cards) or 'none'} in the stock."


def _moves(moves: tuple[Move, ...], before: Board) -> list[str]:
    sent_home = [move.card for move in moves[1:] if move != DRAW]
    sentences = [] if moves[0] == DRAW else [_move(moves[0], before)]
    if len(sent_home) > 4:
        return [*sentences, f"{len(sent_home)} more cards home."]
    return sentences + [f"{card.name} home." for card in sent_home]


def _move(move: Move, before: Board) -> str:
    card, to = move
    pile = next((pile.cards for pile in before.columns if card in pile.cards), (card,))
    load = len(pile) - pile.index(card) - 1
    block = f"{card.name} and {load} more" if load else card.name
    place = "home" if to == HOME else f"to {'cell' if to in CELLS else 'column'} {to[-1]}"
    return f"{block} {place}."
