"""How a race stands for one viewer, on its page and beside a racer's board."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from games.players.visitors import Visitor
from games.races.models import FEWEST_RACERS, MOST_RACERS, Race, Racer
from games.races.seating import may_remove


class Standing(NamedTuple):
    rank: int
    racer: Racer
    name: str
    own: bool
    linked: bool
    """Whether the viewer may be told the game's address."""
    removable: bool

    @property
    def home(self) -> int:
        return self.racer.result[0]

    @property
    def ms(self) -> int:
        return self.racer.result[1]


def race_context(race: Race, visitor: Visitor) -> dict[str, Any]:
    racers = list(race.racers.select_related("player", "game__deal"))
    circle, state = visitor.circle, race.state
    mine = next((racer for racer in racers if circle.me and racer.player_id == circle.me), None)

    def standing(racer: Racer) -> Standing:
        player = racer.player
        invited = player and (mine or race.open_boards) and circle.may_watch(player)
        linked = bool(invited or (player and circle.may_find(player)))
        removable = mine is not None and may_remove(mine, racer, racers)
        return Standing(
            place_of(racer, racers), racer, _name(racer, racers), racer == mine, linked, removable
        )

    seats = [standing(racer) for racer in racers]
    standings = sorted(seats, key=lambda each: each.rank)
    return {
        "race": race,
        "state": state,
        "ms_left": round(1000 * (race.seconds_left or 0)),
        "seats": seats,
        "standings": standings,
        "winners": [each for each in standings if each.rank == 1 and each.home],
        "mine": mine,
        "full": len(racers) >= MOST_RACERS,
        "awaits_deal": len(racers) >= FEWEST_RACERS and all(racer.ready for racer in racers),
    }


def place_of(racer: Racer, racers: Iterable[Racer]) -> int:
    return 1 + sum(_order(other) < _order(racer) for other in racers)


def _order(racer: Racer) -> tuple[int, int]:
    """The first to finish; otherwise most cards home, and whoever had them first, to the second."""
    home, ms = racer.result
    return -home, ms // 1000


def _name(racer: Racer, racers: list[Racer]) -> str:
    """Racers who share a name are numbered."""
    if racer.player is None:
        return "A player who has left"
    twins = [
        each for each in racers if each.player and each.player.name_key == racer.player.name_key
    ]
    return (
        f"{racer.player.name} ({twins.index(racer) + 1})" if len(twins) > 1 else racer.player.name
    )
