"""From a file as editors save it to plain lines, in time that grows only with its length."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from charset_normalizer import from_bytes

from games.rules.errors import NotationError
from games.words import gettext

T = TypeVar("T")

MAX_BYTES = 1_000_000
MAX_LINES = 30_000
SEPARATORS = " \t,;\"'"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_MAX_ALPHABET = 5000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_PLAIN = {
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a", ""),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
}


class Line(NamedTuple):
    """A piece of input and the number of the line that it came from, or 0 if there is only one."""

    text: str
    number: int

    def error(self, cause: object, untyped: str = "") -> NotationError:
        untyped = untyped or str(cause)
        if self.number:
            cause = gettext("line {line}: {problem}", line=str(self.number), problem=cause)
        return NotationError(str(cause), untyped=untyped)

    def parse(self, parser: Callable[[str], T], text: str) -> T:
        """Parse a piece of this line, which is named if that fails."""
        try:
            return parser(text)
        except NotationError as error:
            raise self.error(error) from None


def decode_lines(data: str | bytes) -> list[Line]:
    """The lines that hold anything, with their indents, numbered as an editor would show them."""
    if len(data) > MAX_BYTES:
        raise NotationError(gettext("the input is over 1 MB, far more than any record needs"))
    read = data if isinstance(data, str) else from_bytes(data, cp_isolation=_ENCODINGS).best()
    if read is None or "\0" in (text := str(read)) or len(set(text)) > _MAX_ALPHABET:
        raise NotationError(gettext("the input is not text"))
    text = _TERMINAL_COLOUR.sub("", text).translate({ord(each): _plain(each) for each in set(text)})
    # A file converted twice ends its lines with CR CR LF.
    text = re.sub("\r\r\n|\r\n?", "\n", text)
    if text.count("\n") > MAX_LINES:
        raise NotationError(
            gettext("the input has over {most} lines, more than any record needs", most=MAX_LINES)
        )
    lines = enumerate(text.split("\n"), 1)
    return [Line(line, number) for number, line in lines if line.strip()]


def _plain(character: str) -> str:
    """One character at a time, since normalising a run of combining marks takes quadratic time."""
    plain = unicodedata.normalize("NFKC", character)
    return _PLAIN.get(plain, plain) if len(plain) <= 2 else character
