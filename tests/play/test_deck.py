import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytest
from PIL import Image

from games.play.decks import sprite
from games.players.looks import LOOKS, NO_PICTURE
from games.rules.cards import DECK, SUITS

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "static" / "img"
SPRITES = {deck: ROOT / "static" / "decks" / f"{deck}.svg" for deck in LOOKS["deck"]}
BACKS = [IMAGES / "backs" / f"{back}.svg" for back in LOOKS["back"]]
PICTURES = [IMAGES / "players" / f"{key}.svg" for key in LOOKS["picture"] if key != NO_PICTURE]
DRAWINGS = [*PICTURES, *SPRITES.values(), *BACKS, *IMAGES.glob("tables/*.svg"), IMAGES / "icon.svg"]
every_deck = pytest.mark.parametrize("deck", SPRITES)
PIPS = {f"p{suit}" for suit in SUITS}


@cache
def parts(deck: str) -> dict[str, Element]:
    return {
        part.attrib["id"]: part for part in ElementTree.parse(SPRITES[deck]).iterfind(".//*[@id]")
    }


def paths(deck: str, element: Element) -> Iterator[str | None]:
    """The id of each path that `element` draws, through any depth of `<use>`."""
    if element.tag == "use":
        yield from paths(deck, parts(deck)[element.attrib["href"][1:]])
    elif element.tag == "path":
        yield element.get("id")
    for child in element:
        yield from paths(deck, child)


@every_deck
def test_every_card_has_an_index_with_its_own_rank_and_suit(deck: str) -> None:
    for card in DECK:
        index = parts(deck)[f"i{card}"]
        assert index.get("viewBox") == "0 0 48 24"
        rank = f"{'l' if card.rank > 10 else 'n'}{str(card)[0]}"
        assert list(paths(deck, index)) == [rank, f"x{card.suit}"]


@every_deck
def test_every_card_has_big_and_small_art_in_its_own_suit(deck: str) -> None:
    for card in DECK:
        art = parts(deck)[f"a{card}"]
        assert art.get("viewBox") == "0 0 100 140"
        assert [group.get("class") for group in art] == ["big", "small"]
        big, small = ([each for each in paths(deck, group) if each in PIPS] for group in art)
        assert small == [f"p{card.suit}"]
        portrait = deck == "large_index" and card.rank > 10
        assert set(big) == (set() if portrait else set(small))


@pytest.mark.parametrize("deck", sorted(SPRITES.keys() - {"large_index"}))
def test_a_number_card_shows_as_many_pips_as_its_rank(deck: str) -> None:
    for card in DECK:
        if card.rank <= 10:
            big, _ = parts(deck)[f"a{card}"]
            assert list(paths(deck, big)).count(f"p{card.suit}") == card.rank, card


@every_deck
def test_empty_piles_have_their_suits_and_ranks(deck: str) -> None:
    for name in ("sC", "sD", "sH", "sS", "rA", "rK"):
        assert parts(deck)[name].get("viewBox") == "0 0 24 24"


@every_deck
@pytest.mark.parametrize("letters", ["BDK", "VDR"])
def test_a_deck_takes_each_languages_letters(deck: str, letters: str) -> None:
    root = ElementTree.fromstring(sprite(deck, letters))
    found = {part.get("id"): part.get("href") for part in root.iterfind(".//*[@id]")}
    assert root.get("data-deck") == deck
    assert [found[f"n{rank}"] for rank in "JQK"] == [f"#l{letter}" for letter in letters]
    assert {f"l{letter}" for letter in letters} <= found.keys()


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


@every_deck
def test_a_deck_is_light_enough_to_travel_in_every_page(deck: str) -> None:
    assert len(gzip.compress(SPRITES[deck].read_bytes())) < 8_000


def test_the_deck_of_a_first_visit_is_quick_to_parse() -> None:
    assert len(SPRITES["northern"].read_bytes()) < 33_000


@pytest.mark.parametrize("name", ["180", "192", "512", "maskable-512"])
def test_an_icon_has_the_size_in_its_name(name: str) -> None:
    with Image.open(IMAGES / f"icon-{name}.png") as icon:
        assert icon.size == (int(name[-3:]),) * 2
