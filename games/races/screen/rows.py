"""The screen's lists of names. A hundred rows go out twice a second, so they are stencilled."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.play.result import Measure
from games.races.models import Racer
from games.races.scoresheet import Placing, Scoresheet, Total
from games.site.fragments import Stencil
from games.site.templatetags.yukon import clock
from games.words import ngettext

_LEADERS, _ALL_LEAD = 8, 10
_STEPS, _ON_A_STEP = 3, 4
_COLOURS = 8


class _Row(NamedTuple):
    racer: Racer
    at: int
    """Its place in the list. Bars stay in one order in the markup, so that they can glide."""
    rank: int | str = ""
    figure: int | str = ""
    note: str = ""
    share: int = 0
    mark: str = ""
    was: int | str = ""


class Step(NamedTuple):
    """Of the podium."""

    rank: int
    names: list[str]
    more: int
    figure: str


class Rows:
    def __init__(self, sheet: Scoresheet, shunned: Collection[int]) -> None:
        self._sheet = sheet
        self._shunned, self._names = shunned, dict[int, str]()
        self.playing = [each for each in sheet.placings if each.run.played]

    def name(self, racer: Racer) -> str:
        if racer.pk not in self._names:
            self._names[racer.pk] = self._sheet.name_of(racer, self._shunned)
        return self._names[racer.pk]

    def arrivals(self) -> SafeString:
        return self._html("seat", (_Row(each, at) for at, each in enumerate(self._sheet.seated)))

    @property
    def is_a_crowd(self) -> bool:
        return len(self.playing) > _ALL_LEAD

    def leaders(self) -> SafeString:
        leading = self.playing[:_LEADERS] if self.is_a_crowd else self.playing
        return self._bars("leader", leading)

    def runners(self) -> SafeString:
        """By name, so that everyone stays where they found themselves."""
        by_name = sorted(self.playing, key=lambda each: self.name(each.racer).casefold())
        return self._bars("runner", by_name)

    def table(self) -> SafeString:
        """A race by itself has no points, and goes by its one round."""
        race, table = self._sheet.race, self._sheet.table
        if race.length == 1 and not race.series_id:
            return self._bars("total", self.playing)
        earlier = sorted(table, key=lambda each: each.gained - each.points)
        was = {each.racer.pk: at for at, each in enumerate(earlier)}
        most = max([1, *(each.points for each in table)])
        rows = []
        for at, (rank, racer, points, gained) in enumerate(table):
            note = f"+{gained}" if 0 < gained < points else ""
            mark = "first" if rank == 1 and points else ""
            share = 100 * points // most
            rows.append(_Row(racer, at, rank, points, note, share, mark, was[racer.pk]))
        return self._html("total", rows)

    def podium(self) -> list[Step]:
        """Those who tie share a step. With no winner there is none."""
        sheet = self._sheet
        lines: Iterable[Placing | Total] = self.playing if sheet.winners else ()
        if sheet.race.length > 1:
            lines = sheet.table if sheet.champions else ()
        steps = []
        for rank, group in groupby((it for it in lines if it.rank <= _STEPS), lambda it: it.rank):
            tied = list(group)
            named = tied if len(tied) <= _ON_A_STEP else tied[: _ON_A_STEP - 1]
            names = [self.name(each.racer) for each in named]
            steps.append(Step(rank, names, len(tied) - len(named), _figure(tied[0])))
        return steps

    def _bars(self, kind: str, placings: list[Placing]) -> SafeString:
        rows = (_bar(at, each) for at, each in enumerate(placings))
        return self._html(kind, sorted(rows, key=lambda row: row.racer.pk))

    def _html(self, kind: str, rows: Iterable[_Row]) -> SafeString:
        parts = []
        for row in rows:
            values, pk = row._asdict(), row.racer.pk
            values |= {"racer": self.name(row.racer), "id": f"{kind}-{pk}", "colour": pk % _COLOURS}
            parts.append(_stencil().fill(**values))
        return mark_safe("".join(parts))


@cache
def _stencil() -> Stencil:
    return Stencil("races/screen/row.html", {}, "id", "colour", *_Row._fields)


def _bar(at: int, placing: Placing) -> _Row:
    rank, racer, run = placing
    result = run.result
    mark = "finished" if result.won else "stopped" if run.done else ""
    share = 100 * result.reached // result.measure.value
    return _Row(racer, at, rank if result.reached else "", _figure(placing), share=share, mark=mark)


def _figure(line: Placing | Total) -> str:
    if isinstance(line, Total):
        return ngettext("{count} point", "{count} points", line.points)
    result = line.run.result
    return (
        clock(result.ms) if result.won else _share(get_language(), result.measure, result.reached)
    )


@cache
def _share(language: str, measure: Measure, reached: int) -> str:
    return measure.text(reached)
