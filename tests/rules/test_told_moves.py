"""Moves as people say them are read or refused. None is passed over as a note."""

import json
import re

import pytest

from games.rules import NotationError, deal, read_record
from games.rules.layouts import format_columns


@pytest.mark.parametrize(
    "line",
    ["9S - 2", "9♠ => 2", "9♠-->2", "9♠\t➔\t2", "9s to 2", "9S to column 2", "9♠ nach Spalte 2"],
)
def test_a_move_is_read_as_people_say_it(line):
    assert read_record(f"deal: 743\n{line}") == read_record("deal: 743\nmoves: 9S-2")


def test_moves_may_have_bullets_and_full_stops():
    typed = read_record("deal: 743\n- A♦→home.\n* 9S-2.\n•\tundo!")
    assert typed == read_record("deal: 743\nmoves: AD-F 9S-2 undo")


@pytest.mark.parametrize(
    "note", ["vor 2 Tagen gespielt", "Draw your own conclusions", "AS I SAID", "Clubs and friends"]
)
def test_a_note_that_only_begins_like_a_move_is_a_note(note):
    assert read_record(f"deal: 743\nmoves: AD-F\n{note}") == read_record("deal: 743\nmoves: AD-F")


@pytest.mark.parametrize(
    "note",
    [
        "The AS is under KD",
        "Die K♥ liegt unter 3 Karten",
        "IS IT AS HARD AS IT LOOKS",
        "It took 2h to solve",
        "Stuck with the KH at the end",
        "The ace of spades sits in column 3",
        "Played by Jack on 3 May",
    ],
)
def test_a_note_may_name_a_card_where_no_moves_come_before_it(note):
    assert read_record(f"deal: 743\n{note}") == read_record("deal: 743")


def test_a_title_after_the_moves_may_name_the_draw():
    record = read_record("deal: 743\nmoves: draw\nKlondike, draw 3")
    assert record == read_record("variant: klondike3\ndeal: 743\nmoves: draw")


@pytest.mark.parametrize(
    "line",
    [
        "- undo (oops)",
        "- one step less",
        "zurück (huch)",
        "then undo",
        "puis annuler",
        "dann vor",
        "then I took it back",
        "dann ziehen",
        "I drew again",
        "AS onto 7",
        "then AH up",
        "then I turned the stock",
        "Pik 9 auf 2",
        "le neuf de pique",
        "last move undone",
        "j’ai annulé",
        "wieder zuru\u0308ck",
        "I resigned",
        "jetzt ziehe ich",
        "draw your card",
    ],
)
@pytest.mark.parametrize(
    "start",
    [
        "deal: 743\n- AD-F",
        "moves: AD-F\ndeal: 743",
        f"columns: {format_columns(deal('yukon', 743))}\n- AD-F",
    ],
    ids=["deal", "key between", "layout"],
)
def test_a_line_that_may_add_to_the_moves_is_never_passed_over(start, line):
    with pytest.raises(NotationError, match="line 3: '"):
        read_record(f"{start}\n{line}")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("#743 AD-F 9S-2", "AD-F"),
        ("Klondike deal 743, moves: draw draw", "draw draw"),
        ("Klondike deal 743\ndraw 3 times", "draw 3 times"),
        ("Klondike deal 743\nzweimal gezogen", "zweimal gezogen"),
        ("Klondike deal 743\nthen draw", "then draw"),
        ("variant: klondike\ndeal: 743\ndrew 3", "drew"),
        ("Deal # 1,743 AD-F", "AD-F"),
        ("Deal # 0743 AD-F", "AD-F"),
    ],
)
def test_moves_in_a_title_are_refused_and_never_taken_for_a_rule(text, named):
    with pytest.raises(NotationError, match=f"'{named}' stands in a note"):
        read_record(text)


@pytest.mark.parametrize(
    "text",
    [
        "# Try AD-F first\ndeal: 743\n# or 9S-2",
        "Deal 743\n# Try AD-F first",
        "Deal 743 # Try AD-F first",
        "# Deal 743: try AD-F first\ndeal: 743",
        "# 2nd try: AD-F first\ndeal: 743",
        "# 743rd try: AD-F first\ndeal: 743",
    ],
)
def test_a_comment_may_tell_of_a_move(text):
    assert read_record(text) == read_record("deal: 743")


@pytest.mark.parametrize("rule", ["draw 3 at once", "robar 3 a la vez", "draw 3, normal rules"])
def test_the_rule_of_the_draw_is_no_move(rule):
    game = "variant: klondike3\ndeal: 743"
    assert read_record(f"{game}\n{rule}") == read_record(game)


@pytest.mark.parametrize(
    "rule",
    [
        *("go through once", "stock used twice", "go round two times", "nur einmal", "zweimal"),
        *("une seule fois", "dos veces", "2 cartes à la fois", "zwei auf einmal", "draws:3"),
    ],
)
def test_another_count_of_passes_or_of_a_draws_cards_is_refused(rule):
    with pytest.raises(NotationError, match=r"line 2: .* does not go with Klondike"):
        read_record(f"Klondike deal 743\n{rule}")


@pytest.mark.parametrize(
    "draw",
    [
        "draw 3 cards at once",
        "turn 3 at once",
        "\nthree at once",
        "\nturned three at a time",
        "\nthree at a time",
    ],
)
def test_at_once_after_the_draw_is_neither_that_nor_another_sites_name(draw):
    assert read_record(f"Klondike deal 743, {draw}").start == deal("klondike3", 743)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Klondike deal 743, two at once", "'two at once'"),
        ("Klondike deal 743\nmoved 3 cards at once", "'3'"),
        ("Klondike deal 743\nsent three at a time", "'three at a time'"),
        ("Klondike deal 743\nI moved cards three at a time", "'three at a time'"),
        ("Klondike deal 743\n3 cards at once went home", "'3'"),
        ("Klondike deal 743\nnever draw 3", "'never draw 3'"),
        ("Klondike deal 743\ndraw 3: off", "'draw 3: off'"),
        ("Klondike deal 743\n10 x through", "'10 x through'"),
        ("Klondike deal 743\none cycle", "'one cycle'"),
        ('{"variant": "klondike", "deal": 8, "redeal": false}', "'no redeal'"),
        ('{"variant": "cells", "deal": 8, "rules": {"cells": false}}', "'no cells'"),
        ("Klondike deal 743\n1x through", "'1x through'"),
        ("Klondike deal 743\nthrice", "'thrice'"),
        ('{"variant": "klondike", "deal": 3, "draws": 3}', "'draws: 3'"),
        ('{"variant": "klondike3", "deal": 8, "rules": {"draws": 1}}', "'draws: 1'"),
        ('{"variant": "klondike", "deal": 8, "redeals": 0}', "'no redeals'"),
        ("Yukon, #41'038 AD-F 9S-2", "'AD-F' stands in a note"),
    ],
)
def test_a_count_or_a_move_that_is_not_understood_is_refused_by_name(text, named):
    with pytest.raises(NotationError, match=named):
        read_record(text)


@pytest.mark.parametrize(
    "more",
    ['"vegas": 0', '"rules": {"vegas": false}', '"draws": 0', '"Turns": 7', '"tried": "4 times"'],
)
def test_a_tally_or_a_rule_that_is_off_changes_nothing(more):
    text = f'{{"variant": "klondike", "deal": 743, {more}}}'
    assert read_record(text).start == deal("klondike", 743)


@pytest.mark.parametrize(
    "more", [{"won": False}, {"cells": False}, {"options": {}}, {"rules": {"vegas": 0}}]
)
def test_a_field_that_is_off_is_no_empty_column(more):
    start = deal("yukon", 743)
    columns = [[*(f"<{card}>" for card in down), *map(str, up)] for down, up in start.columns]
    assert read_record(json.dumps({"columns": columns} | more)).start == start


def test_three_draws_in_json_choose_the_variant_only_as_a_rule():
    game = '{"variant": "klondike", "deal": 743, "KEY": {"draw": 3}}'
    assert read_record(game.replace("KEY", "rules")).start == deal("klondike3", 743)
    with pytest.raises(NotationError, match="'3' does not go with Klondike"):
        read_record(game.replace("KEY", "stats"))


@pytest.mark.parametrize("more", ['"russian": false', '"options": {"russian": false}'])
def test_a_variant_that_json_turns_off_is_not_chosen(more):
    assert read_record(f'{{"deal": 743, {more}}}') == read_record("deal: 743")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("9♠→2 +1", "'+1' does not say which cards went home"),
        ("2♦→Zelle +1", "'2♦→Zelle' is not a move"),
        ("1♦→fond.", "'1♦→fond.' is not a move"),
        ("draw draw drwa", "'drwa' is not a move"),
        ("AD-F... 9S-2", "'F...' is not a destination"),
        ("V♦→C1", "'V♦→C1' is not a move"),
        ("Then I played AD-F and got stuck", "'played AD-F' stands in a note"),
        ("Dann habe ich leider D♠→1 gespielt und verloren", "'D♠→1' stands in a note"),
        ("I played ad-f first", "'played ad-f' stands in a note"),
        ("Then 9S went onto TH", "'9S went onto TH' stands in a note"),
        ("AD to the foundation", "'AD to the foundation' stands in a note"),
        ("AD  was moved home", "'AD was moved home' stands in a note"),
        ("As to the foundation", "'As to the foundation' stands in a note"),
        ("AD F", "'AD F' stands in a note"),
        ("Karo Ass auf die Ablage", "'Karo Ass auf die Ablage' stands in a note"),
        ("♦A-F ♠9-2", "'♦A' is not a card"),
        ("DA-F", "'DA-F' stands in a note"),
        ("A♦ zur Ablage", "'A♦ zur Ablage' stands in a note"),
        ("move 9s to column 2", "'9s to column 2' stands in a note"),
        ("Ace of diamonds home", "'Ace of diamonds home' stands in a note"),
        ("and then 9♠ → 10♥ at last", "'9♠ → 10♥' stands in a note"),
        ("variant: yukon, moves: AD-F", "'AD-F' stands in a note"),
        ("AD-F + 9S-2", "'+' is not a move"),
        ("DS-1", "'DS' is not a card"),
        ("A♦ home", "'A♦' is not a move"),
        ("9♠ > 2", "'9♠' is not a move"),
        ("1. A♦→home", "'1.' is not a move"),
        ("AD to F, then 9S to 2", "'then' is not a move"),
        ("AD-F was all that I played", "'was' is not a move"),
    ],
)
def test_a_move_after_a_deals_number_is_never_passed_over(line, named):
    with pytest.raises(NotationError, match=re.escape(f"line 2: {named}")):
        read_record(f"deal: 743\n{line}")
