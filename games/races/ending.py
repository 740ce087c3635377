"""Ending a round, or one racer's part in it."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.notices.sending import put_away
from games.play.models import MILLISECOND, Game
from games.play.timekeeping import call_time, cut_short
from games.races.models import Race, Racer, Round, Run
from games.races.summons import summonses

GRACES = _TO_COME, _TO_MOVE = timedelta(seconds=30), timedelta(minutes=2)
"""From the start: how long those who are done wait for a racer to come, and for a first move."""


def end_if_decided(race: Race) -> None:
    """Once no person is left playing. Inside `changing`.

    Computers play on in their own time, unless every person has finished ahead of them.
    """
    latest = race.round
    if latest is None or not race.in_a_round or not only_computers_play(runs := latest.all_runs()):
        return
    ends = timezone.now()
    if any(run.resigned for run in runs if not run.script):
        ends = max([ends, *(_last_move(run) for run in runs if run.script and not run.done)])
    end_round(latest, ends)


def end_round(ending: Round, when: datetime) -> None:
    """Inside `changing`. The rest of a computer's moves count at once."""
    ending.deal.sealed_until = min(ending.ends_at, max(when, ending.starts_at))
    call_time(ending.deal, ending.ends_at)
    put_away(summonses(ending.race))


def call_time_again(race: Race) -> None:
    """For the games that were in mid-move when their round was ended. Inside `changing`."""
    if (latest := race.round) and latest.deal.games.filter(due_at__gt=latest.ends_at).exists():
        call_time(latest.deal, latest.ends_at)


def only_computers_play(runs: list[Run]) -> bool:
    """A round in which nobody is done goes on, since the server may have been away."""
    people = [run for run in runs if not run.script]
    playing = [run for run in people if not run.done]
    if people and playing == people:
        return False
    moved = Game.objects.filter(pk__in=[run.game_id or 0 for run in playing], version__gt=0)
    return not playing or (all(map(_has_had_its_grace, playing)) and not moved.exists())


def stop_playing(race: Race, racer: Racer) -> None:
    """In the round under way. Inside `changing`, with the racer's contests locked."""
    if race.round and race.in_a_round:
        games = Game.objects.filter(run__round=race.round, run__racer=racer, status="playing")
        Run.objects.filter(game__in=games).update(stopped=True)
        # A game that has ended shows its cards, so none ends before the start.
        cut_short(games, max(timezone.now(), race.round.starts_at))
        put_away(summonses(race).filter(player=racer.player_id or 0))


def _has_had_its_grace(run: Run) -> bool:
    return timezone.now() >= run.round.starts_at + (_TO_MOVE if run.played else _TO_COME)


def _last_move(computer: Run) -> datetime:
    ms: int = computer.script[-1][0]
    return computer.round.starts_at + ms * MILLISECOND
