import pytest

from games.lobby.live_tables import LiveTablesFeed
from games.play.feeds import BoardFeed
from games.play.publishing import feed_version
from tests.people import Person, attribute, text


@pytest.fixture
def friends(ada, ben):
    ada.post("/me/name", name="Ada")
    ada.befriend(ben)
    ada.open("/yukon/743")
    ada.play("AD-F")


def test_an_invitation_makes_friends_only_once_it_is_accepted(ada, ben):
    ada.post("/me/name", name="Ada")
    link = f"/invite/{ada.player.invite_code}"
    assert "Ada invites you" in text(ben.get(link))
    assert ben.player is None
    ben.submit(link)
    ben.submit(link)
    assert (ada.visitor.circle.friends, ben.visitor.circle.friends) == (
        {ben.player.pk},
        {ada.player.pk},
    )
    assert ada.submit(link).status_code == 403
    ada.submit("/friends/link")
    assert Person().get(link).status_code == 404


def test_either_can_end_a_friendship(friends, ada, ben):
    ben.submit(f"{ada.player.get_absolute_url()}/part")
    assert ada.visitor.circle.friends == ben.visitor.circle.friends == set()


def test_a_removed_friend_cannot_come_back_through_the_old_link(friends, ada, ben):
    link = f"/invite/{ada.player.invite_code}"
    ada.submit(f"{ben.player.get_absolute_url()}/part")
    assert ben.submit(link).status_code == 404


def test_a_private_profile_shows_no_games(friends, ada, ben):
    assert "Deal 743" in text(ben.get(ada.player.get_absolute_url()))
    ada.post("/me/audience", audience="nobody")
    assert "Deal 743" not in text(ben.get(ada.player.get_absolute_url()))


def test_only_the_blocker_can_lift_a_block(friends, ada, ben):
    ada.submit(f"{ben.player.get_absolute_url()}/block")
    ben.submit(f"{ada.player.get_absolute_url()}/part")
    assert ben.submit(f"/invite/{ada.player.invite_code}").status_code == 404
    ada.submit(f"{ben.player.get_absolute_url()}/part")
    assert ben.get(ada.address).status_code == 403, "a stale Remove does not lift a block"
    ben.submit(f"{ada.player.get_absolute_url()}/unblock")
    assert ben.get(ada.address).status_code == 403
    ada.submit(f"{ben.player.get_absolute_url()}/unblock")
    assert ben.get(ada.address).status_code == 200


@pytest.mark.parametrize("change", ["audience", "part", "block"])
def test_an_open_socket_gets_no_further_move_even_if_word_of_the_change_is_lost(
    friends, ada, ben, published, committing, change
):
    ada.post("/me/audience", audience="friends")
    feed = BoardFeed.open(ben.cookies, ada.game.public_id)
    shown = feed.snapshot().version
    if change == "audience":
        ada.post("/me/audience", audience="nobody")
    else:
        ada.post(f"{ben.player.get_absolute_url()}/{change}")
    assert feed.topic in dict(published)
    ada.play("9S-2")
    patch = dict(published)[feed.topic]
    assert patch.version == feed_version(ada.game)
    assert patch.since > shown, "the patch does not fit, so the socket must take a snapshot"
    assert feed.snapshot() is None


def test_live_lists_friends_then_open_tables_and_drops_idle_ones(clock, friends, ada, ben):
    for name, audience in (("Open", "anyone"), ("Shy", "link")):
        other = Person(name)
        other.post("/me/audience", audience=audience)
        other.open("/yukon/1")
        other.play("5C-7")
    page = text(ben.get("/live"))
    assert "Friends Ada Yukon · 1% Open to anyone Open Yukon · 1%" in page
    assert "Shy" not in page
    clock.shift(301)
    assert "tile-" not in ben.get("/live").text


def test_the_live_socket_sends_only_the_boards_that_changed(friends, ada, ben):
    other = Person("Cy")
    other.befriend(ben)
    feed = LiveTablesFeed.open(ben.cookies)
    assert feed.snapshot().html.count('class="tile"') == 1
    other.open("/yukon/1")
    other.play("5C-7")
    assert feed.snapshot().html.count('class="tile"') == 2
    assert feed.snapshot().html == ""
    other.play("AS-7")
    html = feed.snapshot().html
    assert (html.count('class="tile"'), other.address in html) == (1, True)


def test_only_those_who_may_find_a_player_are_led_to_their_next_game(friends, ada, ben):
    feeds = [BoardFeed.open(each.cookies, ada.game.public_id) for each in (ben, Person())]
    ada.open("/yukon/1")
    ada.play("5C-7")
    assert [ada.address in feed.snapshot().html for feed in feeds] == [True, False]


def test_cheers_are_fixed_words_and_limited(clock, friends, ada, ben, published):
    ben.post("/me/name", name="<Ben>")
    assert ben.post(f"{ada.address}/cheer", cheer="buy my pills").status_code == 400
    statuses = [ben.post(f"{ada.address}/cheer", cheer="nice").status_code for _ in range(21)]
    assert statuses == [204] * 20 + [429]
    assert len(published) == 20
    assert "<bdi>&lt;Ben&gt;</bdi> <b>Nice move!</b>" in published[0][1].html


def test_a_deals_page_compares_friends_best_results(friends, ada, ben):
    assert "Friends on this deal" not in text(ben.get("/yukon/743"))
    ada.play("9S-2 AS-F resign")
    best = ada.address
    ada.open("/yukon/743")
    ada.play("resign")
    page = ben.get("/yukon/743")
    assert "Friends on this deal Player Progress Moves Time Ada 4% 3" in text(page)
    assert best in attribute(page, "href")
    assert "Friends on this deal" not in text(Person().get("/yukon/743"))


def test_those_who_block_each_other_are_hidden_from_each_other_at_a_third_table(
    friends, ada, ben, published
):
    cy = Person("Cy")
    cy.submit(f"{ben.player.get_absolute_url()}/block")
    ben.post(f"{ada.address}/cheer", cheer="nice")
    feed = BoardFeed.open(cy.cookies, ada.game.public_id)
    assert feed.viewer.hides == {dict(published)[feed.topic].sender} == {str(ben.player.pk)}


def test_a_refused_name_stays_in_its_field(ada):
    inviter, long = Person("Ben"), "x" * 30
    race = inviter.submit("/race").redirect_chain[0][0]
    for form in ("/friends/link", f"/invite/{inviter.player.invite_code}", f"{race}/join"):
        page = ada.submit(form, name=long)
        assert (long in attribute(page, "value"), "this has 30" in text(page)) == (True, True)
