"""Being brought to the table, where the cards lie face down until the start."""

import pytest

from games.play.models import Deal, Game
from games.rules import deal
from games.rules.packing import pack
from tests.people import Person, attribute, cards, news, notice
from tests.races.racing import begin, create, wait
from tests.supply import fill_supply


def summoned(person):
    return [each for each in news(person) if "cards" in each]


def test_each_racer_is_called_on_any_page_until_they_come_or_the_round_ends(
    match, ada, ben, cy, clock
):
    begin(match, clock, ada)
    (late := Person()).arrange(f"{match}/join")
    assert f"{match}/cards" in attribute(ben.get("/learn"), "formaction")
    called = ["Your cards for round 1 are waiting."]
    assert [summoned(each) for each in (ada, ben, late)] == [[], called, called]
    ada.arrange(f"{match}/end")
    assert summoned(ben) == []
    ben.arrange(f"{match}/leave")
    wait(clock, 45)
    assert (summoned(ben), summoned(cy)) == ([], ["Your cards for round 2 are waiting."])


def test_a_block_in_mid_match_keeps_nobody_from_being_called(match, ada, ben, clock):
    begin(match, clock, ada, ben)
    ben.arrange(f"{ada.player.get_absolute_url()}/block")
    wait(clock, 345)
    assert summoned(ben) == summoned(ada) != []


@pytest.mark.parametrize("variant", ["yukon", "klondike"])
def test_nothing_tells_an_early_racer_a_card_before_the_start(ada, ben, clock, variant):
    fill_supply()
    race = create(ada, ben, variant=variant, open_boards="on")
    ada.arrange(f"{race}/start")
    assert attribute(ada.submit(f"{race}/cards", early=1), "data-starts-in") == ["5000"]
    onlooker = Person()

    def answers():
        replies = [ada.get(path) for path in ("/", ada.address, "/games")]
        replies += [ada.post(f"{ada.address}/clock", version=n) for n in (0, 1)]
        replies += [ada.send(move) for move in ("D", "AS-F", "KH-1", "finish", "resign", "")]
        replies += [ada.send("D", version=1), onlooker.get(ada.address)]
        return [(each.status_code, cards(each), len(each.content)) for each in replies]

    before, other = answers(), pack(deal(variant, 5))
    Deal.objects.update(cards=other)
    Game.objects.update(start=other, position=other)
    assert (answers(), [shown for _, shown, _ in before if shown]) == (before, [])
    assert (notice(ada.send("resign")), ada.game.version) == ("Wait for the start.", 0)
    clock.shift(5)
    assert cards(ada.post(f"{ada.address}/clock", version=0)) == cards(ben.submit(f"{race}/cards"))
    assert cards(ada.get(ada.address))


def test_leaving_during_the_countdown_turns_no_card(match, ben, ada, clock, committing):
    ada.arrange(f"{match}/start")
    ben.arrange_game(f"{match}/cards", early=1)
    ben.arrange(f"{match}/leave")
    for path in ("", "?move=0", "/result", "/record", "/review"):
        assert cards(ben.get(ben.address + path)) == [], path
    clock.shift(5)
    assert ben.game.over


def test_with_no_scripts_an_early_racers_page_loads_again_at_the_start(match, ada, clock):
    ada.arrange(f"{match}/start")
    clock.shift(1.5)
    assert 'http-equiv="refresh" content="4"' in ada.submit(f"{match}/cards", early=1).text
    clock.shift(4)
    assert "http-equiv" not in ada.get(ada.address).text


@pytest.mark.parametrize(("variant", "way"), [("yukon", "/learn?"), ("russian", "/rules/russian")])
def test_someone_new_is_offered_the_rules_of_the_game_that_they_wait_for(ada, ben, variant, way):
    page = ben.get(create(ada, ben, variant=variant)).text
    assert (f'href="{way}' in page, "New to Yukon?" in page) == (True, variant == "yukon")
