"""JSON, such as Solvitaire's, rewritten as the lines of a record."""

import json
import re

from games.rules.reading.decoding import Line
from games.rules.reading.sections import COMMENTS, MAX_TEXT
from games.words import gettext

_START = re.compile(r"""\{\s*["']|\[\s*\[\s*["'\]]""")


def from_json(lines: list[Line]) -> list[Line] | None:
    """None if the input is not JSON."""
    lines = [line for line in lines if not line.text.lstrip().startswith(COMMENTS)]
    if not _START.match(" ".join(line.text.strip()[:9] for line in lines[:3])):
        return None
    first, text = lines[0], "\n".join(line.text for line in lines)
    if len(text) > MAX_TEXT:
        raise first.error(gettext("there is too much text here for one game"))
    if '"' not in text:
        text = text.replace("'", '"')  # As Python prints a list.
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
        fields = data if isinstance(data, dict) else {"columns": data}
        if "tableau piles" in fields and isinstance(fields.get("stock"), list):
            fields["stock"].reverse()  # Solvitaire lists every pile from the bottom.
        return [
            Line(f"{key}: {_text(key, value)}", first.number)
            for key, value in fields.items()
            if value not in (None, [], "", "0") and key != "legal"
        ]
    except json.JSONDecodeError as error:
        problem = gettext("this is not valid JSON ({reason})", reason=error.msg)
        raise lines[error.lineno - 1].error(problem) from None
    except RecursionError:
        raise first.error(gettext("this JSON is nested too deeply to be a layout")) from None


def _text(key: str, value: object) -> str:
    if not isinstance(value, list):
        return str(value or "-")
    between = " / " if key.lower().startswith(("col", "tableau", "pile")) else " "
    return between.join(_text("", part) for part in value) or "-"
