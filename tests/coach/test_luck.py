import pytest

from games.coach.advising import appraiser_for
from games.coach.appraiser import Outcomes
from games.coach.luck import _if_proved, lucks
from games.coach.stretches import hidden, stand_in
from games.rules import Move, Visible, read_record
from tests.coach.tables import along, played, seen


@pytest.mark.parametrize("variant", ["yukon", "russian", "cells", "alaska", "klondike3"])
def test_the_luck_of_all_the_cards_that_could_turn_adds_up_to_nothing(variant):
    start, moves = played(variant, 4, level=1)
    positions = along(start, moves)
    at = next(
        n
        for n, before in enumerate(positions)
        if before.seen == len(before.stock) and positions[n + 1].face_down < before.face_down
    )
    table, analyst = Visible.of(positions[at]), appraiser_for(start.variant)
    cards, move = list(table.unseen), moves[at : at + 1]
    worlds = (stand_in(table, cards[n:] + cards[:n]) for n in range(len(cards)))
    found = [lucks(analyst, seen(world, move), move, proved=False)[1] for world in worlds]
    assert (len(found), min(found) < 0 < max(found)) == (hidden(table), True)
    assert sum(found) == pytest.approx(0, abs=1e-9)


def test_on_a_proved_deal_a_card_that_ends_the_game_is_unlikelier_and_so_unluckier():
    table = "variant: russian\ncolumns: <KD> JD QD / <KS> KC / - / - / - / - / -\nhome: QC TD KH QS"
    start, move = read_record(table).replay(), [Move.parse("KC-F")]
    analyst, tables = appraiser_for(start.variant), seen(start, move)
    plain, proved = (lucks(analyst, tables, move, proved)[1] for proved in (False, True))
    assert plain == pytest.approx(-0.5, abs=0.01)
    assert proved < plain - 0.1
    either = Outcomes(real=[0.0], possible=[0.0, 1.0])
    sound, careless = (_if_proved(tables[1], either, kept) for kept in (1.0, 0.2))
    assert (sound < -0.9, careless) == (True, pytest.approx(plain, abs=0.02))
