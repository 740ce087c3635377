import pytest

from tests.supply import supply_golden_deal


@pytest.fixture
def race(ada, ben, clock):
    """Its address. Ada hosts, and Ben has joined."""
    supply_golden_deal()
    ada.post("/me/name", name="Ada")
    ben.post("/me/name", name="Ben")
    address = ada.submit("/race", minutes="5").redirect_chain[0][0]
    ben.submit(f"{address}/join")
    return address


@pytest.fixture
def running(race, ada, ben, clock):
    for racer in (ada, ben):
        racer.submit(f"{race}/join", ready="1")
    clock.shift(5)
    for racer in (ada, ben):
        racer.submit(f"{race}/cards")
    return race
