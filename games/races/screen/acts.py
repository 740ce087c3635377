"""What is on the screen. It follows from stored times, so a reload or a restart loses no place."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from games.play.models import Game
from games.players.circles import Circle
from games.races.models import Race, Racer
from games.races.scoresheet import Placing, Scoresheet

# In seconds. A result, the longest replay and a good look at the table fit into a pause.
RESULT, LONGEST_REPLAY, A_LOOK = 3, 26, 20
_A_MOVE, _AROUND_THE_MOVES = 0.7, 6
_ON_THE_PODIUM = 3


class Act(NamedTuple):
    name: str
    """One of gathering, countdown, running, result, replay, table and podium."""
    left: float | None = None
    """Seconds, unless it waits for someone."""
    length: float = 0


class Programme:
    """A room sees the screen, so its viewer's friendships open nothing. Their blocks still hold."""

    def __init__(self, sheet: Scoresheet, shunned: Collection[int]) -> None:
        self.sheet, self._room = sheet, Circle(shunned=frozenset(shunned))
        self._since = (timezone.now() - sheet.round.ends_at).total_seconds() if sheet.round else 0

    @cached_property
    def act(self) -> Act:
        sheet = self.sheet
        if sheet.state not in ("pause", "over"):
            return Act(sheet.state, sheet.seconds_left)
        if self._since < RESULT:
            return Act("result", RESULT - self._since)
        if self._since_the_replay < 0:
            return Act("replay", -self._since_the_replay, self._replay_length)
        if sheet.state == "pause":
            return Act("table", sheet.seconds_left)
        turns, into = divmod(self._since_the_replay, A_LOOK)
        all_on_the_podium = len(sheet.table) <= _ON_THE_PODIUM and not sheet.race.series_id
        name = "table" if turns % 2 and not all_on_the_podium else "podium"
        return Act(name, A_LOOK - into)

    @cached_property
    def replayed(self) -> Placing | None:
        """The best game of the round that anyone with its link may watch."""
        return next(filter(self._may_be_shown, self.sheet.placings), None)

    @cached_property
    def game(self) -> Game | None:
        return self.replayed and self.replayed.run.game

    @cached_property
    def rematch(self) -> Race | None:
        """Once it is time to go on to it: at its countdown, or after the podium.

        One that a game night's guests hold without its host needs both.
        """
        race, again = self.sheet.race, self.sheet.race.rematch
        if again is None:
            return None
        honoured = self.sheet.state == "over" and self._since_the_replay >= A_LOOK
        if race.is_a_night and again.host_id != race.host_id:
            return again if again.begun and honoured else None
        return again if again.begun or (honoured and self.sheet.rematch_gathers) else None

    @property
    def _since_the_replay(self) -> float:
        return self._since - RESULT - self._replay_length

    @property
    def _replay_length(self) -> float:
        if self.game is None:
            return 0
        return min(LONGEST_REPLAY, _AROUND_THE_MOVES + _A_MOVE * self.game.version)

    def _may_be_shown(self, placing: Placing) -> bool:
        _, racer, run = placing
        if racer.player is None or racer.gone == Racer.Gone.REMOVED:
            return False
        return bool(run.game_id and run.result.reached) and self._room.may_watch(racer.player)
