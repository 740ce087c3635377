"""The picture that a shared link shows: seven columns on felt, under the site's name.

It is pasted together from `preview_sheet.webp`, which `docs/redraw_art.py` draws from the deck.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from games.rules.cards import SUITS, Card

WIDTH, HEIGHT = 1200, 630
PAPER = "#fffdf6"

# The sheet is a grid of cells, a card and its shadow in each: a row for each suit, then a row
# with the back, the empty column and the banner.
SHEET = Path(__file__).with_name("preview_sheet.webp")
CARD_WIDTH, CARD_HEIGHT = 140, 196
SHADOW = 6
CELL_WIDTH, CELL_HEIGHT = CARD_WIDTH + 2 * SHADOW, CARD_HEIGHT + 2 * SHADOW
BACK_CELL, EMPTY_CELL, BANNER_CELL = (0, 4), (1, 4), (2, 4)
BANNER_HEIGHT = 124
INDEX_LEFT, INDEX_TOP, INDEX_HEIGHT = 6, 5, 34

_LEFT, _PITCH = 44, 162
_TOP, _BOTTOM = BANNER_HEIGHT, HEIGHT - 26
_DOWN_STRIP, _THINNEST_DOWN_STRIP = 17, 5
_UP_STRIP, _READABLE_UP_STRIP = 42, 24


class Strips(NamedTuple):
    """How many pixels show of each covered card in a column."""

    down: int
    up: int


def preview_jpeg(columns: Sequence[tuple[int, Sequence[Card]]]) -> bytes:
    """A 1200×630 picture of seven columns, each a face-down count and the face-up cards."""
    picture = _table().copy()
    for number, (down, up) in enumerate(columns):
        _draw_column(picture, _LEFT + number * _PITCH, down, up)
    file = BytesIO()
    # Subsampled colour would smear the red ranks.
    picture.save(file, "JPEG", quality=85, subsampling=0, optimize=True)
    return file.getvalue()


def strips(down: int, up: int) -> Strips:
    """Backs give up their room first, then faces; at last the uncovered card runs off the edge."""
    covered = max(up - 1, 0)
    room = _BOTTOM - _TOP - CARD_HEIGHT
    down_strip = (room - covered * _UP_STRIP) // max(down, 1)
    down_strip = max(_THINNEST_DOWN_STRIP, min(_DOWN_STRIP, down_strip))
    if not covered:
        return Strips(down_strip, _UP_STRIP)
    backs = down * down_strip
    whole = (room - backs) // covered
    cropped = (HEIGHT - _TOP - _UP_STRIP - backs) // covered
    return Strips(down_strip, min(_UP_STRIP, max(whole, min(_READABLE_UP_STRIP, cropped))))


def face_cell(card: Card) -> tuple[int, int]:
    return card.rank - 1, SUITS.index(card.suit)


def _draw_column(picture: Image.Image, left: int, down: int, up: Sequence[Card]) -> None:
    strip = strips(down, len(up))
    cards = [(_cell(BACK_CELL), strip.down)] * down
    cards += [(_covered_face(card, strip.up), strip.up) for card in up[:-1]]
    cards += [(_cell(face_cell(card)), CARD_HEIGHT) for card in up[-1:]]
    top = _TOP
    for card, showing in cards or [(_cell(EMPTY_CELL), CARD_HEIGHT)]:
        picture.paste(card, (left - SHADOW, top - SHADOW), card)
        top += showing


def _covered_face(card: Card, strip: int) -> Image.Image:
    """The top of a card, with its index shrunk to be whole in a strip of this height."""
    # Cut short, or a long column's shadows would add up to a black outline.
    face = _cell(face_cell(card)).crop((0, 0, CELL_WIDTH, strip + 3 * SHADOW))
    if strip >= INDEX_TOP + INDEX_HEIGHT + 2:
        return face
    left, top = SHADOW + INDEX_LEFT, SHADOW + INDEX_TOP
    box = (left, top, left + 2 * INDEX_HEIGHT, top + INDEX_HEIGHT)
    margin = max(1, strip // 10)
    height = strip - 2 * margin
    index = _cell(face_cell(card)).crop(box).resize((2 * height, height), Image.Resampling.LANCZOS)
    face.paste(PAPER, box)
    face.paste(index, (left + 2, SHADOW + margin))
    return face


def _cell(cell: tuple[int, int], width: int = CELL_WIDTH, height: int = CELL_HEIGHT) -> Image.Image:
    left, top = cell[0] * CELL_WIDTH, cell[1] * CELL_HEIGHT
    return _sheet().crop((left, top, left + width, top + height))


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.convert("RGBA")


@cache
def _table() -> Image.Image:
    felt = ImageOps.colorize(Image.radial_gradient("L"), "#1a6549", "#0c3527")
    table = felt.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    banner = _cell(BANNER_CELL, WIDTH, BANNER_HEIGHT)
    table.paste(banner, (0, 0), banner)
    return table
