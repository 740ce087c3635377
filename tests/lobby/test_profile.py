from games.lobby.statistics import Figures, Played, figures
from games.play.old_games import AllGames
from games.play.starting import mark_assisted
from games.rules import deal
from tests.golden import WINS
from tests.people import text

WIN = WINS["yukon"][1]
LAST_CARD = "KH / - / - / - / - / - / -\nhome: KC KD QH KS"


def test_figures_count_every_game_and_records_only_those_with_no_help(ada, clock):
    def game(moves, seconds=0, assisted=False):
        clock.shift(1)
        ada.arrange_deal("/yukon/743")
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

    own = figures(AllGames(ada.player), "yukon")
    moves = len(WIN.split())
    assert own.latest == (73, 73, 1, 73, 73)
    assert (own.win_percent, own.streaks, own.average_percent) == (80, (2, 2), 80)
    assert (own.moves, own.ms) == ((moves, moves + 2), (50_000, 100_000))
    assert [(x, y) for x, y, _ in own.trend] == [(0, 0), (100, 0), (200, 103), (300, 0), (400, 0)]
    assert figures(AllGames(ada.player), "russian") is None
    page = text(ada.get("/games"))
    assert "Games 5 Won 80 % Average progress 80 %" in page
    assert "1 of these games had help. Over 3 wins with no help" in page


def test_a_typed_layout_sets_no_record(ada):
    ada.open_layout(LAST_CARD)
    ada.play("KH-F")
    assert figures(AllGames(ada.player), "yukon").moves is None


def test_a_game_that_only_waits_for_finish_is_no_loss(ada, clock):
    ada.arrange_deal("/yukon/743")
    ada.play(WIN.rpartition(" ")[0])
    clock.shift(1)
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert figures(AllGames(ada.player), "yukon") is None
    assert "Deal 743 Finish" in text(ada.get("/games"))


def test_a_player_whose_wins_all_had_help_has_figures(ada):
    ada.open_layout(LAST_CARD)
    mark_assisted(ada.game)
    ada.play("KH-F")
    assert "Games 1 Won 100 %" in text(ada.get("/games"))


def test_one_win_in_eight_is_thirteen_percent():
    games = [Played(progress, 1, 1, False, True) for progress in (73, *[0] * 7)]
    assert Figures().after(games).win_percent == 13


def test_a_layout_with_no_move_is_listed_because_no_link_gives_it_again(ada):
    ada.open_layout(LAST_CARD)
    assert "Your own layout Finish" in text(ada.get("/games"))


def test_old_games_are_read_once_until_one_of_them_changes(ada, clock):
    def look():
        def add(so_far, games):
            rows = list(games.order_by("touched_at").values_list("deal__number", "assisted"))
            read.extend(number for number, _ in rows)
            return so_far + rows

        read = []
        everything = AllGames(ada.player).summed("all", [], add)
        read_now = "".join(read)
        assert everything == add([], ada.player.games)
        return read_now

    games = []
    for number in (1, 2, 3):
        ada.arrange_deal(f"/yukon/{number}")
        ada.play(str(deal("yukon", number).legal_moves()[0]))
        games.append(ada.game)
        clock.shift(10 * 86_400)
        assert look() == ["1", "12", "23"][number - 1]
    assert look() == "3", "the latest may still be in hand"
    mark_assisted(games[0])
    assert [look(), look()] == ["123", "3"]
    ada.open(games[0].get_absolute_url())
    ada.play("undo")
    assert [look(), look()] == ["231", "1"]
