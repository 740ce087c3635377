from dataclasses import replace

import pytest

from games.help.sealed_tables import refuse_if_sealed
from games.play.finding import numbered_deal
from games.rules import NotationError, Record, Visible, deal
from games.rules.layouts import format_visible
from games.rules.moves import parse_moves
from games.rules.variants import VARIANTS
from tests.daily.days import opening
from tests.golden import NUMBER
from tests.people import text

REFUSAL = "cards of a daily, a race or a rated game"
START = deal("yukon", NUMBER)


def after(count):
    return Record(START, None, tuple((move,) for move in parse_moves(opening(count)))).replay()


LATER = after(25)


@pytest.mark.parametrize(
    "game",
    [
        format_visible(Visible.of(START)),
        format_visible(Visible.of(LATER)),
        format_visible(Visible.of(replace(START, columns=START.columns[::-1]))),
        format_visible(Visible.of(replace(START, variant=VARIANTS["alaska"]))),
        format_visible(Visible.of(START)).translate(str.maketrans("CSDH", "SCHD")),
        format_visible(Visible.of(LATER)).translate(str.maketrans("CSDH", "DHCS")),
        str(Record(LATER)),
        str(NUMBER),
    ],
    ids=[
        "dealt",
        "under way",
        "mirrored",
        "another variant",
        "suits swapped",
        "colours swapped",
        "every card",
        "number",
    ],
)
def test_the_solvers_page_refuses_a_sealed_deal_until_it_is_unsealed(daily, ada, clock, game):
    refused = ada.get("/solve", game=game)
    assert (refused.status_code, REFUSAL in text(refused)) == (400, True)
    clock.shift(25 * 3600)
    assert ada.post("/solve", game=game).status_code == 302


def test_late_in_a_game_its_table_is_known_by_that_game_to_any_browser(daily, ada, ben):
    typed = format_visible(Visible.of(after(46))).translate(str.maketrans("CSDH", "SCHD"))
    assert ben.post("/solve", game=typed).status_code == 302
    ada.arrange_daily()
    ada.play(opening(45))
    assert REFUSAL in text(ben.post("/solve", game=typed))
    refuse_if_sealed(*(deal("yukon", n) for n in range(1000, 1020)))
    ada.send("resign")
    assert ben.post("/solve", game=typed).status_code == 302


def test_it_cannot_be_played_with_hints_as_a_layout(daily, ada):
    assert REFUSAL in text(ada.submit("/solve/play", game=str(Record(START))))


def test_klondike_is_known_by_its_stock_and_no_other_deal_is_refused(daily):
    sealed = numbered_deal("klondike", 5)
    sealed.sealed_until = daily.deal.sealed_until
    sealed.save()
    table = deal("klondike", 5)
    with pytest.raises(NotationError, match=REFUSAL):
        refuse_if_sealed(replace(table, columns=deal("klondike", 6).columns))
    refuse_if_sealed(*(deal(key, n) for key in ("yukon", "klondike") for n in range(1000, 1200)))


def test_a_right_guess_at_the_face_down_cards_is_not_confirmed(daily):
    shown = tuple(column._replace(down=(), up=column.down) for column in START.columns)
    refuse_if_sealed(Visible.of(replace(START, columns=shown)))
