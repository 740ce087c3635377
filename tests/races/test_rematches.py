import pytest

from games.races.models import Race, Run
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
    ben.arrange(f"{rematch}/join")
    assert (state(ada, won), state(ada, rematch), ben.game.over) == ("over", "countdown", True)


def test_one_that_everyone_has_left_is_made_anew(won, ada, ben):
    ben.play("resign")
    ada.arrange(f"{(first := again(ada, won))}/leave")
    assert "Join the rematch" not in text(ben.get(won))
    assert again(ben, won) != first


def test_sitting_one_out_keeps_ones_running_score(won, ada, ben, clock):
    ben.play("resign")
    second, cy = again(ben, won), Person("Cy")
    cy.arrange(f"{second}/join")
    begin(second, clock, ben, cy)
    clock.shift(300)
    third = again(cy, second)
    assert "Running score 1 Ada 2 points 2 Cy 1 point " in text(ada.submit(f"{third}/join"))


def test_of_two_who_block_each_other_only_the_first_gets_a_seat(race, ada, ben, clock):
    (cy := Person("Cy")).arrange(f"{race}/join")
    ada.arrange(f"{race}/start")
    clock.shift(400)
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    statuses = [each.submit(f"{race}/rematch").status_code for each in (cy, ada, ben)]
    assert statuses == [200, 200, 403]


def test_someone_who_was_removed_stays_out_of_it(race, ada, ben, cy, clock):
    cy.arrange(f"{race}/join")
    ada.arrange(f"{race}/remove", player=cy.player.public_id)
    begin(race, clock, ada, ben)
    clock.shift(300)
    assert cy.submit(f"{again(ben, race)}/join").status_code == 403


@pytest.fixture
def last_round(match, ada, ben, cy, clock):
    Race.objects.update(length=2, reserved=Race.objects.get().reserved[:2])
    begin(match, clock, ada)
    clock.shift(300)
    begin(match, clock, ada, ben, cy)
    return match


def test_a_game_nights_waits_for_its_end(last_round, ben):
    Run.objects.filter(game=ben.game).update(reached=73)
    assert ben.submit(f"{last_round}/rematch").status_code == 403


def test_a_game_nights_host_keeps_the_screen_and_hosts_again(last_round, ada, ben, cy, clock):
    clock.shift(300)
    rematch = again(ben, last_round)
    clock.shift(60)
    assert rematch not in ada.get(f"{last_round}/screen").text
    again(ada, last_round)
    assert rematch in ada.get(f"{last_round}/screen").text
    assert [each.get(f"{rematch}/players").status_code for each in (ada, ben)] == [200, 403]


def test_one_that_is_planned_waits_for_its_hour(won, ada, ben):
    ada.arrange(f"{(rematch := again(ada, won))}/hour", hour="2030-03-17T19:00")
    ben.arrange(f"{rematch}/join")
    assert state(ben, rematch) == "gathering"


def test_with_no_host_to_start_it_any_two_are_enough(won, ada, cy):
    Race.objects.update(paired=True, host=None)
    cy.arrange(f"{(rematch := again(ada, won))}/join")
    assert state(ada, rematch) == "countdown"
