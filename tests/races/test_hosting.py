import pytest

from games.players.bans import set_banned
from games.players.presence import mark_online
from games.races.feeds import RaceFeed, RivalsFeed
from games.races.models import Race
from tests.people import cards, notice, text
from tests.races.racing import begin, state, wait


@pytest.fixture
def playing(match, ada, ben, cy, clock):
    begin(match, clock, ada, ben, cy)
    return match


def host():
    return Race.objects.get().host.name


def test_the_host_ends_a_round_for_everyone_and_starts_the_next(playing, ada, ben):
    assert ben.submit(f"{playing}/end").status_code == 403
    assert "End this round for everyone?" in text(ada.get(f"{playing}/end"))
    assert state(ben, playing) == "running"
    ada.arrange(f"{playing}/end", round=1)
    assert (state(ben, playing), ben.game.over) == ("pause", True)
    ada.arrange(f"{playing}/start")
    assert state(ben, playing) == "countdown"


def test_a_page_left_open_does_not_end_a_later_round(playing, ada, clock):
    clock.shift(300)
    begin(playing, clock, ada)
    ada.arrange(f"{playing}/end", round=1)
    assert state(ada, playing) == "running"


def test_someone_who_is_removed_loses_their_name_their_cards_and_their_way_back(playing, ada, cy):
    asked = ada.get(f"{playing}/remove", player=cy.player.public_id)
    assert "Remove Cy from the race?" in text(asked)
    ada.arrange(f"{playing}/remove", player=cy.player.public_id)
    assert ("Cy" in text(ada.get(playing)), cy.game.over) == (False, True)
    assert (cy.submit(f"{playing}/join").status_code, cards(cy.get(ada.address))) == (403, [])


def test_the_host_hands_over(playing, ada, ben):
    ada.arrange(f"{playing}/hand-over", player=ben.player.public_id)
    assert (host(), ada.submit(f"{playing}/end").status_code) == ("Ben", 403)


@pytest.mark.parametrize("way", ["leaves", "is deleted", "is banned"])
def test_it_goes_on_when_its_host(playing, ada, committing, way):
    if way == "is banned":
        set_banned(ada.player, banned=True)
    else:
        ada.submit(f"{playing}/leave" if way == "leaves" else "/account/delete", sure="on")
    assert (host(), Race.objects.get().seated.count()) == ("Ben", 2)


def test_anyone_may_take_over_from_a_host_who_has_been_away_two_minutes(match, ada, cy, clock):
    clock.shift(100)
    mark_online([ada.player.pk])
    clock.shift(119)
    assert "The host is here" in notice(cy.submit(f"{match}/take-over"))
    feed = RaceFeed.open(cy.cookies, match[6:])
    assert ("take-over" in feed.snapshot().html, feed.snapshot().lasts) == (False, 1)
    clock.shift(1)
    assert "take-over" in feed.snapshot().html
    cy.submit(f"{match}/take-over")
    assert host() == "Cy"


def test_a_game_that_was_locked_when_its_round_was_ended_is_finished_a_moment_later(
    running, ada, ben, clock, monkeypatch, committing
):
    with monkeypatch.context() as locked:
        locked.setattr("games.play.timekeeping._make_due", lambda *_: None)
        ada.arrange(f"{running}/end")
    assert ben.game.status == "playing"
    wait(clock, 1)
    assert ben.game.status == "expired"


def test_someone_who_is_removed_is_told_so_and_offered_no_seat(match, ada, ben, cy, clock):
    ada.arrange(f"{match}/remove", player=cy.player.public_id)
    begin(match, clock, ada, ben)
    ada.arrange(f"{match}/remove", player=ben.player.public_id)
    assert "You no longer have a seat" in RivalsFeed.open(ben.cookies, match[6:]).snapshot().html
    for page in (ben.get(match), cy.get(match)):
        assert "You cannot join this race." in text(page)
        assert "data-may-join" not in page.text


def test_only_a_block_with_the_host_keeps_someone_out_of_a_game_night(
    match, ada, ben, cy, committing
):
    ben.arrange(f"{cy.player.get_absolute_url()}/block")
    assert Race.objects.get().seated.count() == 3
    cy.arrange(f"{match}/leave")
    page = text(cy.submit(f"{match}/join"))
    assert ("3 players are in" in page, "Ben" in page) == (True, False)
    cy.arrange(f"{ada.player.get_absolute_url()}/block")
    assert (cy.submit(f"{match}/join").status_code, Race.objects.get().seated.count()) == (403, 2)


def test_someone_whose_round_is_done_can_leave_before_the_next(playing, ben):
    assert f"{playing}/leave" not in ben.get(playing).text
    ben.play("resign")
    assert f"{playing}/leave" in ben.get(playing).text
