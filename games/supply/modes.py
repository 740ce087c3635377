"""The casual game, whose deal comes from the supply and so may have a proof and a grade."""

from typing import Any

from django.db.models import Q, QuerySet

from games.play.mode import Mode
from games.play.models import CASUAL, Game
from games.players.models import Player
from games.players.visitors import Visitor
from games.supply import shelves


class Casual(Mode):
    key = CASUAL
    parts = {"caption": "supply/proof.html"}

    def starts_assisted(self, player: Player | None) -> bool:
        return self._on_these_cards(player).filter(Q(assisted=True) | Q(hindsight=True)).exists()

    def moved(self) -> None:
        if self.game.version == 1:
            shelves.take_casual_deal(self.game.deal)

    def context(self, visitor: Visitor) -> dict[str, Any]:
        # A deal's proof says nothing of a later position.
        grade = shelves.grade_of(self.game.deal) if self._is_from_the_deal else None
        return {"grade": grade, "proved": grade is not None or self._a_win_is_known(visitor.player)}

    @property
    def _is_from_the_deal(self) -> bool:
        return self.game.start == self.game.deal.cards

    def _a_win_is_known(self, player: Player | None) -> bool:
        """Whether the player has won these cards, or been shown a win for them."""
        shown = Q(hint_lines__peeks=True, hint_lines__moves__gt="")
        shown |= Q(hindsight=True, review__win__gt="")
        games = self._on_these_cards(player).filter(Q(status=Game.Status.WON) | shown)
        return (games if self._is_from_the_deal else games.filter(start=self.game.start)).exists()

    def _on_these_cards(self, player: Player | None) -> QuerySet[Game]:
        deal, games = self.game.deal, player.games if player else Game.objects.none()
        if deal.pk:
            return games.filter(deal=deal)
        return games.filter(deal__variant=deal.variant, deal__number=deal.number)
