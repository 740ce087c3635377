import pytest

from games.daily import par
from games.rules.moves import parse_moves
from tests.daily.days import opening


@pytest.fixture
def with_par(daily, monkeypatch):
    monkeypatch.setattr(par.pool, "run_behind", lambda *_: parse_moves(opening(7)))
    par.set_a_par()
