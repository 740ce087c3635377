"""A game's suggestions, as its player or one helper follows them."""

from django.http import Http404

from games.live.feeds import Snapshot
from games.play import access
from games.play.finding import find_game
from games.players.feeds import VisitorFeed
from games.players.visitors import Visitor
from games.site.fragments import fragment
from games.suggestions.changes import topic_for
from games.suggestions.models import Helping
from games.suggestions.showing import panel


class SuggestionFeed(VisitorFeed):
    def __init__(self, visitor: Visitor, public_id: str) -> None:
        if not panel(visitor, game := find_game(visitor, public_id)):
            raise Http404
        super().__init__(visitor)
        helper = None if access.owns(visitor, game) else visitor.circle.me
        self.topic, self._public_id = topic_for(game, helper), public_id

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
