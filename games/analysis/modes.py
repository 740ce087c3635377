"""The casual game, whose deal comes from the supply and so may have a proof and a grade."""

from typing import Any

from games.analysis import supply
from games.play.mode import Mode
from games.play.models import CASUAL
from games.players.visitors import Visitor


class Casual(Mode):
    key = CASUAL
    parts = {"caption": "analysis/proof.html"}

    def moved(self) -> None:
        if self.game.version == 1:
            supply.take_casual_deal(self.game.deal)

    def context(self, visitor: Visitor) -> dict[str, Any]:
        return {"grade": supply.grade_of(self.game.deal)}
