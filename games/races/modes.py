"""A racer's game, and one that challenges a finished game."""

from functools import partial
from typing import Any

from django.db import transaction

from games.analysis.modes import Casual
from games.live.hub import hub
from games.play.access import Grant
from games.play.mode import Link, Mode
from games.play.models import Game
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.challenges import accept_challenge, pace_of, rival_of, verdict
from games.races.models import CHALLENGE, RACE, Race
from games.races.seating import end_if_decided
from games.races.standings import place_of, race_context


class Racing(Mode):
    key = RACE
    related = ("deal__race",)
    prefetched = ("deal__race__racers__game",)
    # Their table goes by moves, and a race does not.
    compares_friends = False
    parts = {
        "head": "races/head.html",
        "beside": "races/beside.html",
        "sealed": "races/sealed.html",
        "result": "races/place.html",
    }
    sealed_until = "the race is over"

    @property
    def race(self) -> Race:
        return self.game.deal.race

    def grant(self, viewer: Player | None) -> Grant:
        seats = self.race.racers.select_related("game")
        seat = seats.filter(player=viewer).first() if viewer else None
        allowed = bool(seat.game and seat.game.over) if seat else self.race.open_boards
        return Grant.SEALED_CARDS if allowed else Grant.NOTHING

    def moved(self) -> None:
        transaction.on_commit(partial(hub.nudge, self.race.topic))
        if self.game.over:
            end_if_decided(self.race)

    def restart_refusal(self) -> str | None:
        if self.game.deal.sealed:
            return "A race has no restart. You can play this deal again once the race is over."
        return None

    @property
    def title(self) -> str:
        return str(self.race)

    @property
    def detail(self) -> str:
        return f"{self.race.minutes} minutes"

    @property
    def contest(self) -> Link:
        return Link(self.race.get_absolute_url(), "The race")

    @property
    def won(self) -> bool:
        places = self._places()
        return bool(self.game.score) and places.get(self.game.pk) == 1 == list(
            places.values()
        ).count(1)

    @property
    def outcome(self) -> str:
        if self.won:
            return "Won the race"
        if place := (places := self._places()).get(self.game.pk):
            suffix = {1: "st", 2: "nd", 3: "rd"}.get(place, "th")
            joint = "Joint " * (list(places.values()).count(place) > 1)
            return f"{joint}{place}{suffix} of {len(places)}"
        return super().outcome

    def _places(self) -> dict[int, int]:
        """By game, once the race is over. A seat with no game has a key that no game has."""
        racers = [] if self.game.deal.sealed else list(self.race.racers.all())
        return {racer.game_id or -racer.pk: place_of(racer, racers) for racer in racers}

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return race_context(self.race, visitor)


class Challenging(Casual):
    key = CHALLENGE
    parts = Casual.parts | {
        "head": "races/head.html",
        "beside": "races/pace.html",
        "result": "races/verdict.html",
    }

    def restart(self, visitor: Visitor) -> Game:
        rival = rival_of(visitor, self.game)
        if rival is None:
            return super().restart(visitor)
        return accept_challenge(visitor=visitor, rival=rival, assisted=self.game.assisted)

    def context(self, visitor: Visitor) -> dict[str, Any]:
        context = super().context(visitor)
        if rival := rival_of(visitor, self.game):
            context |= {
                "rival": rival,
                "pace": pace_of(rival),
                "verdict": verdict(self.game, rival),
            }
        return context
