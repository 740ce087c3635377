from games.daily.days import todays_daily
from games.daily.models import Attempt, Daily
from games.play.feeds import BoardFeed, ProgressFeed
from games.rules.variants import VARIANTS
from tests.people import cards, notice, text
from tests.supply import fill_supply

HOUR = 3600


def sees_cards(viewer, player):
    on_page = bool(cards(viewer.get(player.address)))
    on_socket = BoardFeed.open(viewer.cookies, player.game.public_id) is not None
    assert on_page == on_socket
    return on_page


def test_each_variant_has_its_own_long_secret_number(db):
    fill_supply(casual_deals=3)
    numbers = {todays_daily(variant).deal.number for variant in VARIANTS}
    assert numbers == {todays_daily(variant).deal.number for variant in VARIANTS}
    assert len(numbers) == len(VARIANTS)
    assert max(map(len, numbers)) >= 17


def test_no_card_is_sent_before_start_and_the_number_is_never_sent(ada, ben):
    fill_supply()
    before = ada.get("/daily")
    assert (cards(before), Attempt.objects.count()) == ([], 0)
    pages = [before, ada.start_daily(), ben.get(ada.address), ada.send("resign")]
    pages += [ada.get(ada.address + path) for path in ("", "/result", "/record")]
    pages += [ada.get("/games"), ada.get("/daily"), ada.submit(f"{ada.address}/restart")]
    number = Daily.objects.get().deal.number
    for page in pages:
        assert number not in page.text.replace(",", "") + str(page.headers)


def test_others_see_progress_alone_until_their_own_attempt_is_over(daily, ada, ben):
    ada.start_daily()
    ada.play("AD-F")
    assert not sees_cards(ben, ada)
    progress = ProgressFeed.open(ben.cookies, ada.game.public_id).snapshot().html
    assert ('class="score">1<' in progress, "AD" in progress) == (True, False)
    ben.start_daily()
    ada.play("resign")
    assert not sees_cards(ben, ada)
    ben.play("resign")
    assert sees_cards(ben, ada)


def test_the_seal_covers_practice_and_the_owners_record(daily, ada, ben):
    ada.start_daily()
    ada.play("resign")
    assert ada.get(f"{ada.address}/record").status_code == 403
    ada.submit(f"{ada.address}/restart")
    assert not sees_cards(ben, ada)


def test_giving_up_the_attempt_shows_the_cards_and_cannot_be_taken_back(daily, ada, ben):
    ada.start_daily()
    ben.submit("/daily/yukon/give-up", day="2030-03-10", next=ada.address)
    assert sees_cards(ben, ada)
    assert "You gave up" in text(ben.start_daily())
    assert "practice" in text(ben.submit("/daily/yukon/2030-03-10/practise"))
    assert "1 player," in text(ben.get("/daily"))


def test_an_attempt_under_way_cannot_be_given_up_to_peek(daily, ada, ben):
    ada.start_daily()
    ben.start_daily()
    assert ben.submit("/daily/yukon/give-up", day="2030-03-10").status_code == 403
    assert not sees_cards(ben, ada)


def test_a_game_that_crosses_midnight_keeps_its_day_until_one_oclock(daily, ada, ben, clock):
    clock.shift(12 * HOUR - 1)
    ada.start_daily()
    clock.shift(HOUR)
    ada.play("AD-F")
    ben.start_daily()
    ben.play("resign")
    assert (ada.game.attempt.daily, ada.game.attempt.home) == (daily, 1)
    assert ben.game.attempt.daily.day.day == 11
    assert not sees_cards(ben, ada)

    clock.shift(1)
    assert "Time is up" in notice(ada.send("9S-2"))
    assert sees_cards(ben, ada)
    assert "deal: 743" in ben.get(f"{ada.address}/record").text
    clock.shift(HOUR)
    assert ada.game.time_ms == (HOUR + 1) * 1000
