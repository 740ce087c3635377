"""A word that could change the game is understood, or refused by name."""

import json
import re
from pathlib import Path

import pytest

from games.rules import NotationError, deal, read_record
from games.rules.layouts import format_columns
from tests.rules.forms import heading, lines, piles, rows

STOCKS = Path(__file__).parent / "stocks"
SAMPLES = [json.loads(line) for line in (STOCKS / "expected.jsonl").read_text().splitlines()]
REFUSED = {
    "deck-digits.txt": "is not a deal number",
    "microsoft-seed.txt": "'Microsoft' may number its deals differently; type the cards",
    "numbered-piles.txt": "line 5",
    "one-pass.txt": "'one pass' does not go with Klondike",
    "other-site-number.txt": "'Green Felt' may number its deals differently; type the cards",
    "plus-rows.txt": r"'\+2C' is not a card",
    "stock-next-card-last.txt": "'DrawCount' suggests a stock with its next card last",
    "stock-next-card-last-under-way.txt": "'DrawCount' suggests a stock with its next card last",
}


def spelt(cards):
    return " ".join(map(str, cards))


def layout(variant):
    start = deal(variant, 1)
    return lines()(piles(start)) + (f"\nstock: {spelt(start.stock)}" if start.stock else "")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["file"])
def test_each_sample_is_read_as_the_game_that_it_is_or_refused_with_its_cause(sample):
    data = (STOCKS / sample["file"]).read_bytes()
    if cause := REFUSED.get(sample["file"]):
        assert sample.get("must_refuse") or sample.get("may_refuse")
        with pytest.raises(NotationError, match=cause):
            read_record(data)
    else:
        start = read_record(data).start
        assert (start.variant.key, format_columns(start)) == (sample["variant"], sample["columns"])
        assert spelt(start.stock) == sample.get("stock", "")


@pytest.mark.parametrize(
    ("title", "variant"),
    [
        ("Klondike, three cards at a time", "klondike3"),
        ("Klondike (turn 3), unlimited redeals", "klondike3"),
        ("Klondike · draw 3", "klondike3"),
        ("Klondike, draw one. I have 3 cards home", "klondike"),
        ("Klondike from 3/3/2030, at 3:03", "klondike"),
        ("Green Felt Klondike, game 463215931", "klondike"),
        ("Microsoft Solitaire Collection\nKlondike 3 Karten", "klondike3"),
        ("Solitario ruso", "russian"),
        ("Russian, built by suit", "russian"),
        ("Alaska (up or down, same suit)", "alaska"),
        ("Grandma's Yukon drives me mad, with no redeal", "yukon"),
        ("Game: Tuesday", "yukon"),
        ("# Game: Russian", "russian"),
        ("Klondike-3", "klondike3"),
        ("Klondike x3, any number of times through", "klondike3"),
        ("Russe, même couleur", "russian"),
    ],
)
def test_words_that_agree_with_a_variant_or_cannot_change_it_are_read(title, variant):
    assert read_record(f"{title}\n{layout(variant)}").start == deal(variant, 1)


@pytest.mark.parametrize(
    ("title", "variant", "word"),
    [
        ("Chinese Klondike", "klondike", "Chinese Klondike"),
        ("double yukon", "yukon", "double yukon"),
        ("variant: Double Russian", "russian", "Double Russian"),
        ("Hawaiian Solitaire", "yukon", "Hawaiian Solitaire"),
        ("Rules: Abacus", "yukon", "abacus"),
        ("Alsaka", "alaska", "alsaka"),
        ("variant: yukon (relaxed)", "yukon", "relaxed"),
        ("Yukon, build by suit", "yukon", "by suit"),
        ("Russian, up or down", "russian", "up or down"),
        ("Yukon with four free cells", "yukon", "four free cells"),
        ("Any card may fill an empty column", "yukon", "any card may fill an empty"),
        ("Top card first", "yukon", "top card first"),
        ("Klondike, Vegas", "klondike", "vegas"),
        ("variant: klondike\npasses: 3", "klondike", "3"),
        ("Klondike, draw 3, 2 redeals", "klondike", "2 redeals"),
        ("Klondike, jeweils drei", "klondike", "drei"),
        ("Klondike 3", "klondike", "3"),
        ("Klondike, stuck at turn 3", "klondike", "3"),
        ("variant: klondike3\nDraw 1", "klondike", "draw 1"),
        ("Klondike, go through the stock once", "klondike", "once"),
        ("Klondike draw 3, three times through", "klondike", "three times through"),
        ("Klondike, nur einmal durch den Stapel", "klondike", "einmal durch"),
        ("Klondike, un seul tour de pioche", "klondike", "seul tour"),
        ("Klondike, tours de pioche limités", "klondike", "tours de pioche"),
        ("Klondike, una sola vuelta", "klondike", "vuelta"),
        ("variant: klondike\nmax_passes: 1", "klondike", "passes"),
        ("Yukon, suits must match", "yukon", "suits must"),
        ("Yukon nach Farbe", "yukon", "nach farbe"),
        ("Yukon, mismo palo", "yukon", "mismo palo"),
        ("Yukon avec cellules", "yukon", "cellules"),
        ("Skorpion", "yukon", "skorpion"),
        ("# Game: Abacus", "yukon", "abacus"),
    ],
)
def test_a_word_that_could_mean_another_game_is_refused_by_name(title, variant, word):
    with pytest.raises(NotationError, match=rf"line \d: '{word}' (is not a variant|does not go)"):
        read_record(f"{title}\n{layout(variant)}")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Cardparlour Yukon #5", "Cardparlour"),
        ("stuck on cardparlour, deal 5", "cardparlour"),
        ("cardparlour game 5", "cardparlour"),
        ("cardparlour.example: yukon 5", "cardparlour"),
        ("Cardparlour\nSeed: 5", "Cardparlour"),
        ("deal: 5 (Cardparlour)", "Cardparlour"),
        ("KPat\ndeal: 5", "KPat"),
        ("https://greenfelt.example/yukon/5", "greenfelt"),
        ("Draw 3, game 5", "draw 3"),
    ],
)
def test_a_number_that_may_be_of_another_site_or_game_is_refused_by_name(text, word):
    with pytest.raises(NotationError, match=f"line 1: '{re.escape(word)}'"):
        read_record(text)


@pytest.mark.parametrize("text", ["PySolFC Yukon, game 5", "Try deal 5, it took me ages!"])
def test_a_number_among_harmless_words_is_read(text):
    assert read_record(text).start == deal("yukon", 5)


@pytest.mark.parametrize("label", ["Stock:", "Talon:", "Pioche :", "Mazo:"])
@pytest.mark.parametrize("first_line", [0, 10, 23])
@pytest.mark.parametrize("order", ["{columns}\n{stock}", "{stock}\nWaste:\n{columns}"])
def test_a_stock_may_run_over_lines_before_or_after_the_columns(label, first_line, order):
    start = deal("klondike", 1)
    stock = f"{label} {spelt(start.stock[:first_line])}\n{spelt(start.stock[first_line:])}"
    text = order.format(columns=lines()(piles(start)), stock=stock)
    assert read_record(text, "klondike").start == start


@pytest.mark.parametrize("words", ["stock from the bottom up", "the last card is drawn first"])
def test_a_stock_that_is_said_to_run_the_other_way_is_refused(words):
    with pytest.raises(NotationError, match="suggests a stock with its next card last"):
        read_record(f"Klondike, {words}\n{layout('klondike')}")


def test_a_heading_puts_the_columns_in_the_order_of_its_numbers():
    start = deal("yukon", 1)
    head = ",".join(heading("Pile {}", ",").strip().split(",")[::-1])
    assert read_record(f"{head}\n{rows(',')(piles(start)[::-1])}").start == start
