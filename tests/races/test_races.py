import pytest

from games.play.models import Game
from games.races.feeds import RaceFeed
from games.races.models import Race
from tests.golden import WINS
from tests.people import Person, attribute, cards, notice, text
from tests.races.racing import create, state, wait
from tests.supply import fill_supply

WIN = WINS["yukon"][1]


def test_the_host_starts_the_countdown_and_no_card_comes_before_its_end(race, ada, ben, clock):
    assert ben.submit(f"{race}/start").status_code == 403
    ada.arrange(f"{race}/start")
    clock.shift(4.9)
    assert state(ada, race) == "countdown"
    assert (cards(ada.submit(f"{race}/cards")), Game.objects.count()) == ([], 0)
    assert RaceFeed.open({}, race[6:]).snapshot().lasts == pytest.approx(0.1)
    clock.shift(20.1)
    assert cards(ada.submit(f"{race}/cards")) == cards(ben.submit(f"{race}/cards")) != []
    assert ada.game.time_ms == 20_000, "a latecomer's clock has run since the start"


def test_one_player_cannot_start_alone_and_a_full_race_takes_no_more(race, ada, ben, monkeypatch):
    ben.arrange(f"{race}/leave")
    assert "A race needs two" in notice(ada.submit(f"{race}/start"))
    monkeypatch.setattr("games.races.seating.MOST_RACERS", 3)
    notices = [notice(Person().submit(f"{race}/join")) for _ in range(3)]
    assert (notices, state(ada, race)) == (
        ["", "", "This race is full: it has 3 players."],
        "gathering",
    )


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


def test_a_race_waits_for_a_proved_deal(ada, ben, clock):
    address = create(ada, ben, variant="alaska")
    assert "being prepared" in text(ada.submit(f"{address}/start"))
    fill_supply()
    wait(clock, 2)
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
    assert "A tie" in text(ada.get(running))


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
