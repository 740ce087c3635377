"""Starting a race, and handing out its cards."""

import secrets
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engines.pool import pool
from games.live.hub import hub
from games.notices.models import Notice
from games.notices.sending import put_away
from games.play.finding import is_newcomer
from games.play.models import Game
from games.play.starting import start_computer_game, start_game
from games.players.visitors import Visitor
from games.races.changes import changing, find_race, seat_of
from games.races.models import COMPUTER, FEWEST_RACERS, RACE, Race, Racer
from games.races.pace import script_for
from games.rules import deal
from games.solver import Grade
from games.supply.models import ProvedDeal
from games.supply.shelves import secret_deals, take_secret_deal

COUNTDOWN = timedelta(seconds=5)


def start_if_ready(race: Race) -> None:
    """Inside `changing`. A race with a computer in it waits for `start_with_computers`."""
    racers = _all_ready(race)
    if racers and not any(map(_level, racers)):
        _start(race, _deals_for(race, racers))


def start_with_computers(public_id: str) -> None:
    """Outside any transaction, since it waits for the pool to play the computers' games out.

    Raises `Unavailable`. If it does not start the race, the racers' pages ask again.
    """
    racers = _all_ready(race := find_race(public_id))
    computers = [racer for racer in racers if _level(racer)]
    deals = _deals_for(race, racers) if computers else None
    if deals is None or (proved := deals.first()) is None:
        return
    cards, limit = deal(race.variant, int(proved.number)), race.minutes * 60_000
    for racer in computers:
        racer.script = pool.run(script_for, cards, _level(racer), secrets.randbits(40), limit)
    with changing(race.public_id) as race:
        if _all_ready(race) == racers and _start(race, deals.filter(pk=proved.pk)):
            for racer in computers:
                if racer.player and race.deal and race.starts_at:
                    racer.game = start_computer_game(
                        racer.player, race.deal, COMPUTER, race.starts_at
                    )
                    racer.save(update_fields=["script", "game"])


def take_cards(*, visitor: Visitor, public_id: str) -> Game | None:
    """The racer's game, on a clock that has run since the start. None outside the race's time."""
    with changing(public_id, visitor.player) as race:
        racer = seat_of(visitor.player, race)
        if racer.game is None and race.deal and race.state == "running":
            racer.game = start_game(
                visitor=visitor, deal=race.deal, mode=RACE, timed_from=race.starts_at
            )
            racer.save(update_fields=["game"])
    return racer.game


def _all_ready(race: Race) -> list[Racer]:
    """The racers, if the race waits for none of them."""
    racers = [] if race.deal_id else list(race.racers.select_related("player"))
    return racers if len(racers) >= FEWEST_RACERS and all(r.ready for r in racers) else []


def _level(racer: Racer) -> int:
    return (racer.player and racer.player.computer_level) or 0


def _deals_for(race: Race, racers: list[Racer]) -> QuerySet[ProvedDeal]:
    """Unless the host has chosen, someone's first game is an easy one."""
    gentle = any(is_newcomer(racer.player) for racer in racers if not _level(racer))
    return secret_deals(race.variant, race.grade or (Grade.EASY.value if gentle else ""))


def _start(race: Race, deals: QuerySet[ProvedDeal]) -> bool:
    if (drawn := take_secret_deal(deals)) is None:
        return False
    race.starts_at, race.waiting_until = timezone.now() + COUNTDOWN, None
    drawn.sealed_until = race.starts_at + timedelta(minutes=race.minutes)
    drawn.save()
    race.deal = drawn
    put_away(Notice.objects.filter(about=race.get_absolute_url()))
    # The page of the race before this one offers a seat in it.
    for earlier in Race.objects.filter(rematch=race):
        transaction.on_commit(partial(hub.publish, earlier.topic))
    return True
