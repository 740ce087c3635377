"""A first start has proved deals before the solver has compiled."""

import json
import threading
from functools import reduce

import pytest

from games import coach
from games.engines.jobs import prove_without_kernels
from games.engines.pool import Pool, pool
from games.rules import Position, deal
from games.rules.variants import VARIANTS
from games.solver import Grade, solve
from games.solver.plain import find_win
from games.supply import demand, first_deals, shelves
from games.supply.models import UNGRADED, ProvedDeal
from games.supply.refill import refill
from tests.golden import GOLDEN
from tests.people import notice, text
from tests.supply import fill_supply

SHIPPED = json.loads(first_deals.SHIPPED.read_text())


def wins(position, line):
    return reduce(Position.play, line, position).won


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("grade", Grade)
def test_every_shipped_deal_can_be_won_and_has_its_grade(variant, grade):
    positions = [deal(variant, number) for number in SHIPPED[variant][grade.value]]
    assert all(wins(position, solve(position, 60).moves) for position in positions)
    assert {coach.grade(position) for position in positions} == {grade}


def test_the_first_page_has_an_easy_deal_and_a_later_start_adds_none(ada):
    first_deals.stock_casual_deals()
    page = ada.open("/")
    assert ("winnable, easy" in text(page), notice(page)) == (True, "")
    ProvedDeal.objects.filter(grade="hard").delete()
    first_deals.stock_casual_deals()
    assert not ProvedDeal.objects.filter(grade="hard").exists()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_plain_search_finds_true_wins_and_none_in_a_lost_deal(variant):
    positions = (deal(variant, number) for number in range(1, 200))
    position, line = next((each, line) for each in positions if (line := find_win(each, 800)))
    assert wins(position, line)
    lost = GOLDEN["verdicts"][variant]["unwinnable"][:1]
    assert not any(find_win(deal(variant, number), 800) for number in lost)


def test_a_match_has_its_deals_before_any_kernel_and_they_are_graded_later(db, solver, monkeypatch):
    monkeypatch.setattr(shelves, "VARIANTS", {"cells": VARIANTS["cells"]})
    demand.note_demand("cells")
    refill(threading.Event())
    assert set(solver) == {prove_without_kernels}
    assert ProvedDeal.objects.filter(secret=True).count() == ProvedDeal.objects.count() == 7
    assert set(ProvedDeal.objects.values_list("grade", flat=True)) == {UNGRADED}
    monkeypatch.setattr(pool.ready, "is_set", lambda: True)
    monkeypatch.setattr(shelves, "greatest_need", lambda **_: None)
    refill(threading.Event())
    for proof in ProvedDeal.objects.all():
        position = deal("cells", int(proof.number))
        assert wins(position, solve(position, 60).moves)
        assert (len(proof.number) > 10, proof.grade) == (True, coach.grade(position).value)


def test_the_first_page_of_a_daily_asks_for_its_deal_and_waits(ada, monkeypatch):
    def shelve_one(_):
        assert demand.is_in_demand("russian")
        fill_supply()
        return True

    monkeypatch.setattr(demand, "_asked_at", {})
    monkeypatch.setattr(Pool, "is_on", True)
    monkeypatch.setattr("games.supply.refill._shelved.wait", shelve_one)
    assert "Leaderboard" in text(ada.get("/daily/russian"))
