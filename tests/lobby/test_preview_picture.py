from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from games.lobby import preview
from games.rules.cards import DECK, Card

Columns = Sequence[tuple[int, Sequence[Card]]]

EMPTY: Columns = [(0, ())] * 7
DEALT: Columns = [(0, DECK[:1]), *((down, DECK[5 * down : 5 * down + 5]) for down in range(1, 7))]


def picture(columns: Columns) -> Image.Image:
    return Image.open(BytesIO(preview.preview_jpeg(columns)))


def first_column(down: int, up: Sequence[Card]) -> Image.Image:
    return picture([(down, up), *EMPTY[1:]])


def test_the_picture_is_a_modest_jpeg_of_the_size_that_link_previews_use() -> None:
    assert (picture(DEALT).format, picture(DEALT).size) == ("JPEG", (1200, 630))
    assert len(preview.preview_jpeg(DEALT)) < 200_000


def test_one_picture_leaves_nothing_behind_in_the_next() -> None:
    before = preview.preview_jpeg(EMPTY)
    assert preview.preview_jpeg(DEALT) != before
    assert preview.preview_jpeg(EMPTY) == before


def test_each_card_is_drawn_in_the_colour_of_its_suit() -> None:
    for card in DECK:
        index = first_column(0, [card]).crop((50, 130, 118, 162))
        red, green, _ = ImageStat.Stat(index).mean
        assert (red - green > 20) == card.red, card


def test_the_number_of_face_down_cards_shows() -> None:
    assert len({first_column(down, DECK[:5]).tobytes() for down in range(7)}) == 7


def test_the_last_index_of_any_column_is_inside_the_picture() -> None:
    for down in range(7):
        for up in range(1, 53 - down):
            strip = preview.strips(down, up)
            top = preview.BANNER_HEIGHT + down * strip.down + (up - 1) * strip.up
            assert min(strip) >= 5
            assert top + preview.INDEX_TOP + preview.INDEX_HEIGHT <= preview.HEIGHT


def test_the_first_middle_and_last_of_52_cards_in_one_column_all_show() -> None:
    whole = first_column(0, DECK)
    for place in (0, 26, 51):
        changed = [*DECK[:place], DECK[place - 20], *DECK[place + 1 :]]
        assert ImageChops.difference(whole, first_column(0, changed)).getbbox()
