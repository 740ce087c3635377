"""The daily's page, left open while things change."""

from games.daily.feeds import LeaderboardFeed
from games.daily.models import Attempt
from games.play.feeds import CrowdFeed
from games.players.bans import set_banned
from tests.people import attribute, notice, text
from tests.supply import fill_supply

HOUR = 3600


def test_start_after_midnight_does_not_begin_a_day_that_was_not_shown(daily, clock, ada):
    fill_supply()
    assert "2030-03-10" in attribute(ada.get("/daily"), "value")
    clock.shift(12 * HOUR)
    assert "The date has changed" in notice(ada.start_daily(day="2030-03-10"))
    assert not Attempt.objects.exists()


def test_an_attempt_from_before_midnight_can_be_continued_from_the_new_day(daily, clock, ada):
    ada.arrange_daily()
    clock.shift(12 * HOUR)
    assert f'href="{ada.address}">Continue it' in ada.get("/daily").text
    clock.shift(HOUR)
    assert "still under way" not in text(ada.get("/daily"))


def test_the_page_is_told_to_load_again_when_the_attempt_or_the_day_ends(daily, clock, ada):
    ada.arrange_daily()
    feed = LeaderboardFeed.open(ada.cookies, daily.pk, "auto", "1")

    def outdated_by(change):
        (premise,) = attribute(ada.get("/daily"), "data-premise")
        change()
        return f'data-premise="{premise}"' not in feed.snapshot().html

    assert not outdated_by(lambda: ada.play("AD-F"))
    assert outdated_by(lambda: ada.play("resign"))
    assert feed.snapshot().lasts == 12 * HOUR
    assert outdated_by(lambda: clock.shift(12 * HOUR))


def test_a_rename_reaches_the_open_board(daily, ada, published, committing):
    ada.arrange_daily(name="Ada")
    published.clear()
    ada.post("/me/name", name="Addy")
    assert daily.topic in dict(published)


def test_a_player_who_is_banned_in_mid_attempt_is_told(daily, ada):
    ada.arrange_daily()
    feed = CrowdFeed.open(ada.cookies, ada.game.public_id)
    assert feed.snapshot().html == ""
    set_banned(ada.player, banned=True)
    assert "on your own. This result was taken off" in feed.snapshot().html
    assert feed.viewer.stamp not in feed.stamps_that_hold([feed.viewer.stamp])
