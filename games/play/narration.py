"""What just happened, in words, for screen readers."""

from games.play.board import Board
from games.rules import Move
from games.rules.history import Entry
from games.rules.moves import CELLS, HOME

_WORDS = {"undo": "Undone.", "redo": "Redone.", "resign": "Resigned."}


def narrate(entry: Entry, before: Board, after: Board) -> str:
    sentences = [_WORDS[entry]] if isinstance(entry, str) else _moves(entry, before)
    for then, now in zip(before.columns, after.columns, strict=True):
        if now.cards and now.down < then.down:
            sentences.append(f"Turned over the {now.cards[0].name} in column {now.name}.")
        elif then.cards and not (now.cards or now.down):
            sentences.append(f"Column {now.name} is empty.")
    if not any(pile.cards for pile in after.columns + after.cells):
        sentences.append("The game is won!")
    return " ".join(sentences)


def _moves(moves: tuple[Move, ...], before: Board) -> list[str]:
    (card, to), *automatic = moves
    pile = next((pile.cards for pile in before.columns if card in pile.cards), (card,))
    load = len(pile) - pile.index(card) - 1
    block = f"{card.name} and {load} more" if load else card.name
    place = "home" if to == HOME else f"to {'cell' if to in CELLS else 'column'} {to[-1]}"
    sentences = [f"{block} {place}."]
    if len(automatic) > 4:
        sentences.append(f"{len(automatic)} more cards home.")
    else:
        sentences += [f"{move.card.name} home." for move in automatic]
    return sentences
