"""A packed game: the one kind whose page is given its face-down cards."""

from typing import Any

from games.play import access
from games.play.board import Board
from games.play.markup import cards_html
from games.play.models import PACKED
from games.play.partials import history_html
from games.players.models import Player
from games.players.visitors import Visitor
from games.rules.cards import DECK
from games.rules.moves import COLUMNS, STOCK
from games.supply.modes import Casual


class Packed(Casual):
    """Its deal's number tells the same cards, so nothing is given away. It sets no record."""

    key = PACKED
    parts = Casual.parts | {"head": "offline/head.html", "beside": "offline/packed.html"}
    # The page could not foresee them, and might build on a card that has gone.
    sends_safe_cards_home = False
    branches = True

    def starts_assisted(self, player: Player | None) -> bool:
        return True

    def context(self, visitor: Visitor) -> dict[str, Any]:
        context, game = super().context(visitor), self.game
        if access.owns(visitor, game) and not game.over:
            context |= {"packed": self._contents(), "deck": cards_html(game.deal.rules, DECK)}
            context["packed_history"] = history_html(game)
        return context

    def _contents(self) -> dict[str, object]:
        """For `static/js/table/packed.js`. Each pile's hidden cards are in the order of turning."""
        start = self.game.start_position
        hidden = {
            name: column.down[::-1] for name, column in zip(COLUMNS, start.columns, strict=True)
        }
        return {
            "start": {
                pile.name: {"down": pile.down, "cards": list(map(str, pile.cards))}
                for pile in Board.of(start).piles
            },
            "hidden": {
                name: list(map(str, cards))
                for name, cards in (hidden | {STOCK: start.stock}).items()
            },
        }
