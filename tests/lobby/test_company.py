"""Never an empty room: who is online, the replay on `/live`, and the welcome."""

from games.live.hub import hub
from games.lobby.exhibits import exhibits
from games.lobby.live_tables import LiveTablesFeed
from games.players import presence
from tests.golden import DEAL
from tests.people import Person, attribute, cards, text


def test_a_friend_is_online_while_a_page_of_theirs_is_open(ada, ben, clock, monkeypatch):
    ada.arrange_friends(ben)
    monkeypatch.setattr(presence, "_renewed", {})

    def after(seconds, viewers):
        monkeypatch.setattr(hub, "viewers", lambda: viewers)
        clock.shift(seconds)
        presence.renew_for_sockets()
        return 'class="badge online"' in ada.get("/friends").text

    here = {str(ben.player.pk), "99999"}
    steps = [(0, set()), (1, here), (30, here), (39, set()), (1, set())]
    assert [after(*step) for step in steps] == [False, True, True, True, False]


def test_every_exhibit_is_a_won_game():
    assert {record.replay().won for record in exhibits()} == {True}


def test_with_nobody_playing_live_shows_a_labelled_replay_that_moves(ada, ben, clock):
    ada.arrange_friends(ben)
    page, feed = ada.get("/live"), LiveTablesFeed.open(ada.cookies)
    assert "The computer A replay" in text(page)
    (link,) = (href for href in attribute(page, "href") if href.startswith("/live/computer"))
    assert cards(Person().client.get(link.replace("&amp;", "&")))
    before = feed.snapshot()
    clock.shift(before.lasts)
    assert feed.snapshot().html != before.html
    ben.arrange_deal(DEAL)
    ben.play("AD-F")
    assert "computer" not in feed.snapshot().html


def test_an_invited_newcomer_lands_at_a_table_with_the_lesson_on_offer(ada, ben):
    ada.post("/friends/link")
    page = ben.submit(f"/invite/{ada.player.invite_code}", name="Ben")
    assert (bool(cards(page)), "/learn" in attribute(page, "href")) == (True, True)
    assert 'id="invitation"' in page.text


def test_a_race_and_a_challenge_ask_a_newcomers_name_and_offer_the_lesson(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    for address in (ada.submit("/race").redirect_chain[0][0], f"{ada.address}/beat"):
        page = ben.get(address)
        assert 'name="suggested"' in page.text
        assert "New to Yukon?" in text(ben.submit(f"{address}/join") if "race" in address else page)
        assert "New to Yukon?" not in text(ada.get(address))
