"""Beginning each round when its time has come, and handing out its cards."""

import logging
import secrets
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.chores import give_back_connection
from games.engines.pool import Unavailable, pool
from games.live.hub import hub
from games.notices.models import Notice
from games.notices.sending import put_away
from games.play.finding import numbered_deal
from games.play.models import Game
from games.play.starting import start_computer_game, start_game
from games.players.visitors import Visitor
from games.races.changes import changing, seat_of
from games.races.ending import GRACES, call_time_again, end_if_decided
from games.races.models import COMPUTER, FEWEST_RACERS, FORSAKEN, RACE, Race, Racer, Run
from games.races.pace import Beat, best_of, script_for
from games.races.planning import remind_if_due, reminds_at
from games.races.summons import summon, summonses
from games.rules import deal
from games.solver import Grade
from games.supply.shelves import secret_deals, take_secret_deal
from games.transactions import writing

logger = logging.getLogger(__name__)

_TRY_AGAIN, _AFTER_A_FAILURE = timedelta(seconds=2), timedelta(seconds=10)


def attend_to_races(*, with_computers: bool) -> None:
    due = Race.objects.filter(due_at__lte=timezone.now())
    if not due.exists():
        return
    computers = Racer.objects.filter(race=OuterRef("pk"), player__computer_level__gt=0)
    due = due.alias(mixed=Exists(computers))
    for public_id in due.filter(mixed=with_computers).values_list("public_id", flat=True):
        try:
            advance(public_id)
        except Unavailable:
            continue
        except Exception:
            # Or it would hold up every race after it.
            logger.exception("Could not move race %s on; will try again", public_id)
            with writing():
                due.filter(public_id=public_id).update(due_at=timezone.now() + _AFTER_A_FAILURE)


def advance(public_id: str) -> None:
    """Do all that is due. Outside any transaction, since the pool plays computers' games out.

    Raises `Unavailable`. The chore then tries again.
    """
    with changing(public_id) as race:
        call_time_again(race)
        end_if_decided(race)
        remind_if_due(race)
        _reserve_deals(race)
        computers = _computers_to_begin(race)
        if computers == []:
            _begin_round(race, {})
        race.due_at = _next_due(race)
    if not computers:
        return
    give_back_connection()
    number, limit = race.reserved[0], race.minutes * 60_000
    cards = deal(race.variant, int(number))
    scripts = {
        racer.pk: pool.run(script_for, cards, racer.level, secrets.randbits(40), limit)
        for racer in computers
    }
    with changing(public_id) as race:
        if _computers_to_begin(race) == computers and race.reserved[0] == number:
            _begin_round(race, scripts)


def is_time(race: Race) -> bool:
    """Whether the next round should begin now."""
    calls_at = race.calls_at if race.state in ("gathering", "pause") else None
    if calls_at is None or not race.is_due(calls_at):
        return False
    return race.seated.count() >= (1 if race.begun else FEWEST_RACERS)


def take_cards(*, visitor: Visitor, public_id: str, early: bool = False) -> Game | None:
    """The racer's game, on a clock that runs from the round's start. None outside a round.

    One who is `early` gets it during the countdown, with its cards face down until the start.
    """
    with changing(public_id, visitor.player) as race:
        racer, latest = seat_of(visitor.player, race), race.round
        if latest is None or not race.in_a_round or (race.state == "countdown" and not early):
            return None
        run, _ = latest.runs.get_or_create(racer=racer)
        if not run.played:
            run.played = True
            run.game = start_game(
                visitor=visitor, deal=latest.deal, mode=RACE, timed_from=latest.starts_at
            )
            run.save(update_fields=["played", "game"])
        put_away(summonses(race).filter(player=racer.player))
    return run.game


def _deals_lacking(race: Race) -> int:
    """A match has all of its deals from the outset. A race draws its one as it starts."""
    now, near = timezone.now(), filter(None, (race.created_at, race.hour))
    ahead = race.is_a_night and any(abs(now - each) < FORSAKEN for each in near)
    return race.length - race.begun - len(race.reserved) if ahead or is_time(race) else 0


def _reserve_deals(race: Race) -> None:
    for _ in range(_deals_lacking(race)):
        drawn = take_secret_deal(secret_deals(race.variant, race.grade or _gentle_grade(race)))
        if drawn is None:
            return
        race.reserved.append(drawn.number)


def _gentle_grade(race: Race) -> str:
    """Unless the host has chosen, a match opens with an easy deal, as does someone's first game."""
    if race.begun or race.reserved:
        return ""
    moved = Game.objects.filter(player=OuterRef("player"), version__gt=0)
    newcomers = race.people.filter(~Exists(moved))
    return Grade.EASY.value if race.is_a_night or newcomers.exists() else ""


def _computers_to_begin(race: Race) -> list[Racer] | None:
    """The computers in the round that should begin now, or None if none should."""
    if not is_time(race) or _deals_lacking(race):
        return None
    return list(race.computers.select_related("player"))


def _begin_round(race: Race, scripts: dict[int, list[Beat]]) -> None:
    drawn = numbered_deal(race.variant, int(race.reserved.pop(0)))
    starts_at = timezone.now() + race.countdown
    drawn.sealed_until = starts_at + timedelta(minutes=race.minutes)
    drawn.save()
    race.begun, race.called_at, race.waiting_until = race.begun + 1, None, None
    race.round = begun = race.rounds.create(number=race.begun, deal=drawn, starts_at=starts_at)
    runs = [Run(round=begun, racer=racer) for racer in race.seated.select_related("player")]
    for run in runs:
        if run.racer.player and run.racer.level:
            run.script, run.played = scripts[run.racer.pk], True
            run.reached, run.ms = best_of(run.script)
            run.game = start_computer_game(run.racer.player, drawn, COMPUTER, starts_at)
    Run.objects.bulk_create(runs)
    put_away(Notice.objects.filter(about=race.get_absolute_url()) | summonses(race))
    summon([run.racer.player_id or 0 for run in runs if not run.racer.level], begun)
    # The page of the race before this one offers a seat in it.
    for earlier in Race.objects.filter(rematch=race):
        hub.publish(earlier.topic)


def _next_due(race: Race) -> datetime | None:
    now = timezone.now()
    waiting = is_time(race) or _deals_lacking(race)
    moments = [race.calls_at, reminds_at(race), now + _TRY_AGAIN if waiting else None]
    if race.round and race.in_a_round:
        moments += [race.round.ends_at, *(race.round.starts_at + grace for grace in GRACES)]
    return min((each for each in moments if each and each > now), default=None)
