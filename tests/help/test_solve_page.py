import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.engines.pool import OFF
from games.help import long_inputs
from games.help.long_inputs import reading_one
from games.rules import deal, read_record
from games.rules.layouts import format_columns
from tests.golden import BLUNDER, HOPELESS, WINS
from tests.people import attribute, replayed, text

LAYOUT = format_columns(deal("yukon", 743)).replace(" / ", "\r\n").replace("T", "10").lower()


def offered(page):
    """The games that the page's Play buttons post."""
    return list(map(html.unescape, re.findall(r'name="game" value="([^"]*)"', page.text)))


def upload(data):
    return SimpleUploadedFile("table.txt", data)


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "Deal 743"},
        {"game": "https://cards.example/yukon/743"},
        {"game": f"Our table\n\n{LAYOUT}"},
        {"file": LAYOUT.encode("utf-16")},
    ],
)
def test_a_number_a_layout_or_a_file_gets_a_line_that_wins(ada, solver, fields):
    fields = {"file": upload(fields["file"])} if "file" in fields else fields
    page = ada.submit("/solve", **fields)
    moves = replayed(page)
    assert "Winnable" in text(page)
    assert read_record(f"deal: 743\nmoves: {' '.join(moves)}").replay().won


@pytest.mark.parametrize(
    "fields",
    [
        {"game": f"{HOPELESS}", "variant": "russian"},
        {"game": "deal: {}\nmoves: {}".format(*BLUNDER)},
    ],
)
def test_a_lost_deal_or_record_is_unwinnable(ada, solver, fields):
    assert "Unwinnable" in text(ada.submit("/solve", **fields))


def test_a_doubled_card_is_named_with_its_line_and_the_text_is_kept(ada, solver):
    faulty = LAYOUT.replace("kd", "2d")
    for fields in ({"game": faulty}, {"file": upload(faulty.encode())}):
        page = ada.submit("/solve", **fields)
        assert page.status_code == 400
        assert re.search(r"ine \d: 2D appears twice \(it is also on line 1\)", text(page))
        assert " ".join(faulty.split()) in text(page)


@pytest.mark.parametrize("size", [1_000_001, 5_000_000])
def test_input_over_a_megabyte_is_refused(ada, solver, size):
    page = ada.submit("/solve", file=upload(b"x" * size))
    assert (page.status_code, "over 1 MB" in text(page), solver) == (400, True, [])


def test_with_no_solver_the_form_comes_back_filled_in(ada):
    page = ada.submit("/solve", game="743")
    assert ("743</textarea>" in page.text, OFF in text(page)) == (True, True)


def test_a_typed_layout_can_be_played_as_an_assisted_game(ada):
    ada.submit("/solve/play", game=LAYOUT)
    ada.play("AD-F")
    assert (ada.game.assisted, ada.game.start_position) == (True, deal("yukon", 743))


def test_playing_a_deal_whose_solution_was_shown_is_assisted(ada, solver):
    ada.submit("/solve/play", game=offered(ada.submit("/solve", game="743"))[0])
    assert (ada.game.assisted, ada.game.deal.number) == (True, "743")


def test_the_answer_and_its_link_say_how_the_input_was_read(ada, solver):
    typed = "Russian Solitaire\n" + LAYOUT.replace("<", "").replace(">", "")
    page = ada.submit("/solve", file=upload(typed.encode()))
    assert "Read as a layout of Russian, taking the variant from line 1" in text(page)
    assert text(ada.get(page.redirect_chain[0][0])) == text(page)


def test_a_won_record_opens_as_its_replay_and_needs_no_solver(ada):
    number, moves = WINS["russian"]
    page = ada.submit("/solve", game=f"variant: russian\ndeal: {number}\nmoves: {moves}")
    assert (replayed(page), f"Russian · Deal {number} Won" in text(page)) == (moves.split(), True)


def test_an_unfinished_record_opens_as_its_replay_and_leads_to_a_win_from_its_end(ada, solver):
    record = "deal: 743\nmoves: AD-F undo 9S-2 resign"
    page = ada.submit("/solve", game=record)
    assert replayed(page) == ["AD-F", "undo", "9S-2", "resign"]
    [link] = [html.unescape(href) for href in attribute(page, "href") if "/solve?" in href]
    win = " ".join(replayed(ada.get(link)))
    assert read_record(f"deal: 743\nmoves: 9S-2 {win}").replay().won
    starts = [read_record(game).start for game in offered(page)]
    assert starts == [read_record(record).replay(), deal("yukon", 743)]


def test_a_record_too_long_for_a_link_opens_all_the_same_unless_no_game_could_be_so_long(
    ada, settings
):
    settings.MAX_HISTORY = 800
    record = "deal: 743\nmoves:" + " AD-F undo" * 400
    page = ada.submit("/solve", file=upload(f"{record} resign".encode()))
    assert (replayed(page)[-1], OFF in text(page)) == ("resign", True)
    assert "802 entries" in text(ada.submit("/solve", game=f"{record} AD-F resign"))


@pytest.mark.parametrize("pairs", [2, 400])
def test_a_link_to_another_move_opens_the_same_record_however_long(ada, pairs):
    page = ada.submit("/solve", game="deal: 743\nmoves:" + " AD-F undo" * pairs)
    [link] = re.findall(r'href="([^"]*)" data-step="back"', page.text)
    again = ada.client.get(f"/solve{html.unescape(link)}")
    assert f'max="{2 * pairs}" value="{2 * pairs - 1}"' in again.text


def test_only_the_latest_long_records_are_kept_and_an_older_link_says_so(ada, monkeypatch):
    monkeypatch.setattr(long_inputs, "MOST_KEPT", 1)
    first, second = (long_inputs.keep(number) for number in ("743", "744"))
    assert long_inputs.kept(second) == "744"
    assert "kept only for a while" in text(ada.get("/solve", kept=first))


def test_one_long_input_is_read_at_a_time_and_the_other_keeps_its_text(ada, solver):
    with reading_one():
        page = ada.submit("/solve", game="deal: 743\nmoves:" + " AD-F undo" * 400)
        assert (page.status_code, text(page).count("AD-F undo")) == (503, 400)
        assert "Winnable" in text(ada.submit("/solve", game="743"))


def test_the_rate_is_spent_before_anything_is_read(ada, settings):
    settings.RATES = settings.RATES | {"solver": (1, 10**9)}
    pages = [ada.submit("/solve", game="not a game") for _ in range(2)]
    assert [page.status_code for page in pages] == [400, 429]
    assert "not a game</textarea>" in pages[1].text
