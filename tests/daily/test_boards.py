import random
import re

import pytest

from games.accounts.deleting import delete_player
from games.daily import leaderboard as boards
from games.daily import streaks
from games.daily.feeds import LeaderboardFeed
from games.daily.models import Attempt
from games.daily.striking import set_listed
from games.daily.tallies import field_shape, rank_of
from games.players.circles import Circle
from tests.daily.test_ranking import attempt
from tests.golden import WINS
from tests.people import Person, attribute, text
from tests.supply import fill_supply

DAY = 86_400


def names(board):
    return [(row.rank, row.attempt.player.name) for row in board.rows]


def test_the_world_leads_until_a_friend_has_played(daily, clock):
    ada, stranger, friend = attempt("Ada", "AD-F", clock), attempt("Cy", "AD-F", clock, 1), Person()
    ada.arrange_friends(friend)
    assert boards.leaderboard(daily, ada.visitor.circle).scope == "world"
    friend.arrange_daily(name="Ben")
    board = boards.leaderboard(daily, ada.visitor.circle)
    assert (board.scope, names(board)) == ("friends", [(1, "Ada"), (2, "Ben")])
    assert "Cy" in text(ada.get("/daily", board="world"))
    assert boards.leaderboard(daily, stranger.visitor.circle).scope == "world"


def test_ranks_agree_with_plain_counting_across_pages_strikes_and_deletions(
    daily, clock, monkeypatch
):
    monkeypatch.setattr(boards, "PAGE_SIZE", 4)
    chance, win = random.Random(5), WINS["yukon"][1].split()
    people = []
    for n in range(18):
        moves = ["9S-2", "undo"] * chance.randrange(2) + win[: chance.choice([1, 3, 5])]
        people.append(attempt(f"P{n}", " ".join(moves), clock, chance.choice([1, 2])))
    set_listed(Attempt.objects.filter(player__name__in=["P1", "P2", "P3"]), listed=False)
    set_listed(Attempt.objects.filter(player__name__in=["P3", "P4"]), listed=True)
    people[1].play(" ".join(["undo", "redo"]))
    for person in people[2], people[5]:
        delete_player(person.player)

    field = list(Attempt.objects.filter(listed=True))
    keys = sorted((-each.reached, each.moves, each.ms) for each in field)
    expected = {a.pk: 1 + keys.index((-a.reached, a.moves, a.ms)) for a in field}
    assert (len(field), len(set(keys)) < 15) == (15, True), "there are ties to share"
    assert {each.pk: rank_of(each) for each in field} == expected
    pages = [boards.leaderboard(daily, Circle(), page=page) for page in (1, 2, 3, 4)]
    assert {row.attempt.pk: row.rank for page in pages for row in page.rows} == expected
    assert field_shape(daily) == [sum(a.reached == home for a in field) for home in range(74)]


@pytest.mark.parametrize(
    "query", [{"page": "999"}, {"page": "x"}, {"month": "0000-99"}, {"board": "?"}]
)
def test_a_nonsense_query_shows_the_ordinary_page(daily, clock, ada, query):
    attempt("Ada", "AD-F", clock)
    assert "Ada playing" in text(ada.get("/daily", **query))


def test_an_empty_board_offers_an_invitation_and_yesterdays_results(daily, clock, ben):
    attempt("Ada", "AD-F resign", clock)
    clock.shift(DAY)
    page = text(ben.get("/daily"))
    assert "Nobody has played this deal yet. Invite a friend" in page
    assert "Yesterday All results # Rank Player Progress Moves Time 1 Ada" in page
    assert "those who may watch you can replay your game" in page


def test_a_streak_counts_days_in_a_row_with_a_move_and_survives_until_today_ends(ada, clock):
    fill_supply(secret_deals=3)
    for plays in (True, True, True, False, True, True):
        ada.arrange_daily()
        if plays:
            ada.play(str(ada.game.step.position.legal_moves()[0]))
        clock.shift(DAY)
    assert streaks.streak(ada.player, "yukon", ada.visitor.zone) == (2, 3)
    clock.shift(DAY)
    assert streaks.streak(ada.player, "yukon", ada.visitor.zone) == (0, 3)


def test_a_past_daily_is_reached_from_the_calendar_and_played_unranked(daily, clock, ada):
    assert ada.get("/daily/yukon/2030-03-11").status_code == 404, "tomorrow cannot be reached"
    fill_supply()
    clock.shift(DAY / 2 + 60)
    assert "/daily/yukon/2030-03-10" in attribute(ada.get("/daily"), "href")
    assert "743" not in text(ada.get("/daily/yukon/2030-03-10"))
    clock.shift(13 * 3600)
    assert "/yukon/743" in attribute(ada.get("/daily/yukon/2030-03-10"), "href")
    ada.arrange_deal("/yukon/743")
    ada.play("AD-F")
    assert not Attempt.objects.exists()


def test_the_result_to_paste_has_the_games_shape_and_no_card(daily, clock):
    person = attempt("Ada", " ".join(WINS["yukon"][1].split()[:20]) + " resign", clock, 65)
    pasted = person.get("/daily").text.partition('id="result-text"')[2].partition("</p")[0]
    assert pasted.partition(">")[2].splitlines() == [
        "Daily Yukon, 10 March",
        "▁▂▂▃▃▃▃▃▃▃▃▃",
        "18% · 20 moves · 1:05",
        "http://testserver/daily/yukon",
    ]


def test_a_crowd_gets_the_boards_that_each_would_get_alone_from_no_more_queries(
    daily, clock, django_assert_max_num_queries, monkeypatch
):
    monkeypatch.setattr(boards, "PAGE_SIZE", 2)
    win = WINS["yukon"][1].split()
    people = [attempt(f"<P{n}>", " ".join(win[: 2 * n + 1]), clock) for n in range(10)]
    people[0].arrange_friends(people[9])
    feeds = [LeaderboardFeed.open(each.cookies, str(daily.pk), "auto", "1") for each in people]
    alone = [feed.snapshot().html for feed in feeds]
    with django_assert_max_num_queries(8):
        together = LeaderboardFeed.snapshots(feeds)
    assert [each.html for each in together] == alone
    own = [
        re.search(r'class="own"><td class="rank">(\d+).*?<bdi>(.*?)<', h).groups() for h in alone
    ]
    ranks = {each.player.name: str(rank_of(each)) for each in Attempt.objects.all()}
    assert own[:2] == [("2", "&lt;P0&gt;"), (ranks["<P1>"], "&lt;P1&gt;")]
    assert f"You are <b>number {ranks['<P1>']}</b> of 10" in alone[1]


@pytest.mark.parametrize(
    ("audience", "for_friend", "for_stranger"),
    [("link", True, True), ("friends", True, False), ("nobody", False, False)],
)
def test_a_past_ranked_game_is_linked_and_replayed_only_for_its_audience(
    daily, clock, ben, audience, for_friend, for_stranger
):
    ada = attempt("Ada", "AD-F resign", clock)
    ada.arrange_friends(ben)
    ada.post("/me/audience", audience=audience)
    clock.shift(2 * DAY)
    for viewer, may in ((ben, for_friend), (Person(), for_stranger)):
        board = viewer.get(daily.get_absolute_url(), board="world")
        assert ("1 Ada" in text(board), ada.address in board.text) == (True, may)
        for address in (ada.address, f"{ada.address}/record"):
            assert viewer.get(address).status_code == (200 if may else 403)


def test_a_blocked_player_keeps_their_rank_with_no_name_or_game(daily, clock, ben):
    ada = attempt("Ada", "AD-F resign", clock)
    ben.arrange(f"{ada.player.get_absolute_url()}/block")
    clock.shift(DAY)
    board = ben.get(daily.get_absolute_url())
    assert ("1 A blocked player" in text(board), "Ada" in text(board)) == (True, False)
    assert (ada.address in board.text, ben.get(ada.address).status_code) == (False, 403)


def test_a_row_shows_its_players_picture_as_it_is_now(daily, clock):
    ada, ben = attempt("Ada", "AD-F", clock), attempt("Ben", "AD-F", clock, 1)
    for picture, shown in [("owl", ["owl"]), ("fox", ["fox"]), ("no_picture", [])]:
        ada.post("/me/preferences", only="picture", picture=picture)
        assert re.findall(r"img/players/(\w+)", ben.get("/daily").content.decode()) == shown
