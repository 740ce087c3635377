from games.daily import leaderboard as boards
from games.daily.models import Attempt
from games.play.models import Game
from games.players.circles import Circle
from tests.people import Person, attribute, text


def attempt(name, moves, clock, seconds=10):
    person = Person()
    person.arrange_daily(name=name)
    clock.shift(seconds)
    person.play(moves)
    return person


def standings(daily):
    return [(row.rank, row.attempt.player.name) for row in boards.leaderboard(daily, Circle()).rows]


def test_most_progress_then_fewest_moves_then_time_and_ties_share_a_rank(daily, clock):
    attempt("slow", "AD-F", clock, 20)
    attempt("wasteful", "9S-2 undo AD-F", clock, 1)
    attempt("quick", "AD-F", clock, 5)
    attempt("as quick", "AD-F", clock, 5)
    attempt("most", "9S-2 undo 9S-2 AS-F AD-F", clock, 99)
    attempt("turned one", "AS-1", clock, 5)
    assert standings(daily) == [
        (1, "most"),
        (2, "quick"),
        (2, "as quick"),
        (2, "turned one"),
        (5, "slow"),
        (6, "wasteful"),
    ]


def test_the_result_is_taken_when_the_best_count_was_first_reached(daily, clock):
    person = attempt("Ada", "AD-F", clock)
    clock.shift(60)
    person.play("undo redo 9S-2 resign")
    assert list(Attempt.objects.values_list("reached", "moves", "ms", "over")) == [
        (1, 1, 10_000, True)
    ]


def test_automatic_moves_do_not_change_a_result(daily, clock):
    attempt("by hand", "9S-2 AD-F AS-F", clock)
    helped = Person()
    helped.post("/me/preferences", safe_moves="on")
    helped.arrange_daily(name="automatic")
    clock.shift(10)
    helped.play("9S-2")
    assert standings(daily) == [(1, "by hand"), (1, "automatic")]


def test_starting_again_returns_to_the_one_attempt(daily, clock):
    person = attempt("Ada", "AD-F", clock)
    ranked = person.address
    person.arrange_daily(name="Other")
    assert (person.address, Game.objects.count(), person.player.name) == (ranked, 1, "Ada")


def test_a_ranked_game_has_no_restart_and_practice_never_changes_the_result(daily, clock):
    person = attempt("Ada", "AD-F", clock)
    ranked = person.address
    assert person.submit(f"{ranked}/restart").status_code == 403
    person.play("resign")
    assert "practice" in text(person.submit(f"{ranked}/restart"))
    person.play("AD-F 9S-2 AS-F")
    assert list(Attempt.objects.values_list("reached", flat=True)) == [1]


def test_a_suggested_name_does_not_replace_one_saved_since(daily, ada, ben):
    ada.post("/me/name", name="Auntie")
    for person in (ada, ben):
        person.arrange_daily(name="Gentle Fox", suggested="Gentle Fox")
    assert (ada.player.name, ben.player.name) == ("Auntie", "Gentle Fox")


def test_a_bad_name_keeps_what_was_typed_and_does_not_start_the_attempt(daily, ada):
    page = ada.start_daily(name="x" * 25)
    assert (page.status_code, "x" * 25 in attribute(page, "value")) == (422, True)
    assert not Attempt.objects.exists()


def test_the_viewer_sees_their_own_rank_beyond_the_page(daily, clock, monkeypatch):
    monkeypatch.setattr(boards, "PAGE_SIZE", 2)
    people = [attempt(f"P{n}", "AD-F", clock, n) for n in range(1, 5)]
    board = boards.leaderboard(daily, people[-1].visitor.circle)
    assert (len(board.rows), board.own.rank, board.total) == (2, 4, 4)


def test_a_better_result_is_published(daily, clock, published):
    person = attempt("Ada", "9S-2", clock)
    published.clear()
    person.play("AD-F")
    assert daily.topic in dict(published)
