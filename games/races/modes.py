"""A racer's game, and one that challenges a finished game."""

from datetime import datetime
from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext_lazy

from games.live.hub import hub
from games.play.access import Grant
from games.play.commands import play_script
from games.play.finishing import game_finished
from games.play.mode import Link, Mode
from games.play.models import MILLISECOND, Game
from games.players.visitors import Visitor
from games.races.challenges import accept_challenge, challenge_seen, give_verdict, pace_of
from games.races.ending import end_if_decided
from games.races.models import CHALLENGE, COMPUTER, RACE, Race, Racer
from games.races.places import has_won, is_settled, ordinal, place_of
from games.races.standings import race_context
from games.supply.modes import Casual
from games.words import gettext, ngettext


class Racing(Mode):
    key = RACE
    related = ("deal__race",)
    prefetched = ("deal__race__racers__game",)
    competes = True
    # Their table goes by moves, and a race does not.
    compares_friends = False
    parts = {
        "head": "races/head.html",
        "beside": "races/beside.html",
        "sealed": "races/sealed.html",
    }
    why_sealed = gettext_lazy(
        "Everyone gets the same cards, so they stay hidden until the race is over."
    )

    @property
    def race(self) -> Race:
        return self.game.deal.race

    def grant(self, viewer: Visitor) -> Grant:
        seats = self.race.racers.select_related("game")
        seat = seats.filter(player=viewer.player).first() if viewer.player else None
        allowed = bool(seat.game and seat.game.over) if seat else self.race.open_boards
        allowed = allowed and self.race.state != "countdown"
        return Grant.SEALED_CARDS if allowed else Grant.NOTHING

    def moved(self) -> None:
        transaction.on_commit(partial(hub.nudge, self.race.topic))

    def restart_refusal(self) -> str | None:
        if self.game.deal.sealed:
            return gettext(
                "A race has no restart. You can play this deal again once the race is over."
            )
        return None

    @property
    def title(self) -> str:
        return str(self.race)

    @property
    def detail(self) -> str:
        return ngettext("{count} minute", "{count} minutes", self.race.minutes)

    @property
    def contest(self) -> Link:
        return Link(self.race.get_absolute_url(), gettext("The race"))

    @property
    def won(self) -> bool:
        return any(has_won(mine, racers) for mine, racers in self._seat())

    @property
    def outcome(self) -> str:
        for mine, racers in self._seat():
            if has_won(mine, racers):
                return gettext("Won the race")
            if is_settled(mine):
                place = place_of(mine, racers)
                if sum(place_of(each, racers) == place for each in racers) > 1:
                    return gettext(
                        "Joint {place} of {size}", place=ordinal(place), size=len(racers)
                    )
                return gettext("{place} of {size}", place=ordinal(place), size=len(racers))
        return super().outcome

    def _seat(self) -> list[tuple[Racer, list[Racer]]]:
        """Its seat among the others, unless a merge has left it with none."""
        racers = list(self.race.racers.all())
        return [(racer, racers) for racer in racers if racer.game_id == self.game.pk]

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return race_context(self.race, visitor)


class ComputerRacing(Racing):
    key = COMPUTER

    def play_on(self) -> datetime | None:
        seat = self.race.racers.get(game=self.game)
        play_script(self.game, [(beat.ms, beat.entry) for beat in seat.beats_so_far])
        ahead = seat.script[self.game.version :]
        return self.game.created_at + ahead[0][0] * MILLISECOND if ahead else None

    @property
    def detail(self) -> str:
        return gettext("played by the computer")


class Challenging(Casual):
    key = CHALLENGE
    related = ("challenge__rival",)
    competes = True
    parts = Casual.parts | {
        "head": "races/head.html",
        "beside": "races/pace.html",
        "result": "races/verdict.html",
    }

    def moved(self) -> None:
        super().moved()
        if self.game.has_just_gained:
            give_verdict(self.game)

    @property
    def is_settled(self) -> bool:
        return self._has_beaten_it() or super().is_settled

    @property
    def outcome(self) -> str:
        return gettext("Won the challenge") if self._has_beaten_it() else super().outcome

    def _has_beaten_it(self) -> bool:
        # It has none once its rival has been deleted.
        return hasattr(self.game, "challenge") and self.game.challenge.verdict == "beat"

    def restart(self, visitor: Visitor) -> Game:
        challenge = challenge_seen(visitor, self.game)
        if challenge is None:
            return super().restart(visitor)
        return accept_challenge(visitor=visitor, rival=challenge.rival, assisted=self.game.assisted)

    def context(self, visitor: Visitor) -> dict[str, Any]:
        context = super().context(visitor)
        if challenge := challenge_seen(visitor, self.game):
            context |= {"challenge": challenge, "pace": pace_of(challenge)}
        return context


@receiver(game_finished, sender=Racing)
def _end_the_race(game: Game, **_: object) -> None:
    if game.deal.sealed:
        end_if_decided(game.deal.race)


game_finished.connect(give_verdict, sender=Challenging)
