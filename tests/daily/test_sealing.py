from games.daily.days import todays_daily
from games.daily.models import Attempt, Daily
from games.engines.jobs import review_by_coach
from games.help.models import Mistake
from games.play.feeds import BoardFeed, ProgressFeed
from games.puzzles.choosing import open_mistakes
from games.rules.variants import VARIANTS
from tests.help.reviewed import puzzle_of_a_mistake
from tests.people import cards, text
from tests.server import NOON
from tests.supply import fill_supply

HOUR = 3600


def sees_cards(viewer, player):
    on_page = bool(cards(viewer.get(player.address)))
    on_socket = BoardFeed.open(viewer.cookies, player.game.public_id) is not None
    assert on_page == on_socket
    return on_page


def test_each_variant_has_its_own_long_secret_number(db):
    fill_supply(casual_deals=3)
    numbers = {todays_daily(variant, NOON.date()).deal.number for variant in VARIANTS}
    assert numbers == {todays_daily(variant, NOON.date()).deal.number for variant in VARIANTS}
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


def test_friends_see_progress_alone_until_their_own_attempt_is_over(daily, ada, ben):
    ada.arrange_friends(ben)
    ada.arrange_daily()
    ada.play("AD-F")
    assert not sees_cards(ben, ada)
    progress = ProgressFeed.open(ben.cookies, ada.game.public_id).snapshot().html
    assert ('class="reached">1%<' in progress, "AD" in progress) == (True, False)
    ben.arrange_daily()
    assert "<h2>Given up" not in ben.get(ada.address).text
    ada.play("resign")
    assert (sees_cards(ben, ada), "<h2>Given up" in ben.get(ada.address).text) == (False, True)
    ben.play("resign")
    assert sees_cards(ben, ada)


def test_the_seal_covers_practice_and_the_owners_record(daily, ada, ben):
    ada.arrange_friends(ben)
    ada.arrange_daily()
    ada.play("resign")
    assert ada.get(f"{ada.address}/record").status_code == 403
    ada.arrange_game(f"{ada.address}/restart")
    assert not sees_cards(ben, ada)


def test_giving_up_the_attempt_shows_the_cards_and_cannot_be_taken_back(daily, ada, ben):
    ada.arrange_friends(ben)
    ada.arrange_daily()
    ben.submit("/daily/yukon/give-up", day="2030-03-10", next=ada.address)
    assert sees_cards(ben, ada)
    assert "You gave up" in text(ben.start_daily())
    assert "practice" in text(ben.submit("/daily/yukon/2030-03-10/practise"))
    assert "1 player," in text(ben.get("/daily"))


def test_an_attempt_under_way_cannot_be_given_up_to_peek(daily, ada, ben):
    ada.arrange_friends(ben)
    ada.arrange_daily()
    ben.arrange_daily()
    assert ben.submit("/daily/yukon/give-up", day="2030-03-10").status_code == 403
    assert not sees_cards(ben, ada)


def test_a_strangers_game_waits_for_the_unsealing(daily, ada, ben, clock):
    for person in (ada, ben):
        person.arrange_daily()
    ada.post("/me/audience", audience="anyone")
    ada.play("AD-F")
    ben.play("resign")
    live = ben.get("/live")
    assert (sees_cards(ben, ada), ada.address in live.text) == (False, True)
    assert "Secret for now" in text(live)
    clock.shift(25 * HOUR)
    assert sees_cards(ben, ada)
    assert "deal: 743" in ben.get(f"{ada.address}/record").text


def test_ones_own_review_opens_at_once_and_the_solvers_part_waits(daily, ada, ben, solver):
    ada.arrange_friends(ben)
    for person in (ada, ben):
        person.arrange_daily()
        person.play("AD-F resign")
    ranked = ada.address
    assert ben.post(f"{ranked}/review").status_code == 403
    assert "It began" in text(ada.post(f"{ranked}/review"))
    assert solver == [review_by_coach]
    assert ["It began" in text(each.get(ranked)) for each in (ada, ben)] == [True, False]
    assert ada.get(f"{ranked}/win").status_code == 404
    ada.arrange_game(f"{ranked}/restart")
    ada.play("resign")
    assert ada.post(f"{ada.address}/review").status_code == 403, "practice would give hints"


def test_a_mistake_on_a_sealed_deal_is_no_puzzle_yet(daily, ada, clock):
    ada.arrange_daily()
    ada.play("AD-F resign")
    Mistake.objects.filter(pk=puzzle_of_a_mistake(ada.game).mistake_id).update(played="AD-F")
    assert not open_mistakes(ada.player)
    clock.shift(25 * HOUR)
    assert open_mistakes(ada.player)
