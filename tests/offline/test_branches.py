"""Commands from a browser's outbox: whose they are, and what becomes of two lines of one deal."""

import pytest

from games.play.models import Game
from games.supply.models import ProvedDeal
from tests.audit import replay_every_game
from tests.people import Person, attribute


@pytest.fixture
def packed(ada):
    ProvedDeal.objects.create(variant="yukon", number="743", grade="easy")
    return ada.open("/offline")


def give(person, line, *, version=0, after="", **fields):
    """Each of `line` is `id:move`, given after the one before."""
    for place, (command, move) in enumerate((each.split(":") for each in line.split()), version):
        reply = person.send(move, id=command, version=place, after=after, **fields)
        after = command
    return reply


def histories():
    games = Game.objects.order_by("pk")
    return [
        " ".join(g.history.order_by("number").values_list("command_id", flat=True)) for g in games
    ]


def test_a_line_that_was_overtaken_goes_on_in_a_game_of_its_own(packed, ada):
    give(ada, "a:AD-F b:9S-2 c:AS-F d:2D-F")
    for _ in range(2):
        reply = give(ada, "x:undo y:9C-3", version=2, after="b")
    branch = Game.objects.latest("pk")
    assert histories() == ["a b c d", "a b x y"]
    assert (reply["Yukon-Answers"], reply["Yukon-Branch"]) == ("y", branch.get_absolute_url())
    assert (branch.score, branch.score_moves, branch.mode_key) == (1, 1, "packed")
    assert len(replay_every_game()) == 2


def test_two_lines_that_take_turns_never_mix(packed, ada):
    give(ada, "a:AD-F")
    give(ada, "x:9S-2")
    give(ada, "y:undo", version=1, after="x")
    give(ada, "b:undo", version=1, after="a")
    assert histories() == ["a b", "x y"]


def test_a_refused_move_makes_no_branch_and_nor_does_a_plain_program(packed, ada):
    give(ada, "a:AD-F")
    assert give(ada, "x:KS-1").status_code == 422
    assert give(ada, "y:undo", version=1, after="x").status_code == 409
    assert ada.send("9S-2", version=0).status_code == 409
    assert histories() == ["a"]


def test_in_any_other_game_a_command_from_an_overtaken_line_is_refused(ada):
    ada.arrange_deal("/yukon/743")
    give(ada, "a:AD-F")
    reply = give(ada, "y:undo", version=1, after="x")
    assert (reply.status_code, reply["Yukon-Answers"], histories()) == (409, "y", ["a"])


def test_a_command_is_taken_only_from_its_player_in_whichever_browser(ada, ben):
    maker = ada.register("Ada").player.public_id
    [browser] = attribute(ada.open("/yukon/743"), "data-offered-to")
    ada.submit("/account/sign-out")
    ben.address = ada.address
    for person in (ada, ben.register("Ben")):
        reply = give(person, "a:AD-F", player=maker, browser=browser)
        assert (reply.status_code, "Yukon-Answers" in reply) == (403, False)
    assert give(ben.sign_in("Ada"), "a:AD-F", version=0, player=maker).status_code == 404
    ben.address = ada.address
    give(ben, "a:AD-F", player=maker, browser=browser)
    assert (Game.objects.get().player.name, histories()) == ("Ada", ["a"])


def test_a_guests_commands_follow_them_into_an_account(ada):
    ada.register("Ada")
    guest = Person("Guest")
    maker = guest.player.public_id
    guest.arrange_deal("/yukon/743")
    address = guest.address
    assert attribute(guest.sign_in("Ada").get("/rules"), "data-former-ids") == [maker]
    guest.address = address
    assert give(guest, "a:AD-F", player=maker).status_code == 200


def test_a_missing_game_is_a_verdict_only_to_the_commands_own_player(ada):
    maker, ada.address = ada.register("Ada").player.public_id, f"/game/{'a' * 32}"
    replies = [give(ada, "a:AD-F", player=player) for player in ("", maker)]
    assert [(each.status_code, each.get("Yukon-Answers")) for each in replies] == [
        (404, None),
        (404, "a"),
    ]


def test_replies_are_marked_as_the_sites_own_except_at_a_wrong_address(ada, settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    assert "Yukon" in ada.get("/nothing/here/at/all")
    assert "Yukon" not in ada.client.get("/", headers={"Host": "elsewhere.test"})
