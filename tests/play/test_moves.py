import pytest

from games.play.models import Deal, Game, Move
from games.play.records import record_of
from games.players.models import Player
from games.rules import deal
from games.supply.modes import Casual
from tests.golden import WINS
from tests.people import attribute, cards, notice, piles, text

ALL_PILES = [*"1234567", "FC", "FD", "FH", "FS"]


def stored():
    return list(Game.objects.values()), list(Move.objects.values()), Player.objects.count()


def test_looking_creates_no_rows_and_the_first_move_creates_them(ada):
    for path in ("/", "/new", "/russian/5", "/yukon/1"):
        assert len(cards(ada.open(path))) == 31
    ada.open(ada.address)
    assert [model.objects.count() for model in (Player, Game, Deal)] == [0, 0, 0]
    ada.play("5C-7")
    assert (ada.game.player, ada.game.deal.number, ada.game.version) == (ada.player, "1", 1)


@pytest.mark.parametrize("variant", WINS)
def test_each_variant_is_played_to_a_win_with_only_changed_piles_in_each_reply(ada, variant):
    number, moves = WINS[variant]
    ada.arrange_deal(f"/{variant}/{number}")
    where = {
        str(c): str(n) for n, col in enumerate(deal(variant, number).columns, 1) for c in col.up
    }
    for move in moves.split():
        card, to = move.split("-")
        reply = ada.play(move)
        assert sorted(piles(reply)) == sorted([where[card], "F" + card[1] if to == "F" else to])
        assert attribute(reply, "hx-swap-oob") == ["pile", "pile", "true"]
        for part in reply.text.split('data-pile="')[1:]:
            name = part.split('"')[0]
            where |= {chunk[:2]: name for chunk in part.split('data-card="')[1:]}
    game = ada.game
    assert (game.status, game.score, game.move_count) == ("won", 52, len(moves.split()))
    assert record_of(game).replay().won
    assert "You won!" in text(ada.get(ada.address))
    assert notice(ada.send("undo")) == "The game is over."


def test_a_repeated_command_is_applied_once_and_gets_the_current_board(ada):
    ada.arrange_deal("/yukon/1")
    ada.send("5C-7", id="first")
    ada.play("AS-7")
    before = stored()
    for version in (0, 2):
        reply = ada.send("5C-7", id="first", version=version)
        assert (reply.status_code, piles(reply), ada.version) == (200, ALL_PILES, 2)
    assert stored() == before


@pytest.mark.parametrize("version", [0, 2, 999_999_999])
def test_a_stale_version_gets_409_and_the_whole_board(ada, version):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    before = stored()
    reply = ada.send("AS-7", version=version)
    assert (reply.status_code, piles(reply), ada.version) == (409, ALL_PILES, 1)
    assert "another window" in notice(reply)
    assert stored() == before


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"move": "5C-1"}, 422, "cannot land"),
        ({"move": "undo"}, 422, "nothing to undo"),
        ({"move": "redo"}, 422, "nothing to redo"),
        ({"move": "finish"}, 422, "cannot be finished"),
        ({"move": "5C-7+9D-3"}, 422, "one move at a time"),
        ({"move": ""}, 422, "is not a move"),
        ({"move": "<b>\0-7"}, 422, "is not a card"),
        ({"move": "5C-7", "version": "x"}, 400, "'version'"),
        ({"move": "5C-7", "version": "-1"}, 400, "'version'"),
        ({"move": "5C-7", "version": "9" * 30}, 400, "'version'"),
        ({"move": "5C-7", "id": ""}, 400, "'id'"),
        ({"move": "5C-7", "id": "x" * 65}, 400, "'id'"),
    ],
)
def test_a_bad_command_gets_a_clear_answer_and_changes_nothing(ada, fields, status, words):
    ada.arrange_deal("/yukon/1")
    reply = ada.send(**fields)
    assert reply.status_code == status
    assert words in notice(reply)
    assert "<b>\0" not in reply.text
    assert piles(reply) == (ALL_PILES if status == 422 else [])
    assert stored() == ([], [], 0)


def test_nobody_else_can_move_or_claim_a_game(ada, ben):
    ada.open("/yukon/1")
    ben.address = ada.address
    assert ben.send("5C-7").status_code == 404
    assert ben.get(ada.address).status_code == 404
    ada.play("5C-7")
    before = stored()
    reply = ben.send("AS-7", version=1)
    assert (reply.status_code, "someone else's game" in notice(reply)) == (403, True)
    for action in ("open", "clock", "restart"):
        assert ben.post(f"{ada.address}/{action}", version=1).status_code == 403
    assert stored() == before


def test_a_move_without_the_csrf_token_is_refused(ada):
    ada.arrange_deal("/yukon/1")
    reply = ada.client.post(f"{ada.address}/move", {"id": "a", "version": 0, "move": "5C-7"})
    assert (reply.status_code, stored()) == (403, ([], [], 0))


def test_undoing_everything_restores_the_deal_and_every_step_stays_counted(ada):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7 9D-3 2S-1 undo undo redo undo undo")
    assert ada.game.step.position == deal("yukon", 1)
    assert (ada.game.move_count, ada.game.history.count()) == (8, 8)


def test_one_undo_takes_back_a_move_with_its_flip_and_its_automatic_moves(ada):
    ada.post("/me/preferences", safe_moves="on")
    ada.arrange_deal("/yukon/743")
    ada.play("9S-2")
    game = ada.game
    assert (game.entry, game.move_count, game.version) == ("9S-2+AD-F+AS-F", 3, 1)
    assert game.step.position.columns[1:] != deal("yukon", 743).columns[1:]
    ada.play("undo")
    assert ada.game.step.position == deal("yukon", 743)
    assert (ada.game.move_count, ada.game.score) == (4, 2)


def test_finishing_is_one_entry_that_counts_each_card(ada):
    page = ada.open_layout("KH QH/KS/-/-/-/-/-\nhome: KC KD JH QS")
    assert attribute(page, "data-can") == ["finish"]
    ada.play("finish")
    assert (ada.game.status, ada.game.version, ada.game.move_count) == ("won", 1, 3)


def test_resigning_keeps_the_score_and_costs_no_move(ada):
    ada.arrange_deal("/yukon/743")
    ada.play("AD-F resign")
    game = ada.game
    assert (game.status, game.score, game.vegas_score, game.move_count) == ("resigned", 1, -47, 1)


def test_a_failure_in_what_follows_a_move_takes_the_move_back_with_it(ada, monkeypatch, published):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    before = stored()
    published.clear()
    monkeypatch.setattr(Casual, "moved", lambda mode: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ada.send("AS-7")
    assert (stored(), published) == (before, [])


def test_a_plain_form_plays_a_move_and_shows_a_refusal(ada):
    ada.arrange_deal("/yukon/1")
    ada.submit(f"{ada.address}/move", id="a", version=0, move="5c-7")
    page = ada.submit(f"{ada.address}/move", id="b", version=1, move="5C-1")
    assert (ada.version, "cannot land" in notice(page)) == (1, True)


def test_a_move_says_what_moved_and_what_turned_over(ada):
    ada.arrange_deal("/yukon/1")
    assert attribute(ada.play("5C-7"), "data-say") == [
        "5 of clubs and 4 more to column 7. Turned over the 9 of diamonds in column 6."
    ]
