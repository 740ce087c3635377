"""A race as one viewer sees it. A phone gets the leaders and its player's neighbours."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.utils import timezone

from games.players.circles import Circle
from games.players.names import COMPUTER_LEVELS
from games.races.models import A_FEW, FEWEST_RACERS, MOST_COMPUTERS, MOST_RACERS, Racer, Run
from games.races.pairing import seconds_until_offer
from games.races.places import ordinal
from games.races.rematches import may_race_again
from games.races.scoresheet import Placing, Scoresheet, Total
from games.words import gettext

_LEADERS, _RIVALS = 3, 3


class Row(NamedTuple):
    line: Any
    """A `Placing`, a `Total` or a `Racer`."""
    racer: Racer
    name: str
    own: bool
    known: bool
    """Whether the name is its player's, and so may lead to their profile."""
    linked: bool
    """Whether the viewer may be told the game's address."""
    after_a_gap: bool = False

    @property
    def short_name(self) -> str:
        """Beside its icon, a computer needs only its level."""
        level = self.racer.level
        return gettext(COMPUTER_LEVELS[level]) if level and self.known else self.name


class Standings:
    def __init__(self, sheet: Scoresheet, circle: Circle, *, whole: bool = False) -> None:
        self.sheet, self.race, self.state = sheet, sheet.race, sheet.state
        self.whole, self._circle = whole, circle

    @property
    def context(self) -> dict[str, Any]:
        return {"race": self.race, "state": self.state, "sheet": self.sheet, "view": self}

    @property
    def lasts(self) -> float | None:
        """Seconds until time alone changes what the race's page shows."""
        waits = self.sheet.seconds_left, self._offer_in, self._vacant_in
        return min((each for each in waits if each and each > 0), default=None)

    @property
    def ms_left(self) -> int:
        return round(1000 * (self.sheet.seconds_left or 0))

    # The viewer

    @cached_property
    def mine(self) -> Racer | None:
        racer = self.sheet.racer_of.get(self._circle.me)
        return racer if racer and not racer.gone else None

    @cached_property
    def placing(self) -> Placing | None:
        return self.sheet.placing_of.get(self._circle.me)

    @property
    def run(self) -> Run | None:
        return self.placing.run if self.placing and self.mine else None

    @property
    def is_playing(self) -> bool:
        return self.state == "running" and self.run is not None and not self.run.done

    @property
    def place(self) -> str:
        return ordinal(self.placing.rank) if self.placing else ""

    @property
    def hosting(self) -> bool:
        return self._circle.me is not None and self.race.host_id == self._circle.me

    # Who is named

    @property
    def seats(self) -> list[Row]:
        """Of a crowd: the first to come, the viewer, and the latest."""
        seated = self.sheet.seated
        latest = len(seated) - A_FEW + 2
        return [
            self.row(racer)
            for n, racer in enumerate(seated)
            if self.whole or len(seated) <= A_FEW or n == 0 or n >= latest or racer == self.mine
        ]

    @property
    def placings(self) -> list[Row]:
        return self._near(self.sheet.placings)

    @property
    def table(self) -> list[Row]:
        return self._near(self.sheet.table)

    @property
    def is_cut(self) -> bool:
        return not self.whole and len(self.sheet.racers) > A_FEW

    @property
    def winners(self) -> list[Row]:
        return list(map(self.row, self.sheet.winners))

    @property
    def champions(self) -> list[Row]:
        return list(map(self.row, self.sheet.champions))

    @property
    def is_a_crowd(self) -> bool:
        return len(self.sheet.runs) > _RIVALS + 1

    @property
    def rivals(self) -> list[Row]:
        """A few keep their order. Of a crowd: the leader, and those just ahead and behind."""
        others = [each for each in self.sheet.placings if each is not self.placing]
        if not self.is_a_crowd:
            return [self.row(each) for each in sorted(others, key=lambda it: it.racer.pk)]
        at = self.sheet.placings.index(self.placing) if self.placing else 0
        at = min(max(at, _RIVALS - 1), len(others) - 1)
        return [self.row(others[n]) for n in (0, at - 1, at)]

    def row(self, line: Placing | Total | Racer, *, after_a_gap: bool = False) -> Row:
        racer, circle = line if isinstance(line, Racer) else line.racer, self._circle
        player, removed = racer.player, racer.gone == Racer.Gone.REMOVED
        known = bool(player and not (removed or player.banned or player.pk in circle.shunned))
        invited = player and (self.mine or self.race.open_boards) and circle.may_watch(player)
        public = player and (player.computer_level or circle.may_find(player))
        name, linked = self.sheet.name_of(racer, circle.shunned), bool(invited or public)
        return Row(line, racer, name, self._is_own(racer), known, known and linked, after_a_gap)

    def _near(self, lines: Sequence[Placing | Total]) -> list[Row]:
        own = next((n for n, line in enumerate(lines) if self._is_own(line.racer)), 0)
        shown = [*range(len(lines) if self.whole else min(A_FEW, len(lines)))]
        if not self.whole and len(lines) > A_FEW and own >= A_FEW - 1:
            shown = [*range(_LEADERS), *range(own - 2, min(own + 3, len(lines)))]
        return [self.row(lines[n], after_a_gap=n > 0 and n - 1 not in shown) for n in shown]

    def _is_own(self, racer: Racer) -> bool:
        return self._circle.me is not None and racer.player_id == self._circle.me

    # What can be done

    @property
    def full(self) -> bool:
        return len(self.sheet.seated) >= MOST_RACERS

    @property
    def is_barred(self) -> bool:
        return not self.mine and bool(self._circle.me) and self._circle.me in self.sheet.barred

    @property
    def may_join(self) -> bool:
        closed = self.state == "over" or (self.race.paired and self.state != "gathering")
        return not (self.mine or self.full or closed or self.is_barred)

    @property
    def may_leave(self) -> bool:
        """While there is a round to come, to which they would be called."""
        between = self.state != "countdown" and not self.is_playing
        return bool(self.mine) and self.race.begun < self.race.length and between

    @property
    def is_to_come(self) -> bool:
        """Whether it waits for its hour."""
        return bool(self.race.hour and not self.race.begun and timezone.now() < self.race.hour)

    @property
    def has_enough(self) -> bool:
        return len(self.sheet.seated) >= FEWEST_RACERS

    @property
    def awaits_deal(self) -> bool:
        """Whether the next round is overdue."""
        calls_at = self.sheet.calls_at
        enough = self.has_enough or self.race.begun > 0
        return enough and calls_at is not None and self.race.is_due(calls_at)

    @property
    def may_take_over(self) -> bool:
        return self._vacant_in is not None and self._vacant_in <= 0

    @cached_property
    def _vacant_in(self) -> float | None:
        moment = self.sheet.vacant_from if self.mine and not self.hosting else None
        return (moment - timezone.now()).total_seconds() if moment else None

    @property
    def pairing(self) -> bool:
        return bool(self.mine and self.race.waiting_until and len(self.sheet.seated) == 1)

    @property
    def _offer_in(self) -> float:
        return seconds_until_offer(self.race) if self.pairing else 0

    @property
    def offers_computer(self) -> bool:
        seated = self.sheet.seated
        room = len(seated) < A_FEW and sum(racer.level > 0 for racer in seated) < MOST_COMPUTERS
        return self.hosting and self.state == "gathering" and room and not self._offer_in

    @property
    def may_skip(self) -> bool:
        return bool(self.mine) and self.state == "running" and self.sheet.only_computers_play

    @property
    def may_race_again(self) -> bool:
        return bool(self.mine) and may_race_again(self.race, self.run, self.sheet.runs)
