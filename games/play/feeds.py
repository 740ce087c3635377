"""A game as its spectators follow it, and its spectators as the player sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import Http404

from games.live.feeds import Feed, Snapshot, Watcher
from games.play import access
from games.play.finding import find_game, game_in_hand
from games.play.models import Game
from games.play.partials import snapshot_html, status_html
from games.play.publishing import feed_version, reworded, topic_of
from games.players.feeds import VisitorFeed
from games.players.visitors import Visitor, token_hash
from games.site.fragments import fragment, notice_html, premise_html


class BoardFeed(VisitorFeed):
    """Every move, with its cards."""

    def __init__(self, game: Game, visitor: Visitor) -> None:
        super().__init__(topic_of(game), visitor)
        self._public_id = game.public_id
        if not access.owns(visitor, game):
            player = visitor.player
            key = str(player.pk) if player else token_hash(visitor.token)
            self.watcher = Watcher(key, player.name if player and not player.banned else "")

    @classmethod
    def open(cls, cookies: Mapping[str, str], public_id: str) -> Feed | None:
        visitor = Visitor(cookies)
        try:
            game = find_game(visitor, public_id)
        except Http404:
            return None
        return cls(game, visitor) if cls.allows(visitor, game) else None

    @staticmethod
    def allows(visitor: Visitor, game: Game) -> bool:
        return game.pk is not None and access.may_see_cards(visitor, game)

    def html(self, game: Game, visitor: Visitor) -> str:
        return snapshot_html(game)

    def version(self) -> int:
        game = self._game()
        return feed_version(game) if game else 0

    def snapshot(self) -> Snapshot | None:
        # Asked afresh: the player may have changed who may watch.
        game, visitor = self._game(), self.visitor()
        if game is None or not self.allows(visitor, game):
            return None
        moments = filter(None, (game.mode.catch_up(), game.deal.seconds_sealed))
        newer = game_in_hand(game.player) if visitor.circle.may_find(game.player) else None
        context = {"game": newer if newer != game else None, "swap": True}
        html = self.html(game, visitor) + fragment("play/next_game.html", context)
        return Snapshot(feed_version(game), html, min(moments, default=None))

    def reworded(self, source: Sequence[Any]) -> str:
        return reworded(source)

    def crowd_html(self, count: int, names: list[str]) -> str:
        context = {"count": count, "names": names, "others": count - len(names), "swap": True}
        return fragment("play/crowd.html", context)

    def _game(self) -> Game | None:
        games = Game.objects.select_related("deal", "player")
        return games.filter(public_id=self._public_id).first()


class ProgressFeed(BoardFeed):
    """The counters alone, for someone who may not see a sealed deal's cards."""

    takes_patches = False
    interval = 0.5

    @staticmethod
    def allows(visitor: Visitor, game: Game) -> bool:
        return game.pk is not None and access.may_watch(visitor, game)

    def html(self, game: Game, visitor: Visitor) -> str:
        return status_html(game) + premise_html(self.premise(game, visitor))

    @staticmethod
    def premise(game: Game, visitor: Visitor) -> str:
        return f"{game.state} {access.may_see_cards(visitor, game)}"


class NextGameFeed(ProgressFeed):
    """For a follower whose page has become a replay: only where to go next."""

    def __init__(self, game: Game, visitor: Visitor) -> None:
        super().__init__(game, visitor)
        self.watcher = None

    def html(self, game: Game, visitor: Visitor) -> str:
        return ""

    def crowd_html(self, count: int, names: list[str]) -> str:
        return ""


class CrowdFeed(BoardFeed):
    """For the player: who is watching, their cheers, and any word from the operator."""

    asides_only = True

    @staticmethod
    def allows(visitor: Visitor, game: Game) -> bool:
        return access.owns(visitor, game)

    def snapshot(self) -> Snapshot:
        game = self._game()
        warning = game.mode.warning if game and not game.over else None
        return Snapshot(0, notice_html(warning) if warning else "")
