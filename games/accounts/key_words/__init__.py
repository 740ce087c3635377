"""The words that keys are made of, in each language, and reading them as people type them.

Printed keys rest on these lists, so no word may ever leave one. In a list no word begins another,
and no two are one slip apart, so neither a lost space nor a typo turns a key into another.
"""

import difflib
import re
from functools import cache
from pathlib import Path

from games.accounts.hashing import NoWayIn, plain
from games.words import gettext

LENGTH = 7
_FOLDER = Path(__file__).parent
# How alike a slip must be to its word. One wrong letter of four is.
_NEAR = 0.72
_DIGITS = str.maketrans("015", "ols")


def words_in(language: str) -> list[str]:
    """A language with no list of its own gets the English one."""
    return list(_lists().get(language, _lists()["en"]).values())


def read_words(typed: str) -> list[str]:
    """The one key that is nearest to the text. Raises `NoWayIn` if none is near."""
    # A word's number may have been copied with it, but a digit inside one stands for a letter.
    text = re.sub(r"(?<=[a-z])\d(?=[a-z])", lambda d: d[0].translate(_DIGITS), plain(typed))
    given = re.findall(r"[^\W\d_]+", text)
    if exact := _split_afresh(re.sub(r"[\W\d_]", "", plain(typed))):
        return exact
    if len(given) != LENGTH:
        raise NoWayIn(
            gettext(
                "A key has {words} words, and this has {typed}.", words=LENGTH, typed=len(given)
            )
        )
    readings = ([_nearest(word, words) for word in given] for words in _lists().values())
    best = max(readings, key=lambda reading: sum(likeness for likeness, _ in reading))
    for word, (likeness, _) in zip(given, best, strict=True):
        if likeness < _NEAR:
            raise NoWayIn(gettext("No key has the word “{word}”. Check its spelling.", word=word))
    return [word for _, word in best]


def _split_afresh(letters: str) -> list[str] | None:
    """For words that are spelt rightly, wherever the spaces fell."""
    for words in _lists().values():
        found = re.findall("|".join(words), letters)
        if len(found) == LENGTH and "".join(found) == letters:
            return found
    return None


def _nearest(typed: str, words: dict[str, str]) -> tuple[float, str]:
    near = difflib.get_close_matches(typed, words, n=1, cutoff=_NEAR)
    return (difflib.SequenceMatcher(None, near[0], typed).ratio(), near[0]) if near else (0, "")


@cache
def _lists() -> dict[str, dict[str, str]]:
    """By language, from each word's plain form to the one that is shown."""
    return {
        path.stem: {plain(word): word for word in path.read_text("utf-8").split()}
        for path in sorted(_FOLDER.glob("*.txt"))
    }
