"""Who is watching a topic. Each process tells the others of its own sockets; nothing is stored."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from games.live.feeds import Feed, Watcher

NAMES_SHOWN = 5


class Roster(NamedTuple):
    size: int
    named: list[Watcher]

    @classmethod
    def of(cls, feeds: Iterable[Feed]) -> "Roster":
        watchers = {feed.watcher.key: feed.watcher for feed in feeds if feed.watcher}
        return cls(len(watchers), _first_named(watchers.values()))

    def names(self, hidden: frozenset[str]) -> tuple[str, ...]:
        return tuple(name for key, name in self.named if key not in hidden)


class Crowd:
    def __init__(self) -> None:
        self._rosters: dict[str, tuple[Roster, float]] = {}

    def hear(self, process: str, roster: Roster) -> bool:
        """Take in one process's roster. True if that process is new to this crowd."""
        new = self._rosters.pop(process, None) is None
        if roster.size:
            self._rosters[process] = roster, time.monotonic()
        return new

    def forget_silent(self, seconds: float) -> bool:
        """Drop processes that stopped reporting, as a killed one does. True if there were any."""
        cutoff, before = time.monotonic() - seconds, len(self._rosters)
        self._rosters = {key: heard for key, heard in self._rosters.items() if heard[1] >= cutoff}
        return len(self._rosters) < before

    @property
    def everyone(self) -> Roster:
        rosters = [roster for roster, _ in self._rosters.values()]
        named = _first_named(watcher for roster in rosters for watcher in roster.named)
        return Roster(sum(roster.size for roster in rosters), named)


def _first_named(watchers: Iterable[Watcher]) -> list[Watcher]:
    return sorted((each for each in watchers if each.name), key=lambda w: w.name)[:NAMES_SHOWN]
