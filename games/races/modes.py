"""A racer's game, and one that challenges a finished game."""

from datetime import datetime
from typing import Any

from django.db.models import prefetch_related_objects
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
from games.races.changes import changing
from games.races.ending import end_if_decided
from games.races.models import CHALLENGE, COMPUTER, RACE, Race, Round, Run
from games.races.places import has_won, is_settled, ordinal, place_of
from games.races.scoresheet import Scoresheet
from games.races.standings import Standings
from games.supply.modes import Casual
from games.words import gettext, ngettext


class Racing(Mode):
    key = RACE
    related = ("deal__round__race",)
    prefetched = ("deal__round__runs",)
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
    def round(self) -> Round:
        return self.game.deal.round

    @property
    def race(self) -> Race:
        return self.round.race

    def grant(self, viewer: Visitor) -> Grant:
        theirs = self.round.runs.filter(racer__player=viewer.circle.me or 0)
        run = theirs.select_related("game").first()
        allowed = bool(run.game and run.game.over) if run else self.race.open_boards
        removed = self.race.bars.filter(player=viewer.circle.me or 0).exists()
        allowed = allowed and not removed and self.round.state != "countdown"
        return Grant.SEALED_CARDS if allowed else Grant.NOTHING

    def moved(self) -> None:
        if self.game.has_just_gained or self.game.entry == "resign":
            self.keep_result()
            races = Round.objects.filter(deal=self.game.deal_id).values_list("race", flat=True)
            hub.nudge(Race(pk=races.get()).topic)

    def keep_result(self) -> None:
        result = self.game.result
        Run.objects.filter(game=self.game).update(reached=result.reached, ms=result.ms)

    def restart_refusal(self) -> str | None:
        if self.game.deal.sealed:
            return gettext(
                "A race has no restart. You can play this deal again once the race is over."
            )
        return None

    @property
    def title(self) -> str:
        return gettext("{variant} race", variant=self.race.rules.title)

    @property
    def detail(self) -> str:
        if self.race.length > 1:
            return str(self.round)
        return ngettext("{count} minute", "{count} minutes", self.race.minutes)

    @property
    def contest(self) -> Link:
        return Link(self.race.get_absolute_url(), gettext("The race"))

    @property
    def won(self) -> bool:
        return any(has_won(mine, runs) for mine, runs in self._run())

    @property
    def outcome(self) -> str:
        for mine, runs in self._run():
            if has_won(mine, runs):
                return gettext("Won the round") if self.race.length > 1 else gettext("Won the race")
            if is_settled(mine):
                place, order = place_of(mine, runs), mine.result.order
                if sum(each.result.order == order for each in runs) > 1:
                    return gettext("Joint {place} of {size}", place=ordinal(place), size=len(runs))
                return gettext("{place} of {size}", place=ordinal(place), size=len(runs))
        return super().outcome

    def _run(self) -> list[tuple[Run, list[Run]]]:
        """Its run among the others, unless a merge has left it with none."""
        prefetch_related_objects([self.round], "runs")
        runs = list(self.round.runs.all())
        return [(run, runs) for run in runs if run.game_id == self.game.pk]

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return Standings(Scoresheet(self.race), visitor.circle).context


class ComputerRacing(Racing):
    key = COMPUTER

    def keep_result(self) -> None:
        """Its run has its whole game's from the start."""

    def play_on(self) -> datetime | None:
        run = self.round.runs.get(game=self.game)
        play_script(self.game, [(beat.ms, beat.entry) for beat in run.beats_so_far])
        ahead = run.script[self.game.version :]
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
def _end_the_round(game: Game, **_: object) -> None:
    if game.deal.sealed:
        # Racers who finish together take turns here, so the last of them sees all the others.
        with changing(game.deal.round.race.public_id) as race:
            Run.objects.filter(game=game).update(stopped=game.status != Game.Status.WON)
            end_if_decided(race)


game_finished.connect(give_verdict, sender=Challenging)
