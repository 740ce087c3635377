import pytest

from games.play.models import Game
from games.races.feeds import RaceFeed
from games.races.models import Race
from tests.golden import WINS
from tests.people import Person, attribute, cards, notice, text
from tests.supply import fill_supply

WIN = WINS["yukon"][1]


def state(person, race):
    return attribute(person.get(race), "data-race")[0]


def test_the_countdown_starts_when_all_are_ready_and_no_card_comes_before_its_end(
    race, ada, ben, clock
):
    ada.submit(f"{race}/join", ready="1")
    assert state(ada, race) == "gathering"
    ben.submit(f"{race}/join", ready="1")
    clock.shift(4.9)
    assert state(ada, race) == "countdown"
    assert (cards(ada.submit(f"{race}/cards")), Game.objects.count()) == ([], 0)
    assert RaceFeed.open({}, race[6:]).snapshot().lasts == pytest.approx(0.1)
    clock.shift(20.1)
    assert cards(ada.submit(f"{race}/cards")) == cards(ben.submit(f"{race}/cards")) != []
    assert ada.game.time_ms == 20_000, "a latecomer's clock has run since the start"


def test_one_player_cannot_start_alone_and_a_ninth_cannot_join(race, ada, ben):
    ben.submit(f"{race}/leave", player=ben.player.public_id)
    ada.submit(f"{race}/join", ready="1")
    assert state(ada, race) == "gathering"
    notices = [notice(Person().submit(f"{race}/join")) for _ in range(8)]
    assert notices == [""] * 7 + ["This race is full: it has 8 players."]


def test_an_absent_host_can_be_removed_once_two_are_ready_and_that_starts_the_race(race, ada, ben):
    third = Person()
    ben.submit(f"{race}/join", ready="1")
    assert ben.submit(f"{race}/leave", player=ada.player.public_id).status_code == 403
    third.submit(f"{race}/join", ready="1", name="Cy")
    assert third.submit(f"{race}/leave", player=ben.player.public_id).status_code == 403
    ben.submit(f"{race}/leave", player="\0")
    assert "Ben , Cy" in text(ben.submit(f"{race}/leave", player=ada.player.public_id))
    assert state(ben, race) == "countdown"
    assert "already started" in notice(ada.submit(f"{race}/join"))


def test_the_outcome_stands_when_the_winner_deletes_themselves(running, ada, ben):
    ben.play("AD-F")
    ada.play(WIN)
    ada.submit("/account/delete", sure="on")
    page = text(ben.get(running))
    assert ("A player who has left wins" in page, "100% in" in page, "Ada" in page) == (
        True,
        True,
        False,
    )


def test_signing_in_keeps_the_seat_that_won(running, ada, ben):
    ben.play(WIN)
    ada.submit("/account/register", name="Ada", password="seven tall columns")
    ben.submit("/account/sign-in", name="Ada", password="seven tall columns")
    assert "You win!" in text(ada.get(running))


def test_a_race_waits_for_a_proved_deal(ada, ben):
    address = ada.submit("/race", variant="alaska").redirect_chain[0][0]
    ben.submit(f"{address}/join", ready="1")
    assert "being prepared" in text(ada.submit(f"{address}/join", ready="1"))
    fill_supply()
    ada.submit(f"{address}/join", ready="1")
    assert state(ada, address) == "countdown"


def test_the_first_to_finish_wins_and_the_last_to_stop_unseals_the_deal(running, ada, ben):
    ben.play("AD-F")
    assert ben.submit(f"{ben.address}/restart").status_code == 403
    ada.play(WIN)
    assert "You win!" in text(ada.get(running))
    ben.play("resign")
    page = ben.get(running)
    assert "Ada wins" in text(page)
    assert {ada.address, ben.address} <= set(attribute(page, "href"))
    assert "deal: 743" in ben.get(f"{ada.address}/record").text


def test_at_the_limit_the_most_cards_home_wins_and_then_the_sooner(running, ada, ben, clock):
    ben.play("AD-F 9S-2 AS-F")
    clock.shift(1)
    ada.play("AD-F 9S-2 AS-F")
    clock.shift(298.9)
    assert state(ada, running) == "running"
    clock.shift(0.1)
    assert "Ben wins" in text(ada.get(running))
    assert "Time is up" in notice(ada.send("undo"))


def test_a_race_ends_when_everyone_has_resigned(running, ada, ben):
    ada.play("resign")
    assert state(ada, running) == "running"
    ben.play("resign")
    assert "A dead heat" in text(ada.get(running))


@pytest.mark.parametrize("open_boards", [False, True])
def test_rivals_see_no_cards_while_they_race_and_onlookers_only_if_the_host_says(
    running, ada, ben, open_boards
):
    Race.objects.update(open_boards=open_boards)
    onlooker = Person()
    assert cards(ben.get(ada.address)) == []
    assert bool(cards(onlooker.get(ada.address))) == open_boards
    assert (ada.address in onlooker.get(running).text) == open_boards
    ben.play("resign")
    assert cards(ben.get(ada.address))


def test_one_press_each_makes_the_rematch(running, ada, ben, clock):
    assert ada.submit(f"{running}/rematch").status_code == 403
    ada.play(WIN)
    ben.play("resign")
    fill_supply()
    again = ben.submit(f"{running}/rematch").redirect_chain[0][0]
    assert "Join the rematch" in text(ada.get(running))
    assert state(ben, again) == "gathering"
    assert ada.submit(f"{running}/rematch").redirect_chain[0][0] == again
    assert (state(ben, again), Race.objects.count()) == ("countdown", 2)


def test_beat_my_game_gives_the_same_cards_and_the_rivals_pace(ada, ben, clock):
    ada.post("/me/name", name="Ada")
    dealt = cards(ada.open("/yukon/743"))
    ada.play("9S-2")
    assert ben.get(f"{ada.address}/beat").status_code == 403
    for move in ("AD-F", "AS-F", "resign"):
        clock.shift(10)
        ada.play(move)
    assert "Beat Ada ’s game" in text(ben.get(f"{ada.address}/beat"))
    assert ben.player is None
    page = ben.submit(f"{ada.address}/beat")
    assert (cards(page), "[[0, 0], [10000, 1], [20000, 3]]" in page.text) == (dealt, True)
    ben.play("9S-2 AD-F AS-F resign")
    assert "You won the challenge" in text(ben.get(ben.address))
    ada.post("/me/audience", audience="nobody")
    assert "Ada" not in text(ben.get(ben.address))
