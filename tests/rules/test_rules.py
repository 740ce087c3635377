import pytest

from games.rules import Card, IllegalMove, Move, NotationError, deal, read_record
from games.rules.automatic import finishing_moves, is_safe, with_safe_moves
from games.rules.deals import MAX_DEAL, parse_deal_number
from games.rules.history import format_entry
from games.rules.packing import pack
from games.rules.variants import Variant
from tests.golden import WINS


def position(columns, home, variant="yukon", cells="-"):
    columns += " / -" * (6 - columns.count("/"))
    return read_record(f"columns: {columns}\nhome: {home}\ncells: {cells}", variant).start


def test_the_stored_form_of_a_position_never_changes():
    stored = pack(position("<QH> KH / KS", "KC QD JH QS", "cells", "- KD"))
    assert stored == "QH:KH/:KS/:/:/:/:/:/KCQDJHQS/--KD"


@pytest.mark.parametrize("variant", WINS)
def test_each_golden_game_wins(variant):
    number, moves = WINS[variant]
    won = read_record(f"variant: {variant}\ndeal: {number}\nmoves: {moves}").replay()
    assert won.won
    assert won.legal_moves() == ()


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
def test_a_deal_out_of_range_is_refused(number):
    with pytest.raises(NotationError, match="from 1 to 99,999"):
        deal("yukon", number)


@pytest.mark.parametrize("text", ["1234", "#1,234", "1 234", " # 1.234 ", "1\u202f234", "01234"])
def test_deal_numbers_are_read_as_people_write_them(text):
    assert parse_deal_number(text) == 1234


@pytest.mark.parametrize("text", ["", "1.5", "12 34", "1e9", "-4", "0", "9" * 21, "9" * 5000])
def test_a_doubtful_deal_number_is_refused(text):
    with pytest.raises(NotationError):
        parse_deal_number(text)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("5C-1", "cannot land on the 3 of diamonds: it needs the 6 of diamonds or the 6 of hearts"),
        ("5C-6", "already in that column"),
        ("AS-F", "Uncover the Ace of spades first"),
        ("2H-F", "The Ace of hearts has to go home before"),
        ("2H-C1", "Yukon has no cells"),
        ("JD-1", "That card is not face up"),
    ],
)
def test_a_refusal_gives_the_reason_in_a_players_words(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        deal("yukon", 1).play(Move.parse(move))


def test_a_card_comes_back_from_a_foundation_to_a_column_but_not_to_a_cell():
    here = position("KS / KH", "KC KD QH QS", "cells")
    assert here.play(Move.parse("QH-1")).home == 49
    with pytest.raises(IllegalMove, match="column only"):
        here.play(Move.parse("QH-C1"))
    with pytest.raises(IllegalMove, match="Only the top card"):
        here.play(Move.parse("JH-1"))


def test_a_variant_cannot_have_more_cells_than_moves_can_name():
    with pytest.raises(ValueError, match="Four has 4 cells"):
        Variant("four", "Four", cells=4)


def test_alaska_builds_both_ways_without_wrapping():
    alaska = deal("alaska", 1).variant
    assert list(map(str, alaska.landers(Card.parse("5H")))) == ["4H", "6H"]
    assert list(map(str, alaska.landers(Card.parse("KH")))) == ["QH"]


def test_a_two_is_not_safe_while_an_ace_may_need_it():
    out = " ".join(rank + suit for suit in "CDS" for rank in "23456789TJQK")
    rest = f"{out} 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert not is_safe(position(f"2H / AS AD {rest}", "AH AC"), Card.parse("2H"))
    assert is_safe(position(f"2H / AD {rest}", "AH AC AS"), Card.parse("2H"))


def test_a_card_is_not_safe_while_its_twins_suit_could_want_a_card_taken_back():
    assert not is_safe(position("QH / TD JD QD KD KH / QC KC QS KS", "JC 9D JH JS"), Card(12, "H"))
    assert is_safe(position("QH / JD QD KD KH / QC KC QS KS", "JC TD JH JS"), Card(12, "H"))


def test_in_alaska_a_card_is_not_safe_while_a_higher_one_is_covered():
    assert not is_safe(position("JH / QH KH", "KC KD TH KS", "alaska"), Card.parse("JH"))
    assert is_safe(position("JH / KH QH", "KC KD TH KS", "alaska"), Card.parse("JH"))


def test_safe_moves_follow_a_move_but_never_a_card_taken_back():
    here = position("<KH> QH / KS", "KC KD JH QS")
    assert format_entry(with_safe_moves(here, Move.parse("QH-F"))) == "QH-F+KH-F+KS-F"
    assert format_entry(with_safe_moves(here, Move.parse("KC-3"))) == "KC-3"


def test_a_finish_is_offered_only_when_it_was_played_out():
    assert len(finishing_moves(position("KH QH JH", "KC KD TH KS"))) == 3
    assert finishing_moves(position("KH JH QH", "KC KD TH KS")) == ()
    assert finishing_moves(position("<KH> QH JH", "KC KD TH KS")) == ()
