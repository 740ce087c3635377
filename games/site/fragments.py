"""Pieces of a page that travel by themselves."""

import html
import secrets
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.template import Engine
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

# No text of a player's can hold it.
_GAP = secrets.token_hex(12)


def fragment(template: str, context: dict[str, Any]) -> SafeString:
    """A template on one line. Partials travel with every move, so their indentation stays home."""
    lines = (line.strip() for line in render_to_string(template, context).split("\n"))
    return mark_safe("\n".join(filter(None, lines)).replace(">\n<", "><").replace("\n", " "))


@cache
def in_slot(name: str) -> list[str]:
    """Each app's `slots/NAME.html`, from the top app down."""
    names = (f"{app.removeprefix('games.')}/slots/{name}.html" for app in settings.INSTALLED_APPS)
    return [each for each in names if Path(Engine.get_default().dirs[0], each).exists()]


def notice_html(text: str) -> SafeString:
    return fragment("site/notice.html", {"text": text, "swap": True})


def premise_html(premise: str) -> SafeString:
    """What a live page was built on. When a frame brings another premise, the page loads again."""
    return fragment("site/premise.html", {"premise": premise, "swap": True})


class Stencil:
    """A fragment that is rendered once, with gaps to fill in for each of many viewers."""

    def __init__(self, template: str, context: dict[str, Any], *gaps: str) -> None:
        marks = {gap: f"{_GAP}{gap}{_GAP}" for gap in gaps}
        self._parts = fragment(template, context | marks).split(_GAP)

    def fill(self, **values: str | int) -> SafeString:
        parts = self._parts.copy()
        parts[1::2] = [_as_html(values[gap]) for gap in parts[1::2]]
        return SafeString("".join(parts))


def _as_html(value: str | int) -> str:
    return str(value) if isinstance(value, SafeString | int) else html.escape(value)
