import pytest

from tests.golden import DEAL
from tests.people import Person, text


@pytest.fixture
def sent(db, clock):
    """Ada got a card home with her second move, after ten seconds."""
    ada = Person("Ada")
    ada.open(DEAL)
    ada.play("9S-2")
    clock.shift(10)
    ada.play("AD-F resign")
    return ada


def test_the_verdict_and_the_friends_table_agree_and_the_sender_learns_it(sent, clock):
    sent.befriend(ben := Person("Ben"))
    ben.submit(f"{sent.address}/beat")
    ben.play("9S-2 undo AD-F resign")
    result = text(ben.get(f"{ben.address}/result"))
    assert "You lost the challenge. Ada had 1 home in 2 moves and 0:10" in result
    assert "Time Ada 1 2 0:10 Ben 1 3 0:00" in result
    for page in ("/games", sent.address, f"{sent.address}/beat"):
        assert "Ben did not beat you" in text(sent.get(page))
    ben.post("/me/audience", audience="nobody")
    assert "Ben" not in text(sent.get("/games"))


def test_restarting_keeps_the_pace_and_the_verdict(sent, ben):
    ben.submit(f"{sent.address}/beat")
    ben.play("9S-2")
    assert "To beat: 1 in 2 moves" in text(ben.submit(f"{ben.address}/restart"))
    ben.play("AD-F resign")
    assert "You won the challenge" in text(ben.get(f"{ben.address}/result"))


def test_against_a_ranked_game_the_clock_starts_with_the_deal_as_its_did(daily, clock, ada, ben):
    ada.start_daily()
    clock.shift(7)
    ada.play("AD-F resign")
    clock.shift(86_400)
    ben.submit(f"{ada.address}/beat")
    clock.shift(7)
    ben.play("AD-F resign")
    assert "You drew" in text(ben.get(f"{ben.address}/result"))
