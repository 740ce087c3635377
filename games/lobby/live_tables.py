"""Games under way, as small live boards: friends first, then those open to anyone."""

from collections.abc import Mapping
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.daily.models import Attempt
from games.live.feeds import Feed, Snapshot
from games.lobby.exhibits import SECONDS_A_MOVE, on_show
from games.play.board import Board
from games.play.markup import board_html
from games.play.models import Game
from games.play.publishing import LIVE_TABLES
from games.players.feeds import VisitorFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.rules.packing import pack, unpack
from games.site.fragments import fragment

AT_PLAY = timedelta(minutes=5)
MOST_TILES = 12


class Tile(NamedTuple):
    game: Game
    board: SafeString | None
    """None while the deal is sealed for this viewer."""


def tiles(visitor: Visitor) -> dict[str, list[Tile]]:
    circle = visitor.circle
    live = Game.objects.filter(
        status=Game.Status.PLAYING, touched_at__gte=timezone.now() - AT_PLAY, player__banned=False
    )
    friends = live.filter(player__in=circle.friends).exclude(
        player__audience=Player.Audience.NOBODY
    )
    others = live.filter(player__audience=Player.Audience.ANYONE).exclude(
        player__in=[*circle.friends, *circle.shunned, circle.me or 0]
    )
    groups = {"friends": _latest_each(friends), "others": _latest_each(others)}
    # One query for all tiles. A race's boards are shown on the game's own page only.
    done = Attempt.objects.filter(player=circle.me or 0, over=True)
    seen = set(done.filter(daily__deal__sealed_until__gt=timezone.now()).values_list("daily__deal"))

    def tile(game: Game) -> Tile:
        earned = (game.deal_id,) in seen and game.player_id in circle.friends
        shown = earned or not game.deal.sealed
        return Tile(game, _picture(game.deal.variant, game.position) if shown else None)

    return {name: [tile(game) for game in games] for name, games in groups.items()}


def exhibit_context(groups: dict[str, list[Tile]]) -> dict[str, object]:
    if any(groups.values()):
        return {}
    moment = on_show()
    return {"exhibit": moment, "picture": _picture("yukon", pack(moment.position))}


def _latest_each(games: QuerySet[Game]) -> list[Game]:
    """Each player's latest game, in an order that does not change with every move."""
    latest: dict[int, Game] = {}
    for game in games.select_related("deal", "player").order_by("-touched_at")[: 20 * MOST_TILES]:
        if not game.over:
            latest.setdefault(game.player_id, game)
    return sorted(latest.values(), key=lambda game: game.pk)[:MOST_TILES]


def _picture(variant: str, position: str) -> SafeString:
    return _picture_in(get_language(), variant, position)


@lru_cache(maxsize=256)
def _picture_in(language: str, variant: str, position: str) -> SafeString:
    return board_html(Board.of(unpack(variant, position)), still=True)


class LiveTablesFeed(VisitorFeed):
    takes_patches = False
    interval = 1.0

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(LIVE_TABLES, visitor)
        self._order: list[list[int]] | None = None
        self._shown: dict[int, tuple[int, bool, str]] = {}

    @classmethod
    def open(cls, cookies: Mapping[str, str]) -> Feed:
        return cls(Visitor(cookies))

    def version(self) -> int:
        # It fits no page, so each heartbeat brings a fresh look and idle games drop out.
        return -2

    def snapshot(self) -> Snapshot:
        """Only the tiles that changed, unless the list itself did."""
        groups = tiles(self.visitor())
        order = [[tile.game.pk for tile in group] for group in groups.values()]
        every = [tile for group in groups.values() for tile in group]
        shown = {t.game.pk: (t.game.version, bool(t.board), t.game.player.name) for t in every}
        if order != self._order or not every:
            html = fragment(
                "lobby/live_tables.html", {**groups, **exhibit_context(groups), "swap": True}
            )
        else:
            changed = [t for t in every if shown[t.game.pk] != self._shown[t.game.pk]]
            html = fragment("lobby/tiles.html", {"tiles": changed, "swap_each": True})
        self._order, self._shown = order, shown
        return Snapshot(0, html, None if every else SECONDS_A_MOVE)
