"""A first start has proved deals before the solver has compiled."""

import json
import threading
from functools import reduce

import pytest

from games import coach
from games.daily.models import Daily
from games.engines.pool import Pool
from games.rules import Position, deal
from games.rules.variants import VARIANTS
from games.solver import Grade, solve
from games.solver.plain import find_win
from games.supply import chores, first_deals, shelves
from games.supply.models import UNGRADED, ProvedDeal
from tests.golden import GOLDEN
from tests.people import notice, text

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


def test_the_daily_needs_no_solver_and_is_graded_once_there_is_one(ada, monkeypatch):
    monkeypatch.setattr(Pool, "is_on", True)
    monkeypatch.setattr(first_deals, "_SECONDS", 600)
    first_deals.stock_casual_deals()
    assert "Leaderboard" in text(ada.get("/daily"))
    dealt = Daily.objects.get().deal
    position = deal("yukon", int(dealt.number))
    assert (len(dealt.number) > 10, shelves.grade_of(dealt)) == (True, UNGRADED)
    assert wins(position, solve(position, 60).moves)
    monkeypatch.setattr(shelves, "greatest_need", lambda: None)
    chores.refill(threading.Event())
    assert shelves.grade_of(dealt) == coach.grade(position).value
