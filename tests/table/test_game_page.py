from games.play.models import Game
from games.rules import read_record
from tests.golden import WINS
from tests.people import Person, attribute, cards, text


def test_restarting_deals_the_same_cards_and_keeps_the_old_game(ada):
    dealt = cards(ada.open("/yukon/1"))
    ada.play("5C-7")
    old = ada.address
    assert cards(ada.submit(f"{old}/restart")) == dealt
    assert ada.address != old
    listed = ada.get("/games").text.partition("All games")[2]
    assert (old in listed, ada.address in listed) == (True, False), "untouched games are not listed"


def test_watch_me_works_before_the_first_move_and_can_be_repeated(ada, ben):
    dealt = cards(ada.open("/yukon/1"))
    assert [ada.post(f"{ada.address}/open").status_code for _ in "12"] == [204, 204]
    page = ben.get(ada.address)
    assert (cards(page), attribute(page, "data-mode")) == (dealt, ["watch"])
    assert Game.objects.count() == 1


def test_a_finished_game_downloads_as_a_record_that_replays(ada):
    number, moves = WINS["cells"]
    ada.arrange_deal(f"/cells/{number}")
    ada.play(moves)
    record = read_record(Person().get(f"{ada.address}/record").content)
    assert (record.number, record.replay().won) == (number, True)


def test_a_personal_best_is_announced_only_when_it_is_one(ada):
    for moves, is_best in (("AD-F", False), ("AD-F", False), ("AD-F 9S-2 AS-F", True)):
        ada.arrange_deal("/yukon/743")
        ada.play(f"{moves} resign")
        result = text(ada.get(f"{ada.address}/result"))
        assert ("New personal best" in result) == is_best
    assert "2 cards home" in result.partition("New personal best")[2]
