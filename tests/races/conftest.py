import pytest

from games.engines.pool import pool
from games.races import pace
from games.rules import Move, deal
from tests.golden import LINE
from tests.people import Person
from tests.races.racing import begin, create
from tests.supply import fill_supply, supply_golden_deal

WIN = tuple(map(Move.parse, LINE.split()))


@pytest.fixture
def winning(monkeypatch):
    """The computer knows the golden deal's win, and gives up at once on any other."""
    golden = deal("yukon", 743)
    monkeypatch.setattr(pace.coach, "play_out", lambda start, *_: WIN if start == golden else ())
    monkeypatch.setattr(pool, "run", lambda job, *arguments: job(*arguments))


@pytest.fixture
def duel(ada, clock, winning):
    supply_golden_deal()
    address = ada.arrange("/race/computer", variant="yukon", level=5)
    clock.shift(5)
    ada.arrange_game(f"{address}/cards")
    return address


@pytest.fixture
def race(ada, ben, clock):
    """Its address. Ada hosts, and Ben has joined."""
    supply_golden_deal()
    ada.arrange_player("Ada")
    ben.arrange_player("Ben")
    return create(ada, ben, minutes="5")


@pytest.fixture
def running(race, ada, ben, clock):
    begin(race, clock, ada, ben)
    return race


@pytest.fixture
def cy(db):
    return Person("Cy")


@pytest.fixture
def match(ada, ben, cy, clock):
    """Its address. Three rounds of five minutes: Ada hosts, and Ben and Cy have joined."""
    fill_supply()
    ben.arrange_player("Ben")
    return create(ada, ben, cy, rounds=3, minutes=5, name="Ada")
