"""What a club's page shows. Its cost hardly grows with the club, as it names only so many."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Prefetch

from games.clubs.models import Club, Week, Win
from games.clubs.nights import next_night, past_nights
from games.clubs.points import Counted, Row, points_for, results_of, table_of
from games.clubs.racing import gathering_race
from games.clubs.seasons import season_of, years_of
from games.clubs.weeks import A_WEEK, this_week
from games.daily.models import Attempt
from games.play.playing_now import some_at_play
from games.play.result import ranks_of
from games.players.circles import Circle
from games.players.models import Player
from games.players.presence import online
from games.players.visitors import Visitor
from games.races.scoresheet import Scoresheet
from games.site.dates import day_and_month
from games.words import gettext

TABLE_ROWS, BOARD_ROWS, NAMES_ONLINE, PAST_WEEKS, SHARED_ROWS, SEASON_ROWS = 20, 10, 12, 4, 5, 5


class Name(NamedTuple):
    """Everyone sees the same ranks, so a blocked member keeps a row, with no name."""

    text: str
    url: str = ""
    own: bool = False
    picture: str = ""


class Placed(NamedTuple):
    rank: int
    name: Name
    attempt: Attempt
    points: int
    linked: bool
    """Whether the viewer may be told the game's address."""


def name_of(player: Player | None, circle: Circle) -> Name:
    if player is None:
        return Name(gettext("A player who has left"))
    if player.pk in circle.shunned:
        return Name(gettext("A blocked player"))
    return Name(player.name, player.get_absolute_url(), player.pk == circle.me, player.picture)


def home_context(club: Club, visitor: Visitor, *, whole: bool = False) -> dict[str, Any]:
    """With `whole`, no list is cut short."""
    circle, today = visitor.circle, visitor.today
    week = this_week(club, today)
    coming = club.weeks.filter(monday=week.monday + A_WEEK).first() or club
    members = list(club.members.values_list("player", flat=True))
    todays = Attempt.objects.filter(daily__variant=week.variant, daily__day=today)
    here = online([pk for pk in members if pk in circle.friends])
    return {
        "club": club,
        "week": week,
        "today": today,
        "zone": visitor.zone,
        "next_variant": coming.rules if coming.variant != week.variant else None,
        "whole": whole,
        "last_week": club.weeks.filter(monday=week.monday - A_WEEK).first(),
        "size": len(members),
        "mine": todays.select_related("game").filter(player=circle.me).first(),
        "online": list(here.order_by("name_key")[: None if whole else NAMES_ONLINE]),
        "online_count": here.count(),
        "playing": some_at_play(circle, members),
        "race": gathering_race(club, visitor) if club.race_id else None,
        **_night(club, circle),
        **_board(results_of(club, todays.filter(listed=True)), circle, whole),
        **week_context(week, circle, whole),
        **_past(club, circle, whole),
        **_seasons(club, circle),
    }


def _night(club: Club, circle: Circle) -> dict[str, Any]:
    race = next_night(club)
    seated = list(race.seated.values_list("player", flat=True)) if race else []
    return {"night": race, "night_size": len(seated), "night_mine": circle.me in seated}


def night_winners(club: Club, circle: Circle, *, whole: bool) -> dict[str, Any]:
    """It reads each night's runs, so the page's frames leave it out."""
    sheets = list(map(Scoresheet, past_nights(club, None if whole else PAST_WEEKS + 1)))
    nights = [
        (sheet, [sheet.name_of(line.racer, circle.shunned) for line in sheet.champions])
        for sheet in sheets[: None if whole else PAST_WEEKS]
    ]
    won = [(sheet, names) for sheet, names in nights if names]
    return {
        "past_nights": won,
        "past_nights_are_cut": len(nights) < len(sheets),
        "may_plan": club.founder_id == circle.me,
        "is_weekly": club.founder_id == circle.me and hasattr(club, "weekly_night"),
    }


def _board(results: list[Counted], circle: Circle, whole: bool) -> dict[str, Any]:
    by_order = ranks_of(each.order for each in results)
    ranks = sorted((by_order[each.order], each.attempt_pk) for each in results)
    own = {each.attempt_pk for each in results if each.member_pk == circle.me}
    shown = [each for n, each in enumerate(ranks) if whole or n < BOARD_ROWS or each[1] in own]
    attempts = Attempt.objects.select_related("player", "game", "daily__deal")
    found = attempts.in_bulk([pk for _, pk in shown])
    board = [
        Placed(
            rank,
            name_of(attempt.player, circle),
            attempt,
            points_for(rank) if attempt.reached else 0,
            circle.may_find(attempt.player),
        )
        for rank, pk in shown
        if (attempt := found.get(pk))
    ]
    return {"board": board, "board_is_cut": len(shown) < len(ranks)}


def week_context(week: Week, circle: Circle, whole: bool) -> dict[str, Any]:
    lines = table_of(week)
    shown = lines if whole else _leaders(lines, TABLE_ROWS, circle)
    table = list(_named(shown, circle))
    # It tells no card and no count of moves.
    text = [gettext("{club}, week of {day}", club=week.club.name, day=day_and_month(week.monday))]
    text += [f"{line.rank}. {name.text}: {line.total}" for name, line in table[:SHARED_ROWS]]
    return {"table": table, "table_is_cut": len(shown) < len(lines), "week_text": "\n".join(text)}


def season_context(club: Club, year: int, circle: Circle, whole: bool) -> dict[str, Any]:
    season = season_of(club, year)
    shown = season.rows if whole else _leaders(season.rows, SEASON_ROWS, circle)
    return {
        "season": season,
        "season_table": list(_named(shown, circle)),
        "champion_year": year,
        "champions": [name for name, _ in _named(season.champions, circle)],
    }


def _seasons(club: Club, circle: Circle) -> dict[str, Any]:
    """The latest, and the champion of the one before until this has its own."""
    years = years_of(club)
    context = season_context(club, years[0], circle, whole=False) if years else {}
    if len(years) > 1 and not context["champions"]:
        champions = _named(season_of(club, years[1]).champions, circle)
        context |= {"champion_year": years[1], "champions": [name for name, _ in champions]}
    return context


def _leaders(lines: list[Row], most: int, circle: Circle) -> list[Row]:
    """And the viewer."""
    return [line for n, line in enumerate(lines) if n < most or line.player_pk == circle.me]


def _named(lines: list[Row], circle: Circle) -> Iterable[tuple[Name, Row]]:
    players = Player.objects.only("name", "public_id", "preferences").in_bulk(
        [each.player_pk for each in lines]
    )
    return ((name_of(players.get(line.player_pk), circle), line) for line in lines)


def _past(club: Club, circle: Circle, whole: bool) -> dict[str, Any]:
    wins = Prefetch("wins", Win.objects.select_related("player").order_by("pk"))
    closed = club.weeks.filter(pk__in=Win.objects.filter(week__club=club).values("week"))
    closed = closed.order_by("-monday").prefetch_related(wins)
    weeks = list(closed[: None if whole else PAST_WEEKS + 1])
    past = [
        (week, [name_of(win.player, circle) for win in week.wins.all()], week.wins.all()[0].points)
        for week in weeks[: None if whole else PAST_WEEKS]
    ]
    return {"past": past, "past_is_cut": len(past) < len(weeks)}
