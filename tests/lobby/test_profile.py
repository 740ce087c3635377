from games.lobby.statistics import Figures, figures
from games.play.result import Result
from games.play.starting import mark_assisted
from tests.golden import WINS
from tests.people import text

WIN = WINS["yukon"][1]
LAST_CARD = "KH / - / - / - / - / - / -\nhome: KC KD QH KS"


def test_figures_cover_played_games_and_count_assisted_ones_apart(ada, clock):
    def game(moves, seconds=0, assisted=False):
        clock.shift(1)
        ada.open("/yukon/743")
        first, _, rest = moves.partition(" ")
        ada.play(first)
        clock.shift(seconds + 1)
        if assisted:
            mark_assisted(ada.game)
        if rest:
            ada.play(rest)

    game(WIN, 99)
    game(f"9S-2 undo {WIN}", 199)
    game("AD-F")
    game("resign")
    game(f"9S-2 undo 9S-2 undo {WIN}", 49)
    game(WIN, 9, assisted=True)
    game("AD-F 9S-2 AS-F")

    own, assisted = figures(ada.player, "yukon")
    moves = len(WIN.split())
    assert [played.home for played in own.games] == [52, 52, 1, 52]
    assert (own.win_percent, own.streaks, own.average_home) == (75, (1, 2), 39.25)
    assert (own.moves, own.ms) == ((moves, moves + 2), (50_000, 100_000))
    assert [(x, y) for x, y, _ in own.trend] == [(0, 0), (133, 0), (267, 102), (400, 0)]
    assert len(assisted.wins) == 1
    assert figures(ada.player, "russian") == (None, None)
    page = text(ada.get("/games"))
    assert "Games 4 Won 75 % Average home 39.3" in page
    assert "Assisted, and counted apart: 1 game, 1 won" in page


def test_a_typed_layout_sets_no_record(ada):
    ada.open_layout(LAST_CARD)
    ada.play("KH-F")
    assert figures(ada.player, "yukon") == (None, None)


def test_a_game_that_only_waits_for_finish_is_no_loss(ada, clock):
    ada.open("/yukon/743")
    ada.play(WIN.rpartition(" ")[0])
    clock.shift(1)
    ada.open("/yukon/1")
    ada.play("5C-7")
    assert figures(ada.player, "yukon") == (None, None)
    assert "Deal 743 Finish" in text(ada.get("/games"))


def test_the_assisted_line_counts_every_game_that_the_list_marks_so(ada):
    ada.open_layout(LAST_CARD)
    mark_assisted(ada.game)
    ada.play("KH-F")
    assert "Assisted, and counted apart: 1 game, 1 won" in text(ada.get("/games"))


def test_one_win_in_eight_is_thirteen_percent():
    assert Figures([Result(52, 1, 1), *[Result(0, 1, 1)] * 7]).win_percent == 13


def test_a_layout_with_no_move_is_listed_because_no_link_gives_it_again(ada):
    ada.open_layout(LAST_CARD)
    assert "Your own layout Finish" in text(ada.get("/games"))
