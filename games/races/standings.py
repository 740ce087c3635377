"""A race as one viewer sees it."""

from typing import Any, NamedTuple

from games.players.names import COMPUTER_LEVELS
from games.players.visitors import Visitor
from games.races.ending import may_race_again, only_computers_play
from games.races.models import FEWEST_RACERS, MOST_RACERS, Race, Racer
from games.races.pairing import seconds_until_offer
from games.races.places import is_settled, place_of, series_wins
from games.races.seating import may_remove
from games.supply.shelves import grade_of
from games.words import gettext


class Standing(NamedTuple):
    rank: int
    racer: Racer
    name: str
    own: bool
    linked: bool
    """Whether the viewer may be told the game's address."""
    removable: bool
    wins: int
    """In this race and those that it is a rematch of."""


def race_context(race: Race, visitor: Visitor) -> dict[str, Any]:
    racers = list(race.racers.select_related("player", "game__deal"))
    circle, state = visitor.circle, race.state
    mine = next((racer for racer in racers if circle.me and racer.player_id == circle.me), None)

    def standing(racer: Racer) -> Standing:
        player = racer.player
        invited = player and (mine or race.open_boards) and circle.may_watch(player)
        public = player and (player.computer_level or circle.may_find(player))
        return Standing(
            place_of(racer, racers),
            racer,
            gettext("A blocked player")
            if racer.player_id in circle.shunned
            else _name(racer, racers),
            own=racer == mine,
            linked=bool(invited or public),
            removable=mine is not None and may_remove(mine, racer, racers),
            wins=series_wins(racer, racers),
        )

    seats = [standing(racer) for racer in racers]
    standings = sorted(seats, key=lambda each: each.rank)
    pairing = mine and race.waiting_until and len(racers) == 1
    offer_in = seconds_until_offer(race) if pairing else 0
    return {
        "race": race,
        "viewer": visitor,
        "state": state,
        "ms_left": round(1000 * (race.seconds_left or 0)),
        "lasts": min(filter(None, (race.seconds_left, offer_in)), default=None),
        "seats": seats,
        "standings": standings,
        "winners": [s for s in standings if s.rank == 1 and _has_a_place(s.racer)],
        "series": any(racer.earlier_wins for racer in racers),
        "mine": mine,
        "hosting": mine and mine == racers[0],
        "full": len(racers) >= MOST_RACERS,
        "awaits_deal": len(racers) >= FEWEST_RACERS and all(racer.ready for racer in racers),
        "dealt_grade": grade_of(race.deal) if race.grade and race.deal else None,
        "pairing": pairing,
        "offers_computer": pairing and not offer_in,
        "computer_levels": COMPUTER_LEVELS,
        "may_skip": mine and state == "running" and only_computers_play(racers),
        "may_race_again": mine and race.deal and may_race_again(mine, racers),
    }


def _has_a_place(racer: Racer) -> bool:
    return racer.result.reached > 0 and is_settled(racer)


def _name(racer: Racer, racers: list[Racer]) -> str:
    """Racers who share a name are numbered."""
    if racer.player is None:
        return gettext("A player who has left")
    twins = [
        each for each in racers if each.player and each.player.name_key == racer.player.name_key
    ]
    name = racer.player.shown_name
    return f"{name} ({twins.index(racer) + 1})" if len(twins) > 1 else name
