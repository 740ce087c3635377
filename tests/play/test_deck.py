import gzip
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytest
from PIL import Image

from games.rules.cards import DECK, SUITS, Card

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "static" / "img"
SPRITE = ROOT / "templates" / "play" / "sprite.svg"
DRAWINGS = [SPRITE, IMAGES / "back.svg", IMAGES / "icon.svg"]
PARTS = {part.attrib["id"]: part for part in ElementTree.parse(SPRITE).iterfind(".//*[@id]")}


def paths(element: Element) -> Iterator[str | None]:
    """The id of each path that `element` draws, through any depth of `<use>`."""
    if element.tag == "use":
        yield from paths(PARTS[element.attrib["href"][1:]])
    elif element.tag == "path":
        yield element.get("id")
    for child in element:
        yield from paths(child)


def test_every_card_has_an_index_with_its_own_rank_and_suit() -> None:
    for card in DECK:
        index = PARTS[f"i{card}"]
        assert index.get("viewBox") == "0 0 48 24"
        rank = f"{'l' if card.rank > 10 else 'n'}{str(card)[0]}"
        assert list(paths(index)) == [rank, f"x{card.suit}"]


def test_every_card_has_big_and_small_art_in_its_own_suit() -> None:
    pips = {f"p{suit}" for suit in SUITS}
    for card in DECK:
        art = PARTS[f"a{card}"]
        assert art.get("viewBox") == "0 0 100 140"
        assert [group.get("class") for group in art] == ["big", "small"]
        for group in art:
            assert pips.intersection(paths(group)) == {f"p{card.suit}"}


@pytest.mark.parametrize("card", [card for card in DECK if card.rank <= 10], ids=str)
def test_a_number_card_shows_as_many_pips_as_its_rank(card: Card) -> None:
    big, small = PARTS[f"a{card}"]
    assert list(paths(big)).count(f"p{card.suit}") == card.rank
    assert list(paths(small)) == [f"p{card.suit}"]


def test_empty_piles_have_their_suits_and_ranks() -> None:
    for name in ("sC", "sD", "sH", "sS", "rA", "rK"):
        assert PARTS[name].get("viewBox") == "0 0 24 24"


@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda path: path.name)
def test_each_reference_finds_exactly_one_part(drawing: Path) -> None:
    tree = ElementTree.parse(drawing)
    targets = [f"#{part.get('id')}" for part in tree.iterfind(".//*[@id]")]
    assert len(targets) == len(set(targets))
    assert {use.get("href") for use in tree.iterfind(".//*[@href]")} <= set(targets)


@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda path: path.name)
def test_the_art_needs_no_fonts_styles_or_template_tags(drawing: Path) -> None:
    source = drawing.read_text()
    assert source.isascii()
    for unwanted in ("<text", "<image", "<script", "font", "style", "{"):
        assert unwanted not in source


def test_the_sprite_is_light_enough_to_travel_in_every_page() -> None:
    assert len(SPRITE.read_bytes()) < 33_000
    assert len(gzip.compress(SPRITE.read_bytes())) < 8_000


@pytest.mark.parametrize("name", ["180", "192", "512", "maskable-512"])
def test_an_icon_has_the_size_in_its_name(name: str) -> None:
    with Image.open(IMAGES / f"icon-{name}.png") as icon:
        assert icon.size == (int(name[-3:]),) * 2
