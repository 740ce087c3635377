"""Moves as a replay lists them in any language, or as people say them: `D♠→Ablage`, `9S to 2`."""

import re

from games.words import in_every_language


def _said(word: str) -> str:
    forms = {word, *in_every_language(f"in a list of moves\x04{word}")}
    return rf"(?:{'|'.join(map(re.escape, sorted(forms)))})(?!\w)"


_WORDS = {word: _said(word) for word in ("undo", "redo", "draw")} | {"resign": _said("gave up")}
_WORD = rf"\b(?:{'|'.join(_WORDS.values())}|resign\b)"
_RANKS = {"B": "J", "D": "Q", "V": "J", "R": "K"}
_CARD = r"\b((?:10|[2-9ATJQK])[CDHS]|(?:10|[2-9ATJQKBDVR])[♣♧♦♢♥♡♠♤])"
_ARROW = r"\s{0,9}(?:[-=]{1,3}>|[←-⇿➔-➾⟵-⟿])\s{0,9}"
_TO = rf"(?:{_ARROW}|\s{{0,9}}-\s{{0,9}}| (?:to|nach|auf|sur|vers) (?:\w{{1,9}} )??)"
_MOVE = rf"{_CARD}{_TO}(?:([1-7F]|C[12])(?![\w♣♧♦♢♥♡♠♤])|{_said('home')})"
# These are meant as moves too, so they are refused and not passed over.
_NEARLY = rf"(?:{_ARROW}|\W{{1,9}}{_said('home')}|(?:-| > )[1-7F]\b)"
_MOVE_FIRST = rf"{_MOVE}|(?:{_CARD}|[BDVR][CDHS]|\w{{1,2}} ?[♣♧♦♢♥♡♠♤]){_NEARLY}"
_WORDS_FIRST = rf"(?i)\W*(?:[0-9]+\W+)?(?:{_WORD}\W+)*"
# A sentence can begin with "Draw" or "Vor", so a word counts only before another entry, or last.
# With no move before it, "Undo" is more likely a button that was copied along.
BEGINS_MOVES, GOES_ON = (
    re.compile(rf"{_WORDS_FIRST}(?:{_MOVE_FIRST}|{word}(?:\W+{_WORD}|\W*$))")
    for word in (_WORDS["draw"], _WORD)
)
# Among words only capitals make a card, or "as to 2" would be a move.
_TOLD = rf"(?i:{_CARD}(?:-|{_ARROW})[1-7F])\b|{_CARD} (?:\w{{1,9}} ){{1,2}}(?:{_CARD}|[1-7]\b)"
MOVE_IN_A_NOTE = re.compile(f"{_MOVE}|{_TOLD}")
MAY_GO_ON = re.compile(r"(?i)^\s*[-*•] |\b(?:undo|redo|resign|draw(?! (?:your|my|our) ))\b")
_BULLET_OR_STOP = re.compile(rf"(?i)^\s*[-*•] |(-\w[12]?|{'|'.join(_WORDS)})[.!](?!\S)")


def in_notation(text: str) -> str:
    """What is not understood stays as it was typed, for a refusal to name."""
    text = re.sub(f"(?i){_MOVE}", _as_a_move, text)
    for word, said in _WORDS.items():
        text = re.sub(rf"(?i)\b{said}", word, text)
    return _BULLET_OR_STOP.sub(r"\1", text)


def _as_a_move(said: re.Match[str]) -> str:
    rank, suit = said[1][:-1].upper(), said[1][-1]
    # V is also the Dutch Queen. Only a cell takes both her and the Jack, so that is left unread.
    if rank == "V" and len(said[2] or "") == 2:
        return said[0]
    return f"{_RANKS.get(rank, rank)}{suit}-{said[2] or 'F'}"
