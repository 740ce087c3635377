"""Games on a daily's deal: the one ranked attempt, and practice."""

from functools import partial
from typing import Any, ClassVar

from django.db.models import Q
from django.utils.translation import gettext_lazy

from games.daily import scoring
from games.daily.attempts import attempt_of
from games.daily.models import PRACTICE, RANKED, Attempt, Daily
from games.daily.picture import picture_of
from games.daily.result_text import result_text_context
from games.daily.tallies import field_shape, rank_of
from games.play.access import Grant, owns
from games.play.finishing import game_finished
from games.play.mode import Link, Mode
from games.play.models import Deal
from games.players.visitors import Visitor
from games.site.dates import day_and_month
from games.supply.modes import Casual
from games.words import gettext, gettext_noop

_NO_RESTART = gettext_noop("The daily has no restart. You can practise its cards afterwards.")


class _OnADaily(Mode):
    kind: ClassVar[object]
    related = ("deal__daily",)
    parts = {"sealed": "daily/sealed.html"}
    why_sealed = gettext_lazy(
        "Everyone gets the same cards, so they are secret. "
        "Friends can watch once they have played them."
    )

    @property
    def daily(self) -> Daily:
        return self.game.deal.daily

    def grant(self, viewer: Visitor) -> Grant:
        me, close = viewer.circle.me, self.game.player_id in viewer.circle.friends
        return Grant.SEALED_CARDS if me and close and self._is_done(me) else Grant.NOTHING

    @property
    def title(self) -> str:
        return gettext("Daily {variant}", variant=super().title)

    @property
    def detail(self) -> str:
        return f"{day_and_month(self.daily.day)} · {self.kind}"

    @property
    def deal_link(self) -> str:
        return super().deal_link or self.daily.get_absolute_url()

    @property
    def contest(self) -> Link:
        return Link(self.daily.get_absolute_url(), gettext("Leaderboard"))

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return super().context(visitor) | {
            "daily": self.daily,
            "today": visitor.today,
            "attempt": attempt_of(visitor.player, self.daily),
            "by_a_friend": self.game.player_id in visitor.circle.friends,
        }

    def _is_done(self, player_pk: int) -> bool:
        attempts = Attempt.objects.filter(daily__deal=self.game.deal_id, player=player_pk)
        return attempts.filter(over=True).exists()


class Ranked(_OnADaily):
    key = RANKED
    kind = gettext_lazy("ranked")
    parts = _OnADaily.parts | {
        "head": "daily/head.html",
        "result": "daily/rank.html",
        "share": "daily/share.html",
    }
    competes = True
    struck = Q(attempt__listed=False)

    def restart_refusal(self) -> str | None:
        return None if self.game.over else gettext(_NO_RESTART)

    def review_refusal(self, viewer: Visitor) -> str | None:
        """Not practice's, or resigning that again and again would be a way to get hints."""
        return None if owns(viewer, self.game) else super().review_refusal(viewer)

    def moved(self) -> None:
        if self.game.has_just_gained:
            scoring.note_gain(self.game)

    @property
    def warning(self) -> str | None:
        struck = (
            None
            if self.game.attempt.listed
            else gettext("This result was taken off the leaderboard.")
        )
        return " ".join(filter(None, (super().warning, struck))) or None

    def context(self, visitor: Visitor) -> dict[str, Any]:
        context, attempt = super().context(visitor), self.game.attempt
        if self.game.over and attempt.listed:
            context |= {"rank": rank_of(attempt), "field": sum(field_shape(self.daily))}
            if owns(visitor, self.game):
                context |= result_text_context(visitor, attempt)
                # A template calls it if it is shown.
                context["draw_picture"] = partial(picture_of, attempt, visitor.circle)
        return context


game_finished.connect(scoring.close_attempt, sender=Ranked)


class Practice(_OnADaily, Casual):
    key = PRACTICE
    kind = gettext_lazy("practice")
    parts = _OnADaily.parts | Casual.parts

    @classmethod
    def adopts(cls, deal: Deal) -> bool:
        return hasattr(deal, "daily")

    def move_refusal(self) -> str | None:
        if super().move_refusal() and not self._is_done(self.game.player_id):
            return gettext(_NO_RESTART)
        return None
