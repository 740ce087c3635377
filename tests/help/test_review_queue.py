"""Reviews wait in the database. No search is run here: the jobs' answers are set."""

import pytest
from django.utils import timezone

from games.coach import Decision, Review
from games.engines.jobs import TurningPoint, find_turning_point, review_by_coach
from games.engines.pool import CRASHED, Pool, Unavailable, pool
from games.help.models import CoachReview, WaitingReview
from games.help.review_queue import HOLD, MOST_TRIES, do_the_next, keep_hold
from tests.golden import DEAL, LINE
from tests.people import attribute, text

ANSWERS = {
    review_by_coach: Review((Decision(0, (), (), 0.5, 0, -0.5, False),), (), 0.9, False),
    find_turning_point: TurningPoint(None, None, ()),
}


class Jobs(list):
    def __init__(self):
        self.meanwhile = []
        """What happens while each of the next jobs runs."""

    def run(self, job, *_):
        self.append(job)
        if self.meanwhile:
            self.meanwhile.pop(0)()
        return ANSWERS[job]


@pytest.fixture
def jobs(monkeypatch):
    monkeypatch.setattr(Pool, "is_on", True)
    monkeypatch.setattr(pool, "run_behind", (given := Jobs()).run)
    return given


def lose(person, moves=1):
    person.arrange_deal(DEAL)
    person.play(f"{' '.join(LINE.split()[:moves])} resign")
    return f"{person.address}/review"


def poll(person, page):
    [address] = attribute(page, "hx-get")
    return person.client.get(address.replace("&amp;", "&"), headers={"HX-Request": "true"})


def crash():
    raise Unavailable(CRASHED)


def test_a_review_waits_with_no_request_held_is_done_once_and_appears(ada, ben, jobs):
    address = lose(ada)
    pages = [person.post(address, part="coach") for person in (ada, ben)]
    assert (jobs, poll(ada, pages[0]).status_code) == ([], 204)
    assert poll(ada, ada.get(ada.address)).status_code == 204, "a reload goes on waiting"
    assert (do_the_next(), do_the_next(), jobs) == (True, False, [review_by_coach])
    assert "very unlucky" in text(reply := poll(ben, pages[1]))
    assert attribute(reply, "hx-get") == []
    ada.post(address, part="coach")
    assert not WaitingReview.objects.exists()


def test_a_page_that_shows_nothing_yet_goes_before_a_profiles_chart(ada, ben, jobs):
    lose(ada, 6)
    chart = ada.post("/accuracy", variant="yukon")
    ben.post(lose(ben), part="coach")
    do_the_next()
    assert (CoachReview.objects.get().game, poll(ada, chart).status_code) == (ben.game, 204)
    do_the_next()
    assert "Accuracy: 90%" in text(poll(ada, chart))


def test_a_page_further_back_asks_less_often(ada, ben, jobs):
    pages = [person.post(lose(person), part="coach") for person in (ada, ben)]
    assert [attribute(page, "hx-trigger") for page in pages] == [["every 500ms"], ["every 750ms"]]


def test_another_process_leaves_a_review_alone_while_its_holder_lives(ada, jobs, clock):
    def a_long_time():
        for _ in range(3):
            clock.shift(HOLD / 2)
            keep_hold()
            assert not do_the_next()

    ada.post(lose(ada), part="coach")
    jobs.meanwhile = [a_long_time]
    assert (do_the_next(), jobs) == (True, [review_by_coach])


def test_a_review_whose_process_died_is_taken_up_again(ada, jobs, clock):
    page = ada.post(lose(ada), part="coach")
    WaitingReview.objects.update(held_until=timezone.now() + HOLD, tries=1)
    assert not do_the_next()
    clock.shift(HOLD)
    assert do_the_next()
    assert "very unlucky" in text(poll(ada, page))


def test_a_review_that_keeps_failing_is_given_up_until_it_is_asked_for_again(ada, jobs):
    page = ada.post(address := lose(ada), part="coach")
    jobs.meanwhile = [crash] * MOST_TRIES
    for _ in range(MOST_TRIES):
        assert (poll(ada, page).status_code, do_the_next()) == (204, True)
    assert not do_the_next()
    page = poll(ada, page)
    assert ("could not be worked out" in text(page), attribute(page, "hx-trigger")) == (True, [])
    page = ada.post(address, part="coach")
    do_the_next()
    assert "very unlucky" in text(poll(ada, page))


def test_a_pool_that_cannot_start_is_not_waited_for_in_silence(ada, jobs, monkeypatch):
    page = ada.post(lose(ada), part="coach")
    monkeypatch.setattr(Pool, "state", "failed")
    assert "could not be worked out" in text(poll(ada, page))


def test_asking_for_more_meanwhile_is_not_lost_and_is_help_only_once_it_is_done(ada, jobs):
    ada.post(address := lose(ada), part="coach")
    jobs.meanwhile = [lambda: ada.post(address, part="solver")]
    do_the_next()
    page = ada.get(ada.address)
    assert (poll(ada, page).status_code, ada.game.hindsight) == (204, False)
    do_the_next()
    assert ("could not decide" in text(poll(ada, page)), ada.game.hindsight) == (True, True)
    ada.post(address, part="solver")
    assert (do_the_next(), jobs) == (False, [review_by_coach, find_turning_point])


def test_a_game_that_is_deleted_meanwhile_leaves_nothing(ada, jobs):
    ada.post(lose(ada), part="solver")
    jobs.meanwhile = [lambda: ada.submit("/account/delete", sure="on")]
    assert (do_the_next(), do_the_next(), CoachReview.objects.count()) == (True, False, 0)
