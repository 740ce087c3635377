"""Gathering for a race, starting it, and doing it again."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.utils import timezone

from games import rates
from games.analysis.supply import take_secret_deal
from games.live.hub import hub
from games.play.models import Deal, Game
from games.play.publishing import topic_of
from games.play.starting import start_game
from games.players.changes import lock_players
from games.players.circles import Circle
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.models import FEWEST_RACERS, MOST_RACERS, RACE, Race, Racer
from games.transactions import writing

COUNTDOWN = timedelta(seconds=5)


class TooLate(Exception):
    """The race moved on after its page was loaded. The message is for the player."""


def find_race(public_id: str, *, lock: bool = False) -> Race:
    races = Race.objects.filter(public_id=public_id)
    race = (races.select_for_update() if lock else races.select_related("deal")).first()
    if race is None:
        raise Http404("There is no race at this address. Check that the whole link was copied.")
    return race


def create_race(*, visitor: Visitor, variant: str, minutes: int, open_boards: bool) -> Race:
    with writing():
        host = visitor.become_player()
        require_good_standing(host)
        rates.spend("games", host.pk)
        race = Race.objects.create(variant=variant, minutes=minutes, open_boards=open_boards)
        race.racers.create(player=host)
    return race


def join(*, visitor: Visitor, public_id: str, ready: bool) -> None:
    """Take a seat, or say again whether one is ready. The last to be ready starts the countdown."""
    with _changing(visitor, public_id) as race:
        player = visitor.become_player()
        seated = set(race.racers.values_list("player", flat=True))
        if race.state != "gathering":
            if player.pk in seated:
                return
            raise TooLate("This race has already started. You can follow it here.")
        if player.pk not in seated:
            require_good_standing(player)
            if seated & visitor.circle.shunned:
                raise PermissionDenied("You cannot join this race.")
            if len(seated) >= MOST_RACERS:
                raise TooLate(f"This race is full: it has {MOST_RACERS} players.")
        race.racers.update_or_create(player=player, defaults={"ready": ready})
        start_if_ready(race)


def leave(*, visitor: Visitor, public_id: str, player_id: str) -> None:
    """Give up one's own seat, or that of someone who is not coming.

    The host may remove anyone. So that an absent host cannot block a race, whoever is ready may
    remove those who are not, once two are ready.
    """
    with _changing(visitor, public_id) as race:
        racers = list(race.racers.select_related("player"))
        seat = next((r for r in racers if r.player and r.player.public_id == player_id), None)
        if seat is None and visitor.player and visitor.player.public_id == player_id:
            return
        mine = _seat_of(visitor.player, race)
        if race.state != "gathering":
            raise TooLate("This race has already started.")
        if seat and not may_remove(mine, seat, racers):
            raise PermissionDenied("Only the host can take someone out until two are ready.")
        if seat:
            seat.delete()
        start_if_ready(race)


def may_remove(mine: Racer, seat: Racer, racers: list[Racer]) -> bool:
    enough = sum(racer.ready for racer in racers) >= FEWEST_RACERS
    return mine in (seat, racers[0]) or (mine.ready and enough and not seat.ready)


def take_cards(*, visitor: Visitor, public_id: str) -> Game | None:
    """The racer's game, on a clock that has run since the start. None outside the race's time."""
    with _changing(visitor, public_id) as race:
        racer = _seat_of(visitor.player, race)
        if racer.game is None and race.deal and race.state == "running":
            racer.game = start_game(
                visitor=visitor, deal=race.deal, mode=RACE, timed_from=race.starts_at
            )
            racer.save(update_fields=["game"])
    return racer.game


def end_if_decided(race: Race) -> None:
    """Unseal the deal once someone has won or nobody is left playing, inside `writing()`."""
    # Racers who finish together take turns here, so the last of them sees all the others.
    find_race(race.public_id, lock=True)
    games = [racer.game for racer in race.racers.exclude(player=None).select_related("game__deal")]
    won = any(game and game.status == Game.Status.WON for game in games)
    if won or all(game and game.over for game in games):
        now = timezone.now()
        Deal.objects.filter(race=race, sealed_until__gt=now).update(sealed_until=now)
        for game in filter(None, games):
            transaction.on_commit(partial(hub.publish, topic_of(game)))


def rematch(*, visitor: Visitor, public_id: str) -> Race:
    """The first press seats everyone again, with the presser as host. Each press is a "ready".

    Of two who block each other, the earlier keeps the seat. Raises `TooLate`.
    """
    with _changing(visitor, public_id) as race:
        mine = _seat_of(visitor.player, race)
        if race.state != "over":
            raise PermissionDenied("A rematch waits for the end of this race.")
        if race.rematch is None:
            race.rematch = create_race(
                visitor=visitor,
                variant=race.variant,
                minutes=race.minutes,
                open_boards=race.open_boards,
            )
            kept_out = {mine.player_id, *visitor.circle.shunned}
            for racer in race.racers.filter(player__banned=False).select_related("player"):
                if racer.player_id not in kept_out:
                    race.rematch.racers.create(player=racer.player)
                    kept_out |= Circle.of(racer.player).shunned
    if race.rematch.state == "gathering":
        join(visitor=visitor, public_id=race.rematch.public_id, ready=True)
    return race.rematch


@contextmanager
def _changing(visitor: Visitor, public_id: str) -> Iterator[Race]:
    with writing():
        lock_players(visitor.player)
        race = find_race(public_id, lock=True)
        yield race
        race.revision += 1
        race.save()
    hub.publish(race.topic)


def _seat_of(player: Player | None, race: Race) -> Racer:
    racer = race.racers.filter(player=player).first() if player else None
    if racer is None:
        raise PermissionDenied("You are not in this race.")
    return racer


def start_if_ready(race: Race) -> None:
    ready = list(race.racers.values_list("ready", flat=True))
    gathered = race.deal_id is None and len(ready) >= FEWEST_RACERS and all(ready)
    if gathered and (deal := take_secret_deal(race.variant)):
        race.starts_at = timezone.now() + COUNTDOWN
        deal.sealed_until = race.starts_at + timedelta(minutes=race.minutes)
        deal.save()
        race.deal = deal
        # The page of the race before this one offers a seat in it.
        for earlier in Race.objects.filter(rematch=race):
            transaction.on_commit(partial(hub.publish, earlier.topic))
