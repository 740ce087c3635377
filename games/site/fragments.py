"""Pieces of a page that travel by themselves."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe


def fragment(template: str, context: dict[str, Any]) -> SafeString:
    """A template on one line. Partials travel with every move, so their indentation stays home."""
    lines = (line.strip() for line in render_to_string(template, context).split("\n"))
    return mark_safe("\n".join(filter(None, lines)).replace(">\n<", "><").replace("\n", " "))


def notice_html(text: str) -> SafeString:
    return fragment("site/notice.html", {"text": text, "swap": True})


def premise_html(premise: str) -> SafeString:
    """What a live page was built on. When a frame brings another premise, the page loads again."""
    return fragment("site/premise.html", {"premise": premise, "swap": True})
