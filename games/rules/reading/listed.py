"""Moves as a replay lists them in any language, or as people say them: `D♠→Ablage`, `9S to 2`."""

import re

from games.rules.cards import SUIT_NAMES
from games.rules.reading.decoding import Line
from games.words import in_every_language


def _said(word: str) -> str:
    forms = {word, *in_every_language(f"in a list of moves\x04{word}")}
    return rf"(?:{'|'.join(map(re.escape, sorted(forms)))})(?!\w)"


_WORDS = {word: _said(word) for word in ("undo", "redo", "draw")} | {"resign": _said("gave up")}
_WORD = rf"\b(?:{'|'.join(_WORDS.values())}|resign\b)"
_RANKS = {"B": "J", "D": "Q", "V": "J", "R": "K"}
_CARD = r"\b((?:10|[2-9ATJQK])[CDHS]|(?:10|[2-9ATJQKBDVR])[♠-♧])"
_ARROW = r"\s{0,9}(?:[-=]{1,3}>|[←-⇿➔-➾⟵-⟿])\s{0,9}"
_TO = rf"(?:{_ARROW}|\s{{0,9}}-\s{{0,9}}| (?:to|nach|auf|sur|vers) (?:\w{{1,9}} )??)"
_MOVE = rf"{_CARD}{_TO}(?:([1-7F]|C[12])(?![\w♠-♧])|{_said('home')})"
# These are meant as moves too, so they are refused and not passed over.
_NEARLY = rf"(?:{_ARROW}|\W{{1,9}}{_said('home')}|(?:-| > )[1-7F]\b)"
_MOVE_FIRST = rf"{_MOVE}|(?:{_CARD}|[BDVR][CDHS]|\w{{1,2}} ?[♠-♧]|[♠-♧]\w{{1,2}}){_NEARLY}"
_WORDS_FIRST = rf"(?i)\W*(?:[0-9]+\W+)?(?:{_WORD}\W+)*"
# A sentence can begin with "Draw" or "Vor", so a word counts only before another entry, or last.
# With no move before it, "Undo" is more likely a button that was copied along.
BEGINS_MOVES, GOES_ON = (
    re.compile(rf"{_WORDS_FIRST}(?:{_MOVE_FIRST}|{word}(?:\W+{_WORD}|\W*$))")
    for word in (_WORDS["draw"], _WORD)
)
_BULLET, _THEN = r"^\s*[-*•]\s", r"\b(?:then|dann|danach|puis|ensuite|luego|después)\b"
_BULLET_OR_STOP = re.compile(rf"(?i){_BULLET}|(-\w[12]?|{'|'.join(_WORDS)})[.!](?!\S)")

# A note tells of a move if a card goes to a place in it, or if it counts draws.
_SUIT = "|".join(name for suit in SUIT_NAMES.values() for name in (suit, *in_every_language(suit)))
_SPELT = rf"\b(?:\w+ (?:of|de) )?(?:{_SUIT})\b|[♠-♧] ?\w{{0,2}}\b|(?-i:\b[CDHS](?:10|[3-9AJQK])\b)"
_NAMED = rf"(?!(?-i:[Aa]s)\b(?! to ))(?:{_CARD}|{_SPELT}|\b(?:ace|(?<!by )jack|queen|king))"
_PLACE = rf"(?!as\b){_NAMED}|[1-7F]|{_said('home')}|f[ou]+nda[ct]i\w+|cell|empty|space|colum\w+|up"
_LIES = r"(?:is|was)(?! moved| played| put)|lies|sits|and|or|of|ist|liegt|und|est|et|de|está|y"
_GOES = rf"[,:]? (?!(?:{_LIES}) )(?:\w{{1,9}} ){{0,4}}?(?:{_PLACE})(?!\w)"
_DRAWS = rf"\b(?:(?:dr[ae]w|zog|gezogen|zieh|pioch|rob[aé]|{_WORDS['draw']})\w{{0,3}}|robo)\b"
_OFTEN = r"\b(?:once|twice|x ?[0-9]|[0-9]x|times(?! through)|(?!nor)\w{0,5}mal|fois|vez|veces)\b"
_TOLD = rf"{_NAMED}(?:-[1-7F]\b|{_ARROW}\S*|{_GOES})|(?:played|moved) (?:the )?{_NAMED}\S*"
_DRAWN = rf"{_DRAWS}(?:\W+{_DRAWS}|.{{0,20}}{_OFTEN})|(?:{_OFTEN}|{_THEN}) {_DRAWS}"
_IN_A_NOTE = rf"(?i){_MOVE}|{_TOLD}|{_DRAWN}|(?-i:\bdrew\b)"
# After moves it takes less: a bullet, a card, "then" or "undo". "Vor" counts only last.
_STEMS = r"(?:un|re)d(?:o|id)|resign|rückg|zurück|aufgeg|annul|abandon|desh[aei]|rendí"
_ACTS = rf"{_THEN}.*|{_DRAWS}|(?!vor \w){_WORD}|\b(?:{_STEMS})\w*|\bt(?:ake|ook) (?:\w+ )?back\b"
_LOOSE = rf"{_BULLET}\S*|(?-i:(?!AS\b){_CARD})(?![a-z])|(?!clubs)(?:{_SPELT})|{_ACTS}"
# A title, a saying, or the rule of the draw.
_TITLE = r"klondike\W+draw(?=\W+(?:[13]|one|three)\W*$)"
_HARMLESS = re.compile(rf"(?i){_TITLE}|draw your(?! card| next)|at once|auf einmal|la fois|la vez")


def require_no_move(note: Line, *, after_moves: bool) -> None:
    text = _HARMLESS.sub("", " ".join(note.text.split()))
    if told := re.search(f"{_IN_A_NOTE}|{_LOOSE}" if after_moves else _IN_A_NOTE, text):
        raise note.refusal(
            "{text} stands in a note; put moves on a line like 'moves: 9C-5 AS-F', or begin "
            "the note with #",
            text=told[0],
        )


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
