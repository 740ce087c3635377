"""Five people in three time zones play a week. Every figure here was worked out beforehand."""

import re

from games.clubs.weeks import catch_up_all
from games.daily.streaks import streak
from tests.clubs.founding import found_club
from tests.daily.days import golden_days, local, opening
from tests.people import Person, news, text
from tests.simulation.pages import part, rows

# Where and at what hour each plays. In Los Angeles, summer time begins on the Sunday.
HABITS = {
    "Ada": ("Pacific/Auckland", 8),
    "Ben": ("Pacific/Auckland", 22),
    "Cy": ("Europe/Berlin", 12),
    "Di": ("Europe/Berlin", 19),
    "Ed": ("America/Los_Angeles", 18),
}
MOVES = {"4%": opening(3), "7%": opening(5), "8%": opening(6), "10%": opening(9)}
MOVES |= {"11%": opening(11), "1%": opening(1), "0%": "9S-2"}
# From Monday 4 March: each day's board. A star is a move undone, which costs two.
BOARDS = [
    "1 Ada 11%, 2 Ben 10%, 3 Cy 8%, 4 Di 7%, 5 Ed 4%",
    "1 Ed 11%, 2 Di 10%, 3 Ada 7%, 3 Ben 7%",
    "1 Ben 8%, 2 Ada 8%*, 3 Cy 4%, 4 Ed 1%",
    "1 Di 11%, 2 Cy 10%, 3 Ben 1%, 4 Ed 0%",
    "1 Cy 11%, 2 Ed 10%, 3 Di 8%, 4 Ada 4%",
    "1 Ed 11%, 2 Ada 10%, 3 Cy 7%, 4 Ben 4%, 5 Di 1%",
    "1 Ben 11%, 2 Ed 10%, 3 Di 4%, 4 Ada 1%",
]
WEEK = [
    ("1", "Ed", "4", "10", "5", "", "8", "10", "8", "41"),
    ("2", "Ben", "8", "6", "10", "6", "", "5", "10", "40"),
    ("3", "Ada", "10", "6", "8", "", "5", "8", "5", "37"),
    ("4", "Cy", "6", "", "6", "8", "10", "6", "", "36"),
    ("5", "Di", "5", "8", "", "10", "6", "4", "6", "35"),
]
STREAKS = {"Ada": (3, 3), "Ben": (2, 4), "Cy": (0, 4), "Di": (4, 4), "Ed": (7, 7)}


def test_every_table_comes_out_as_on_paper(db, clock, committing):
    golden_days(*range(4, 12))
    clock.move_to(local("Pacific/Auckland", 4, 7), tick=False)
    people = {name: Person(name).travel_to(zone) for name, (zone, _) in HABITS.items()}
    address = found_club(*people.values()).get_absolute_url()
    results = [re.findall(r"(\d) (\w+) (\d+%)(\*?)", board) for board in BOARDS]
    plays = [
        (
            local(HABITS[name][0], day, HABITS[name][1]),
            name,
            "9S-2 undo " * len(star) + MOVES[share],
        )
        for day, board in enumerate(results, 4)
        for _, name, share, star in board
    ]
    for when, name, moves in sorted(plays):
        clock.move_to(when, tick=False)
        catch_up_all()
        people[name].arrange_daily()
        people[name].play(f"{moves} resign")

    def table(name, section, **query):
        return rows(
            part(people[name].get(address, **query).text, f'id="club-{section}"', "</section>")
        )

    # It is Sunday evening for Ed, and Monday for the others.
    assert (table("Ed", "week"), table("Ada", "week"), table("Cy", "season")) == (WEEK, [], [])
    assert table("Ed", "today")[1] == ("2", "Ed", "10%", "9", "0:00", "8")
    assert table("Cy", "today") == []
    assert {n: streak(p.player, "yukon", p.visitor.zone) for n, p in people.items()} == STREAKS
    assert "closes once Sunday is over" in text(people["Ada"].get(address, week="2030-03-04"))

    clock.move_to(local("America/Los_Angeles", 11, 0), tick=False)
    catch_up_all()
    for name, person in people.items():
        assert table(name, "week", week="2030-03-04") == WEEK
        assert table(name, "season") == [(*line[:2], line[-1]) for line in WEEK]
        assert news(person)[0] == "Ed won the week in The Does, with a total of 41."
    for day, board in enumerate(results, 4):
        page = people["Di"].get(f"/daily/yukon/2030-03-{day:02}", board="world").text
        shown = rows(part(page, 'id="leaderboard"', "</section>"))
        assert [row[:3] for row in shown] == [each[:3] for each in board]
