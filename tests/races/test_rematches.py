import pytest

from games.races.models import Race
from tests.golden import LINE
from tests.people import Person, text
from tests.races.racing import begin, state
from tests.supply import fill_supply


def again(person, race):
    return person.submit(f"{race}/rematch").redirect_chain[0][0]


@pytest.fixture
def won(running, ada):
    """Ada has won, and Ben plays on."""
    ada.play(LINE)
    fill_supply()
    return running


def test_it_waits_for_a_finish(running, ada):
    assert ada.submit(f"{running}/rematch").status_code == 403


def test_one_press_each_starts_it(won, ada, ben):
    ben.play("resign")
    rematch = again(ben, won)
    assert ("Join the rematch" in text(ada.get(won)), state(ben, rematch)) == (True, "gathering")
    assert again(ada, won) == rematch
    assert (state(ben, rematch), Race.objects.count()) == ("countdown", 2)
    assert "See the rematch" in text(ben.get(won))


def test_joining_an_early_rematch_ends_the_race_before_it(won, ada, ben):
    rematch = again(ada, won)
    assert state(ada, won) == "running"
    ben.submit(f"{rematch}/join")
    assert (state(ada, won), state(ada, rematch), ben.game.over) == ("over", "countdown", True)


def test_one_that_everyone_has_left_is_made_anew(won, ada, ben):
    ben.play("resign")
    ada.submit(f"{(first := again(ada, won))}/leave")
    assert "Join the rematch" not in text(ben.get(won))
    assert again(ben, won) != first


def test_sitting_one_out_keeps_ones_running_score(won, ada, ben, clock):
    ben.play("resign")
    second, cy = again(ben, won), Person("Cy")
    cy.submit(f"{second}/join")
    begin(second, clock, ben, cy)
    clock.shift(300)
    third = again(cy, second)
    assert "Running score 1 Ada 2 points 2 Cy 1 point " in text(ada.submit(f"{third}/join"))


def test_of_two_who_block_each_other_only_the_first_gets_a_seat(race, ada, ben, clock):
    (cy := Person("Cy")).submit(f"{race}/join")
    ada.submit(f"{race}/start")
    clock.shift(400)
    ada.submit(f"{ben.player.get_absolute_url()}/block")
    statuses = [each.submit(f"{race}/rematch").status_code for each in (cy, ada, ben)]
    assert statuses == [200, 200, 403]
