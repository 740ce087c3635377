"""A game as its spectators follow it, and its spectators as the player sees them."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Self

from django.http import Http404

from games.live.feeds import Snapshot, Watcher
from games.play import access
from games.play.finding import find_game, game_in_hand
from games.play.models import Game
from games.play.partials import board_html, status_html
from games.play.publishing import feed_version, reworded, topic_of
from games.players.feeds import SharedFeed
from games.players.visitors import Visitor, token_hash
from games.site.fragments import fragment, notice_html, premise_html


class BoardFeed(SharedFeed):
    """Every move, with its cards."""

    takes_patches = True
    # On a sealed deal, each viewer's right still takes a query.
    at_once = 50

    def __init__(self, visitor: Visitor, public_id: str) -> None:
        if not self.allows(visitor, game := find_game(visitor, public_id)):
            raise Http404
        super().__init__(visitor)
        self.topic, self._public_id = topic_of(game), public_id
        if not access.owns(visitor, game):
            player = visitor.player
            key = str(player.pk) if player else token_hash(visitor.token)
            self.watcher = Watcher(key, player.name if player and not player.banned else "")

    @staticmethod
    def allows(visitor: Visitor, game: Game) -> bool:
        return game.pk is not None and access.may_see_cards(visitor, game)

    @classmethod
    def html(cls, game: Game, *, with_cards: bool) -> str:
        return board_html(game)

    def version(self) -> int:
        game = self._game()
        return feed_version(game) if game else 0

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        # Asked afresh: the player may have changed who may watch.
        game = feeds[0]._game()
        if game is None:
            return [None] * len(feeds)

        @cache
        def seen(with_cards: bool, may_follow: bool) -> Snapshot:
            newer = game_in_hand(game.player) if may_follow else None
            context = {"game": newer if newer != game else None, "swap": True}
            html = cls.html(game, with_cards=with_cards) + fragment("play/next_game.html", context)
            return Snapshot(feed_version(game), html, game.deal.seconds_sealed)

        return [
            seen(access.may_see_cards(visitor, game), visitor.circle.may_find(game.player))
            if cls.allows(visitor, game)
            else None
            for visitor in Visitor.of_each(feed.cookies for feed in feeds)
        ]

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

    @classmethod
    def html(cls, game: Game, *, with_cards: bool) -> str:
        return status_html(game) + premise_html(cls.premise(game, with_cards=with_cards))

    @staticmethod
    def premise(game: Game, *, with_cards: bool) -> str:
        return f"{game.state} {with_cards}"


class NextGameFeed(ProgressFeed):
    """For a follower whose page has become a replay: only where to go next."""

    def __init__(self, visitor: Visitor, public_id: str) -> None:
        super().__init__(visitor, public_id)
        self.watcher = None

    @classmethod
    def html(cls, game: Game, *, with_cards: bool) -> str:
        return ""

    def crowd_html(self, count: int, names: list[str]) -> str:
        return ""


class CrowdFeed(BoardFeed):
    """For the player: who is watching, their cheers, and any word from the operator."""

    asides_only = True

    @staticmethod
    def allows(visitor: Visitor, game: Game) -> bool:
        return access.owns(visitor, game)

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        game = feeds[0]._game()
        warning = game.mode.warning if game and not game.over else None
        return [Snapshot(0, notice_html(warning) if warning else "")] * len(feeds)
