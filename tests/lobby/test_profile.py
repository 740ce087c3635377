from games.lobby.statistics import figures
from games.play.starting import mark_assisted
from tests.golden import WINS
from tests.people import text

WIN = WINS["yukon"][1]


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
    game(WIN, 9, assisted=True)
    game("resign")
    game(f"9S-2 undo 9S-2 undo {WIN}", 49)
    game("AD-F 9S-2 AS-F")

    own, assisted = figures(ada.player, "yukon")
    moves = len(WIN.split())
    assert [played.score for played in own.games] == [52, 52, 1, 52]
    assert (own.win_percent, own.streaks, own.average_home) == (75, (1, 2), 39.25)
    assert (own.moves, own.ms) == ((moves, moves + 2), (50_000, 100_000))
    assert [(x, y) for x, y, _ in own.trend] == [(0, 0), (133, 0), (267, 102), (400, 0)]
    assert len(assisted.wins) == 1
    assert figures(ada.player, "russian") == (None, None)
    page = text(ada.get("/games"))
    assert "Games 4 Won 75 % Average home 39.3" in page
    assert "Assisted, and counted apart: 1 game, 1 won" in page


def test_a_typed_layout_sets_no_record(ada):
    ada.open_layout("KH / - / - / - / - / - / -\nhome: KC KD QH KS")
    ada.play("KH-F")
    assert figures(ada.player, "yukon") == (None, None)
