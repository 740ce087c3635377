"""The casual game, whose deal comes from the supply and so may have a proof and a grade."""

from typing import Any

from django.db.models import Q

from games.play.mode import Mode
from games.play.models import CASUAL, Game
from games.players.models import Player
from games.players.visitors import Visitor
from games.supply import shelves


class Casual(Mode):
    key = CASUAL
    parts = {"caption": "supply/proof.html"}

    def starts_assisted(self) -> bool:
        earlier = self.game.player.games.filter(deal=self.game.deal)
        return earlier.filter(Q(assisted=True) | Q(review__isnull=False)).exists()

    def moved(self) -> None:
        if self.game.version == 1:
            shelves.take_casual_deal(self.game.deal)

    def context(self, visitor: Visitor) -> dict[str, Any]:
        grade = shelves.grade_of(self.game.deal)
        return {"grade": grade, "proved": grade is not None or self._a_win_is_known(visitor.player)}

    def _a_win_is_known(self, player: Player | None) -> bool:
        """Whether the player has won these cards, or been shown a win for them."""
        if player is None:
            return False
        game = self.game
        own = player.games.filter(deal__variant=game.deal.variant)
        shown = Q(status=Game.Status.WON) | Q(hint_line__moves__gt="") | Q(review__win__gt="")
        return own.filter(shown, deal__number=game.deal.number).exists()
