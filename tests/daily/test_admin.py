from games.daily.models import Attempt
from games.play.models import Game
from games.players.bans import set_banned
from tests.golden import WINS
from tests.people import Person, attribute, cards, text


def test_a_result_faster_than_a_person_is_flagged_and_can_be_struck(daily, clock, operator, ben):
    for name, seconds in (("Speedy", 0.1), ("Steady", 2)):
        person = Person()
        person.arrange_daily(name=name)
        for move in WINS["yukon"][1].split()[:20]:
            clock.shift(seconds)
            person.play(move)
    flagged = text(operator.get("/admin/daily/attempt/", pace="flagged"))
    assert ("Speedy" in flagged, "Steady" in flagged) == (True, False)
    cheat = Attempt.objects.get(player__name="Speedy")
    operator.submit("/admin/daily/attempt/", action="strike", _selected_action=cheat.pk)
    board = text(ben.get("/daily"))
    assert ("Speedy" in board, "1 Steady" in board, "1 player," in board) == (False, True, True)


def test_an_attempt_links_to_its_player_and_game_and_can_be_found_by_day(daily, ada, operator):
    ada.arrange_daily()
    march = {"daily__day__year": 2030, "daily__day__month": 3}
    links = attribute(operator.get("/admin/daily/attempt/", daily__day__day=10, **march), "href")
    game = f"/admin/play/game/{ada.game.pk}/change/"
    assert {game, f"/admin/players/player/{ada.player.pk}/change/"} <= set(links)
    assert game not in operator.get("/admin/daily/attempt/", daily__day__day=9, **march).text


def test_the_operator_replays_a_banned_players_sealed_game_and_leaves_no_trace(
    daily, ada, ben, operator
):
    ada.arrange_daily()
    ada.play(WINS["yukon"][1].split()[0])
    set_banned(ada.player, banned=True)
    page, before = f"/admin/play/game/{ada.game.pk}/change/", list(Game.objects.values())
    assert page in operator.get("/admin/play/game/", player=ada.player.pk).text
    replay = operator.get(page, move=1)
    assert set(cards(replay)) >= set(cards(ada.get(ada.address)))
    assert "no-store" in replay["Cache-Control"]
    assert list(Game.objects.values()) == before
    assert (cards(ben.get(page)), operator.get(ada.address).status_code) == ([], 403)


def test_a_struck_result_is_neither_shared_nor_compared_with_friends(
    daily, clock, ada, ben, operator
):
    ada.arrange_friends(ben)
    for person, name in ((ada, "Ada"), (ben, "Ben")):
        person.arrange_daily(name=name)
        person.play("AD-F resign")
    clock.shift(25 * 3600)

    def shown():
        own = [ada.get(page).text for page in (ada.address, daily.get_absolute_url())]
        return [*('id="result-text"' in page for page in own), "Ada" in text(ben.get(ben.address))]

    assert shown() == [True] * 3
    operator.submit("/admin/daily/attempt/", action="strike", _selected_action=ada.game.attempt.pk)
    assert shown() == [False] * 3


def test_a_banned_players_result_is_put_back_only_once_the_ban_is_lifted(daily, ada, operator):
    ada.arrange_daily()
    for banned in (True, False):
        set_banned(ada.player, banned=banned)
        chosen = {"action": "restore", "_selected_action": ada.game.attempt.pk}
        assert (
            f"Put back: {int(not banned)}."
            in operator.submit("/admin/daily/attempt/", **chosen).text
        )
        assert Attempt.objects.get().listed is not banned
