"""A game's suggestions, as its player or one helper follows them."""

from collections.abc import Mapping

from django.http import Http404

from games.live.feeds import Feed, Snapshot
from games.play import access
from games.play.finding import find_game
from games.play.models import Game
from games.players.feeds import VisitorFeed
from games.players.visitors import Visitor
from games.site.fragments import fragment
from games.suggestions.changes import topic_for
from games.suggestions.models import Helping
from games.suggestions.showing import panel


class SuggestionFeed(VisitorFeed):
    def __init__(self, game: Game, visitor: Visitor) -> None:
        helper = None if access.owns(visitor, game) else visitor.circle.me
        super().__init__(topic_for(game, helper), visitor)
        self._public_id = game.public_id

    @classmethod
    def open(cls, cookies: Mapping[str, str], public_id: str) -> Feed | None:
        visitor = Visitor(cookies)
        try:
            game = find_game(visitor, public_id)
        except Http404:
            return None
        return cls(game, visitor) if panel(visitor, game) else None

    def version(self) -> int:
        helping = Helping.objects.filter(game__public_id=self._public_id)
        return helping.values_list("revision", flat=True).first() or 0

    def snapshot(self) -> Snapshot | None:
        visitor = self.visitor()
        try:
            context = panel(visitor, find_game(visitor, self._public_id))
        except Http404:
            return None
        if context is None:
            return None
        return Snapshot(context["helping"].revision, fragment("suggestions/panel.html", context))
