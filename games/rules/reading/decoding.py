"""From a file as it was saved to plain lines, in time that grows only with its length."""

import json
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from charset_normalizer import from_bytes

from games.rules.errors import NotationError, quoted
from games.words import gettext, gettext_noop

T = TypeVar("T")

MAX_BYTES, MAX_LINES = 1_000_000, 30_000
SEPARATORS, COMMENTS = " \t,;\"'", ("#", "//", "```")

_ENCODINGS, _MAX_ALPHABET = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"], 5000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_JSON = re.compile(r"""\{\s*["']|\[\s*\[\s*["'\]]""")
_OF_A_RULE = r"re.?deal|pass|cycle|cells?:|reserves:|suit|only|partial|colo|from|up.?or|draw|turn"
_RULE_OFF = re.compile(rf"(?i)^(?=no|.*(?:{_OF_A_RULE}))([^:]*): 0$")
_PLAIN = {
    **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\xad\x1a", ""),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’", "'"),
}


class Line(NamedTuple):
    """A piece of input and the number of the line that it came from, or 0 if there is only one."""

    text: str
    number: int

    def refusal(self, message: str, /, text: str = "", **values: object) -> NotationError:
        """The message is translated and filled in. `text` is the user's own, so it is quoted."""
        return self.error(gettext(message, text=quoted(text), **values))

    def error(self, cause: str, untyped: str = "") -> NotationError:
        placed = gettext("line {line}: {problem}", line=str(self.number), problem=cause)
        return NotationError(placed if self.number else cause, untyped=untyped or cause)

    def parse(self, parser: Callable[[str], T], text: str) -> T:
        """Parse a piece of this line, which is named if that fails."""
        try:
            return parser(text)
        except NotationError as error:
            raise self.error(str(error)) from None


def decode_lines(data: str | bytes) -> list[Line]:
    """The lines that hold anything, with their indents, numbered as an editor would show them."""
    if len(data) > MAX_BYTES:
        raise NotationError(gettext("the input is over 1 MB, far more than any record needs"))
    read = data if isinstance(data, str) else from_bytes(data, cp_isolation=_ENCODINGS).best()
    if read is None or "\0" in (text := str(read)) or len(set(text)) > _MAX_ALPHABET:
        raise NotationError(gettext("the input is not text"))
    text = _TERMINAL_COLOUR.sub("", text).translate({ord(each): _plain(each) for each in set(text)})
    text = re.sub(r"\w[\u0300-\u036f]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    # A file converted twice ends its lines with CR CR LF.
    if len(lines := re.split("\r?\r?\n|[\r\u2028\u2029\x85]", text)) > MAX_LINES + 1:
        problem = gettext_noop("the input has over {most} lines, more than any record needs")
        raise Line("", 0).refusal(problem, most=MAX_LINES)
    return [Line(line, number) for number, line in enumerate(lines, 1) if line.strip()]


def _plain(character: str) -> str:
    """One character at a time, since normalising a run of combining marks takes quadratic time."""
    plain = unicodedata.normalize("NFKC", character)
    return _PLAIN.get(plain, plain) if len(plain) <= 2 else character


def from_json(given: list[Line]) -> list[Line]:
    """JSON, such as Solvitaire's, as the lines of a record. Any other input stays as it is."""
    lines = [line for line in given if not line.text.lstrip().startswith(COMMENTS)]
    if not _JSON.match(" ".join(line.text.strip()[:9] for line in lines[:3])):
        return given
    first, text = lines[0], "\n".join(line.text for line in lines)
    text = text if '"' in text else text.replace("'", '"')  # As Python prints a list.
    try:
        data = json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=tuple)
        fields = data if isinstance(data, tuple) else [("columns", data)]
        if "tableau piles" in dict(fields) and isinstance(stock := dict(fields).get("stock"), list):
            stock.reverse()  # Solvitaire lists every pile from the bottom.
        keyed = [Line(_field(k, v), first.number) for k, v in fields if v not in (None, [], (), "")]
        return given[: given.index(first)] + keyed  # A comment above may be a heading.
    except json.JSONDecodeError as error:
        line, at = lines[error.lineno - 1], error.colno
        raise line.refusal("this is not valid JSON; see character {number}", number=at) from None
    except RecursionError:
        raise first.refusal("this JSON is nested too deeply to be a layout") from None


def _field(key: str, value: object) -> str:
    row = _RULE_OFF.sub(r"no \1", f"{key}: {_text(key, value)}")
    return " " if key == "legal" or re.fullmatch("(?i)(?!deal:)[^:]*: 0", row) else row  # No pile.


def _text(key: str, value: object) -> str:
    if isinstance(value, tuple):  # An object.
        # Elsewhere a 3 may be a tally of draws. In brackets it picks no variant, and is refused.
        three = "3" if key.lower() in ("rules", "options", "settings") else "(3)"
        value = [_field(k, three if v == "3" and k.lower() != "deal" else v) for k, v in value]
    if not isinstance(value, list):
        return "0" if key and value is False else str(value or "-")
    between = " / " if key.lower().startswith(("col", "tableau", "pile")) else " "
    return between.join(_text("", part) for part in value) or "-"
