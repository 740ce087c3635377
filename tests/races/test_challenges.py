import pytest

from games.notices.models import Notice
from tests.golden import DEAL
from tests.people import Person, news, text


@pytest.fixture
def sent(db, clock):
    """Ada got a card home with her second move, after ten seconds."""
    ada = Person("Ada")
    ada.arrange_deal(DEAL)
    ada.play("9S-2")
    clock.shift(10)
    ada.play("AD-F resign")
    return ada


def test_the_verdict_and_the_friends_table_agree_and_the_sender_learns_it(sent, clock):
    sent.arrange_friends(ben := Person("Ben"))
    ben.arrange_game(f"{sent.address}/beat")
    ben.play("9S-2 undo AD-F resign")
    result = text(ben.get(f"{ben.address}/result"))
    assert "You lost the challenge. Ada reached 1% in 2 moves and 0:10" in result
    assert "Time Ada 1% 2 0:10 Ben 1% 3 0:00" in result
    for page in ("/games", sent.address, f"{sent.address}/beat"):
        assert "Ben did not beat you" in text(sent.get(page))
    own_page = text(sent.get(sent.address))
    assert own_page.index("Who took it on") < own_page.index("Review")
    sent.arrange(f"{ben.player.get_absolute_url()}/block")
    assert "Ben" not in text(sent.get("/games"))


def test_the_verdict_comes_once_with_the_passing_move_whoever_may_watch(sent, committing):
    (ben := Person("Ben")).post("/me/audience", audience="friends")
    ben.arrange_game(f"{sent.address}/beat")
    ben.play("9S-2 undo 9S-2 AD-F")
    assert "Ben has yet to beat you: 1%" in text(sent.get("/games"))
    ben.play("AS-F")
    page = sent.get("/games")
    assert (news(sent), "Ben beat you: 4%" in text(page)) == (["Ben beat your game."], True)
    assert (ben.address in page.text, "data-beaten" in ben.get(ben.address).text) == (False, True)
    assert "Won the challenge" in text(ben.get("/games"))
    Notice.objects.update(seen=True)
    ben.play("9C-3 resign")
    assert news(sent) == []


def test_restarting_keeps_the_pace_and_the_verdict(sent, ben):
    ben.arrange_game(f"{sent.address}/beat")
    ben.play("9S-2")
    assert "To beat: 1% in 2 moves" in text(ben.submit(f"{ben.address}/restart"))
    ben.play("AD-F resign")
    assert "You won the challenge" in text(ben.get(f"{ben.address}/result"))


def test_against_a_ranked_game_the_clock_starts_with_the_deal_as_its_did(daily, clock, ada, ben):
    ada.arrange_daily()
    clock.shift(7)
    ada.play("AD-F resign")
    clock.shift(25 * 3600)
    ben.arrange_game(f"{ada.address}/beat")
    clock.shift(7)
    ben.play("AD-F resign")
    assert "You drew" in text(ben.get(f"{ben.address}/result"))
