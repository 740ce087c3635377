"""A rule that a note states, or denies, must be so in the variant."""

import re

import pytest

from games.rules import NotationError, deal, read_record


def noted(variant, note):
    """A note that begins with a quote is a field of JSON."""
    if note.startswith('"'):
        return read_record(f'{{"variant": "{variant}", "deal": 743, {note}}}')
    return read_record(f"variant: {variant}\ndeal: 743\n{note}")


@pytest.mark.parametrize(
    ("variant", "note", "named"),
    [
        ("klondike", "only 1 round", "1 round"),
        ("klondike", "stock 5 times", "stock 5 times"),
        ("klondike", "mazo x2", "mazo x2"),
        ("klondike", "one trip through the pack", "one trip through"),
        ("klondike", "the stock can not be reused", "stock can not be reused"),
        ("klondike", "can't turn the deck over", "can't turn the deck"),
        ("klondike", "reshuffle the waste", "reshuffle"),
        ("klondike", "no reshuffling", "no reshuffling"),
        ("klondike", "10 runs through the deck", "10 runs through"),
        ("klondike", "turn 3 times", "3 times"),
        ("klondike", "draw 3 - off", "draw 3 - off"),
        ("klondike", "not by threes", "not by threes"),
        ("klondike", "partial moves aren't allowed", "partial moves aren't allowed"),
        ("yukon", "reshuffle when stuck", "reshuffle"),
        ("klondike", "six rounds", "six rounds"),
        ("klondike", "stock through 2", "stock through 2"),
        ("alaska", "down only", "down only"),
        ("yukon", "not just kings", "not just kings"),
        ("yukon", "empty columns stay empty", "columns stay empty"),
        ("yukon", "with cells", "cells"),
        ("yukon", "all face up", "all face up"),
        ("yukon", "no jokers: false", "no jokers: false"),
        ("yukon", "2 redeals", "2 redeals"),
        ("yukon", "redeal", "redeal"),
        ("yukon", "unlimited redeals", "unlimited redeals"),
        ("klondike", "0 redeals", "0 redeals"),
        ("klondike", "through the deck only", "through the deck only"),
        ("yukon", "free cells", "free cells"),
        ("cells", "4 free cells", "4 free cells"),
        ("cells", "10 free cells", "10 free cells"),
        ("cells", "zero free cells", "zero free cells"),
        ("cells", "without any free cells", "without any free cells"),
        ("klondike", "redeals: none", "redeals: none"),
        ("yukon", "partial moves = None", "partial moves = none"),
        ("yukon", "spaces may not be filled", "spaces may not be filled"),
        ("yukon", "an empty pile cannot be filled", "cannot be filled"),
        ("yukon", "do not fill gaps", "not fill"),
        ("yukon", "spaces cannot be filled, not even by a king", "cannot be filled"),
        ("yukon", "allow_redeal: true", "redeal"),
        ("yukon", "played with a redeal", "redeal"),
        ("yukon", '"hasFreeCells": true', "free cells"),
        ("cells", "nine free cells", "nine free cells"),
        ("cells", "num_free_cells = 4", "cells = 4"),
        ("cells", "without the free cells", "without the free cells"),
        ("yukon", "not without jokers", "not without jokers"),
        ("yukon", '"no_wrap": false', "no no wrap"),
        ("yukon", "free cells: 2", "cells: 2"),
        ("yukon", "wraps up to king", "wraps"),
        ("yukon", "by suit, not solved", "by suit"),
        ("yukon", '"sameSuit": true', "same suit"),
        ("yukon", '"kings_only": false', "no kings only"),
        ("russian", "don't build by suit", "don't build by suit"),
        ("cells", "free cells: off", "cells: off"),
        ("klondike", "redeals: off", "redeals: off"),
        ("klondike", "don't draw 3", "don't draw 3"),
        ("klondike", "draw 3: off, timer: on", "draw 3: off"),
        ("klondike", "turn 3 is off", "turn 3 is off"),
        ("klondike", '"rules": {"unlimited_redeals": false}', "no unlimited redeals"),
        ("klondike3", '"rules": {"draw3": false}', "no draw3"),
        ("klondike3", "one at a time", "one at a time"),
        ("yukon", "empty columns: any card", "empty columns: any card"),
        ("yukon", '"wrap": true', "wrap"),
        ("yukon", "kings only: no", "kings only: no"),
        ("yukon", "no partial moves", "no partial moves"),
        ("yukon", "whole piles only", "whole piles only"),
        ("yukon", "all cards dealt face-up", "all cards dealt face-up"),
        ("klondike", "played with open cards", "open cards"),
        ("yukon", "no moving from foundations", "no moving from foundations"),
        ("yukon", "by suit, no undo", "by suit"),
        ("yukon", "by suit no. 743", "by suit"),
        ("yukon", '"rules": {"hints": "no", "same_suit": true}', "same suit"),
        ("yukon", "hints=no same_suit=true", "same suit"),
        ("russian", "hints=no same_suit=false", "no same suit=false"),
        ("klondike", '"reDeal": false', "no re deal"),
        ("klondike", "stock max two", "stock max two"),
        ("yukon", "hints: no jokers = 2", "jokers"),
        ("klondike", "partial redeals", "redeals"),
        ("klondike", "limit 3", "limit 3"),
        ("yukon", "no jokers but two decks", "two decks"),
        ("yukon", "not alternating colours", "not alternating colours"),
        ("russian", '"rules": {"same_suit": false}', "no same suit"),
        ("cells", '"cells": 0', "no cells"),
        ("cells", '"rules": {"num_cells": 4}', "cells: 4"),
    ],
)
def test_one_that_is_not_so_is_refused_by_name(variant, note, named):
    with pytest.raises(NotationError, match=f"{re.escape(repr(named))} does not go"):
        noted(variant, note)


@pytest.mark.parametrize(
    ("variant", "note"),
    [
        ("klondike", "one deck"),
        ("klondike", "5 cards left in the stock"),
        ("klondike", "the stock has no limit"),
        ("klondike", "You may go through the stock as often as you like."),
        ("klondike", "2 Runden zu 5 Minuten"),
        ("klondike", "stock empty, Max won"),
        ("yukon", "not by suit, no wrapping"),
        ("yukon", "no reshuffle, jokers (off)"),
        ("yukon", "wrapping up"),
        ("yukon", "0 redeals, won, not without luck"),
        ("cells", "free cells"),
        ("yukon", "spaces can't be filled except by a king"),
        ("yukon", "I could not fill the gap"),
        ("yukon", "Yukon has no stock or redeals"),
        ("yukon", "redeal is not possible, redeals left: 0"),
        ("yukon", "without any free cells"),
        ("yukon", "I wish I had a free cell"),
        ("yukon", "kings only, partial moves"),
        ("yukon", '"redeal": false, "rules": {"same_suit": false, "cells": 0}'),
        ("russian", "no hints, by suit"),
    ],
)
def test_one_that_is_so_changes_nothing(variant, note):
    assert noted(variant, note).start == deal(variant, 743)


@pytest.mark.parametrize("said", [", three", " (3 cards", "\ndraw cards three", "\nstock: three"])
def test_three_at_a_time_is_the_draw_after_the_number_or_a_word_for_drawing(said):
    assert read_record(f"Klondike deal 743{said} at a time").start == deal("klondike3", 743)


@pytest.mark.parametrize("nothing", ["none", "-"])
def test_a_field_with_no_value_hides_no_title(nothing):
    assert read_record(f"Russian, notes: {nothing}\ndeal: 743").start == deal("russian", 743)
    assert read_record(f"Russian, game 5: {nothing}\ndeal: 743").start == deal("russian", 743)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Yukon 743\nRussian: none", "russian: none"),
        ("Yukon 743\nRussian wins: -", "russian wins"),
        ("743\nAlaska wins: 0", "alaska wins: 0"),
        ("Klondike 743\nturn three: -", "turn three"),
    ],
)
def test_nor_does_it_choose_the_game_that_it_names(text, named):
    with pytest.raises(NotationError, match=f"'{named}' does not go with"):
        read_record(text)
