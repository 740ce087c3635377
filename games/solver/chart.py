"""The study as an SVG chart: one bar a variant."""

from collections.abc import Iterator, Mapping
from html import escape

from games.rules.variants import VARIANTS
from games.solver.winnability import Shares

_WIDTH, _LEFT, _BAR, _TOP, _ROW = 790, 140, 440, 64, 40
# Blue, orange and grey stay apart for colour-blind readers.
_COLOURS = {"winnable": "#0b66a8", "unknown": "#e69f00", "unwinnable": "#cfd4d9"}


def chart(studied: Mapping[str, Shares]) -> str:
    bottom = _TOP + _ROW * len(studied)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 30}" role="img"'
        ' font-family="system-ui, sans-serif" font-size="14" fill="#1b1f23">',
        "<title>The share of deals that can be won, by variant</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        *_legend(),
    ]
    for index, (key, shares) in enumerate(studied.items()):
        parts += _bar(VARIANTS[key].name, shares, _TOP + _ROW * index)
    for percent in range(0, 101, 25):
        parts.append(_text(_LEFT + _BAR * percent / 100, bottom + 10, f"{percent}%", "middle"))
    return "\n".join([*parts, "</svg>\n"])


def _legend() -> Iterator[str]:
    for index, (name, colour) in enumerate(_COLOURS.items()):
        yield _box(_LEFT + 120 * index, 24, 14, 14, colour)
        yield _text(_LEFT + 120 * index + 20, 36, name)
    yield _text(_LEFT + _BAR + 14, 36, "winnable (95% interval)")


def _bar(name: str, shares: Shares, y: int) -> Iterator[str]:
    yield _text(_LEFT - 10, y + 18, name, "end")
    x = float(_LEFT)
    for verdict, colour in _COLOURS.items():
        width = _BAR * getattr(shares, verdict)
        yield _box(x, y, width, 26, colour)
        x += width
    yield _text(x + 14, y + 18, f"{shares.winnable:.2%} ({shares.low:.2%}–{shares.high:.2%})")


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def _text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'
