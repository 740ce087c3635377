import pytest

from games import coach
from games.accounts.pruning import prune
from games.coach.contrasts import contrast
from games.coach.wording import in_words
from games.engines.pool import OFF
from games.help.models import Mistake
from games.play.models import Game
from games.players.models import Player
from games.puzzles import choosing
from games.puzzles.models import Puzzle, Try
from games.rules import Visible
from games.rules.moves import format_moves, parse_moves
from tests.coach.following import Tally
from tests.help.reviewed import play_it
from tests.people import Person, attribute, cards, notice, text


@pytest.fixture(scope="module")
def found():
    return coach.find_puzzle("yukon", 1, 0)


@pytest.fixture(autouse=True)
def _one_search(found, monkeypatch, clock):
    monkeypatch.setattr(coach, "find_puzzle", lambda *_: found)


def take(person, kind):
    page = person.submit("/puzzles/next", kind=kind)
    person.address, person.version = page.redirect_chain[0][0].split("?")[0], 0
    return page


def answer(person, moves):
    person.play(moves if isinstance(moves, str) else format_moves(moves))
    return text(person.post(f"{person.address}/verdict"))


def again(person, **fields):
    person.version = 0
    return person.submit(f"{person.address}/again", **fields)


def reason_for(found, **lines):
    return in_words(contrast(Visible.of(found.position), found.best, found.obvious), **lines)


def test_the_best_line_solves_it_and_no_game_is_made(ada, solver, found):
    page = take(ada, 1)
    assert not set(cards(page)) & set(map(str, Visible.of(found.position).unseen))
    reason = reason_for(found, better="your line", worse="a quicker line")
    assert reason not in text(page)
    assert f"Solved! {reason}" in answer(ada, found.best)
    assert "ends the puzzle" in notice(ada.send("undo"))
    assert ("solved 1" in text(ada.get("/puzzles")), Game.objects.count()) == (True, 0)


def test_the_obvious_line_is_refused_with_its_reason_and_a_second_try_counts(ada, solver, found):
    take(ada, 1)
    reason = reason_for(found, worse="your line")
    assert f"There is a better way {reason}" in answer(ada, found.obvious)
    again(ada)
    assert "Solved!" in answer(ada, found.best)
    assert "solved 1" in text(ada.get("/puzzles"))


def test_a_solved_puzzle_lays_no_other_lines_fault_on_the_player(ada, solver):
    """This is the row that 0.2.0's fixture holds."""
    position = (
        ":KC/TS:3S8CJH7C3H2S9DKS2D/6H:9H/5HKH4C:TDJDAD7S4S3DKD7DQD/3CJC6DAS:8HQH2H9CQS/"
        "6S6C4H4D8S:THQC8DJS7H/TC9S5C5D:5S/2CAH/"
    )
    lines = {"best": "JH-5 7H-2 JS-4 TH-4", "obvious": "JH-5 7H-2 TD-6"}
    puzzle = Puzzle.objects.create(variant="yukon", level=2, position=position, **lines)
    tally = Tally()
    tally.compare(puzzle.start, *map(parse_moves, lines.values()))
    take(ada, 2)
    assert tally.false == []
    words = answer(ada, puzzle.best)
    assert "Solved! A quicker line puts the 10 of diamonds on the Jack of spades" in words
    assert "your line" not in words.lower()


def test_a_dead_end_says_so_and_offers_a_new_start(ada, solver):
    position = (
        ":KSQSJSTS5D4D3D/7H:9S8S7S6S5S6C5C4CKDQD/:5H4H6HJDTD9C8C7CTC/:/2CKC6D:JHTH9H8H2DJCKHQC/"
        "3C:3H/2H7DQH4SAD:9D8D/ACAH3S/"
    )
    Puzzle.objects.create(variant="russian", level=1, position=position, best="KH-4")
    assert "Start again" not in text(take(ada, 1))
    assert "or start again. Undo Start again" in text(ada.play("KD-4"))
    assert "Turn a card" in text(again(ada))


def test_another_line_is_put_to_the_coach_which_may_accept_it(ada, solver, found):
    take(ada, 1)
    Puzzle.objects.update(best=format_moves(found.obvious))
    assert "about as good" in answer(ada, found.best)
    assert coach.judge in solver


def test_show_me_lights_each_move_of_the_answer(ada, solver, found):
    take(ada, 1)
    page = again(ada, answer="")
    assert coach.explain(Visible.of(found.position), found.best) in text(page)
    for move in map(str, found.best):
        assert attribute(page, "data-move") == [move]
        page = ada.play(move)
    assert "That’s the way" in text(ada.post(f"{ada.address}/verdict"))
    again(ada)
    assert "does not count as solved" in answer(ada, found.best)
    assert not Try.objects.get().solved


def test_a_move_sent_again_is_played_once_and_a_stale_or_illegal_one_not_at_all(ada, solver, found):
    take(ada, 1)
    first = str(found.best[0])
    assert [ada.send(first, version=0).status_code for _ in range(2)] == [200, 200]
    assert ada.send("undo", version=0).status_code == 409
    assert ada.send("KS-F").status_code == ada.send("resign").status_code == 422
    assert Try.objects.get().entries == first


def test_the_supply_is_endless_and_shared_and_the_day_has_one(ada, ben, solver, clock):
    def addresses(person, kind):
        return [take(person, kind).redirect_chain[0][0] for _ in range(2)]

    hers = addresses(ada, 3)
    assert (len(set(hers)), addresses(ben, 3)) == (2, hers)
    today = {*addresses(ada, "today"), *addresses(ben, "today")}
    clock.shift(86_400)
    assert (len(today), today & set(addresses(ada, "today"))) == (1, set())


def test_the_server_keeps_a_puzzle_ready_at_each_level(db, solver):
    for _ in range(5):
        choosing.keep_some_ready()
    assert sorted(Puzzle.objects.values_list("level", flat=True)) == [1, 2, 2, 3]


def test_without_the_pool_it_says_so(ada):
    assert notice(ada.submit("/puzzles/next", kind=1)) == OFF


def test_a_mistake_comes_back_until_it_is_solved_unaided(ada, ben, solver, clock):
    play_it(ada)
    mistake = Mistake.objects.first()
    Mistake.objects.exclude(pk=mistake.pk).delete()
    assert "Your own mistakes (1)" in text(ada.get("/puzzles"))
    assert "From your own game" in text(take(ada, "mistakes"))
    assert ben.get(ada.address).status_code == 404
    assert "better way" in answer(ada, mistake.played)
    again(ada)
    assert "come back later" in answer(ada, mistake.best)

    assert "within the hour" in notice(ada.submit("/puzzles/next", kind="mistakes"))
    clock.shift(3601)
    assert ["Easy puzzle" in text(take(ada, 1)) for _ in range(2)] == [True, True]
    take(ada, "mistakes")
    assert "Solved!" in answer(ada, mistake.best)
    assert "solved every mistake" in notice(ada.submit("/puzzles/next", kind="mistakes"))


def test_signing_in_keeps_what_either_had_solved(ada, solver, found):
    account = Person().register("Ada")
    take(account, 1)
    take(ada, 1)
    answer(ada, found.best)
    ada.sign_in("Ada")
    assert list(Try.objects.values_list("player", "solved")) == [(account.player.pk, True)]


def test_a_guest_who_has_solved_one_is_not_pruned(ada, ben, solver, found, clock):
    take(ben, 1)
    take(ada, 1)
    answer(ada, found.best)
    kept = ada.player
    clock.shift(40 * 24 * 3600)
    prune()
    assert list(Player.objects.all()) == [kept]
