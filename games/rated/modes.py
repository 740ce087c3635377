"""A rated game: sealed until it ends, with no help, and no undo beyond the last card turned."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.play.finishing import game_finished
from games.play.mode import Mode
from games.play.models import Game
from games.play.timekeeping import call_time
from games.players.visitors import Visitor
from games.rated.models import RATED, RatedGame
from games.rated.words import change_text, why_left_out
from games.words import gettext


class Rated(Mode):
    key = RATED
    related = ("rated",)
    competes = True
    best_point_counts = False
    compares_friends = False
    struck = Q(rated__struck=True)
    parts = {
        "head": "rated/head.html",
        "caption": "rated/caption.html",
        "result": "rated/change.html",
        "next": "rated/next.html",
    }
    undo_limit = gettext_lazy("In a rated game, undo goes back only to the last card turned.")
    why_sealed = gettext_lazy("A rated game is played alone, so its cards show once it is over.")

    def help_refusal(self) -> str | None:
        return None if self.game.over else gettext("A rated game has no help until it is over.")

    def restart_refusal(self) -> str | None:
        return None if self.game.over else gettext("A rated game has no restart.")

    @property
    def title(self) -> str:
        return gettext("Rated Yukon")

    @property
    def detail(self) -> str:
        return gettext("A plain shuffle")

    @property
    def outcome(self) -> str:
        rated = self.game.rated
        scored = rated.counts and rated.score is not None
        return f"{super().outcome} · {change_text(rated)}" if scored else super().outcome

    @property
    def warning(self) -> str | None:
        return super().warning or why_left_out(self.game.rated)

    @property
    def why_play_on(self) -> str:
        return why_left_out(self.game.rated) or gettext(
            "It will be rated as it stands. If there is still a way on, trying it is better."
        )

    def context(self, visitor: Visitor) -> dict[str, Any]:
        last_day = timezone.localdate(self.game.ends_by, visitor.zone)
        return {"rated": self.game.rated, "last_day": last_day}


@receiver(game_finished, sender=Rated)
def _unseal_and_score(game: Game, **_: object) -> None:
    now = timezone.now()
    call_time(game.deal, now)
    game.deal.sealed_until = now
    RatedGame.objects.filter(game=game).update(due_at=now)
