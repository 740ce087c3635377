import html
import re

import pytest

from games.engines.pool import OFF
from games.rules import Move, Visible, deal, read_visible
from games.rules.layouts import format_visible
from tests.golden import WINS
from tests.people import text


def line_on(page):
    return [Move.parse(entry) for entry in re.findall(r'"entry": "([^"]+)"', page.text)]


def picks(page):
    found = re.findall(r'<a class="pick" href="([^"]+)" rel="nofollow" data-pick="(..)"', page.text)
    return {card: html.unescape(link) for link, card in found}


def face_up_only(position):
    return "\n".join(" ".join(map(str, column.up)) for column in position.columns)


@pytest.mark.parametrize(("variant", "number"), [("yukon", 743), ("cells", 743)])
def test_the_coach_asks_for_each_card_that_turns_until_the_game_is_won(
    ada, solver, variant, number
):
    table = deal(variant, number)
    page = ada.submit("/solve", game=face_up_only(table), variant=variant)
    for hidden in range(21, 0, -1):
        before = table
        assert sorted(picks(page)) == sorted(map(str, Visible.of(table).unseen))
        assert len(picks(page)) == hidden
        for move in line_on(page):
            table = table.play(move)
        [column] = [n for n in range(7) if table.columns[n].down != before.columns[n].down]
        assert f"Which card turned up in column {column + 1}?" in text(page)
        page = ada.get(picks(page)[str(table.columns[column].up[0])])
    for move in line_on(page):
        table = table.play(move)
    assert table.won
    assert len(re.findall(r">(Send|Move|Put|Bring) the ", page.text)) == len(line_on(page))


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("3D / ?? AS / ?? ?? / - / - / - / -", "This table has 5 of the 52 cards."),
        ("- / - / - / - / - / - / -", "This table has 0 of the 52 cards."),
        ("?? ?? KH / - / - / - / - / - / -\nhome: KC KD QH KS", "This table has 54 cards,"),
        ("?? / KH / - / - / - / - / -\nhome: KC KD JH KS", "A column has only face-down cards."),
        ("KH 2H / - / - / - / - / - / -\nhome: KC KD QH KS", "The 2 of hearts is both at home"),
        ("QH / - / - / - / - / - / -\nhome: KC KD JH KS\ncells: KH", "There is no cell for KH"),
    ],
)
def test_someone_who_picked_the_cards_is_told_of_cards_and_not_of_lines(ada, layout, words):
    page = ada.submit("/solve", game=f"columns: {layout}", picked="yes")
    problem = re.search('role="alert">(.*?)<', page.text)[1]
    assert (problem.startswith(words), "line" in problem) == (True, False), problem
    assert words not in text(ada.submit("/solve", game=f"columns: {layout}"))


def test_the_last_frame_shows_no_card_for_the_one_that_has_yet_to_be_named(ada, solver):
    table = Visible.of(deal("yukon", 743))
    page = ada.submit("/solve", game=format_visible(table))
    assert not {str(card) for card in table.unseen} & set(re.findall('data-card="(..)"', page.text))


def test_a_table_with_no_way_forward_ends_the_game(ada, solver):
    layout = "columns: ?? ?? QH / - / - / - / - / - / -\nhome: KC KD TH KS"
    page = ada.submit("/solve", game=layout, variant="russian")
    assert ("No way forward" in text(page), "49 of 52 home" in text(page)) == (True, True)


def test_the_cards_can_be_changed_in_the_form(ada, solver):
    layout = format_visible(Visible.of(deal("russian", 743)))
    page = ada.submit("/solve", game=layout, variant="russian")
    form = ada.get(html.unescape(re.search(r'href="([^"]+edit)"', page.text)[1]))
    assert (f"{layout}</textarea>" in form.text, '"russian" checked' in form.text) == (True, True)


def test_with_no_coach_the_form_comes_back_filled_in(ada):
    layout = format_visible(Visible.of(deal("yukon", 743)))
    said = text(ada.submit("/solve", game=layout))
    assert (layout in said, OFF in said) == (True, True)


@pytest.mark.parametrize("variant", WINS)
def test_what_a_player_sees_reads_back_from_its_text_all_through_a_game(variant):
    number, moves = WINS[variant]
    position = deal(variant, number)
    for move in moves.split():
        position = position.play(Move.parse(move))
        assert read_visible(format_visible(Visible.of(position)), variant) == Visible.of(position)


def test_with_a_stock_it_asks_for_those_cards_first_and_then_says_how_far_to_draw(ada, solver):
    table = deal("klondike3", 4)
    page = ada.submit("/solve", game=face_up_only(table), variant="klondike3")
    for place, card in enumerate(table.stock, 1):
        assert f"card {place} of 24" in text(page)
        page = ada.get(picks(page)[str(card)])
    said = ""
    for _ in range(6):
        unseen = {card for column in table.columns for card in column.down}
        for move in line_on(page):
            table = table.play(move)
        [turned] = unseen - {card for column in table.columns for card in column.down}
        said, page = said + text(page), ada.get(picks(page)[str(turned)])
    assert "Draw until the" in said
