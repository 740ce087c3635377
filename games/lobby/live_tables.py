"""Games under way, as small live boards: friends first, then those open to anyone."""

from functools import lru_cache
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.daily.models import Attempt
from games.live.feeds import Snapshot
from games.lobby.exhibits import SECONDS_A_MOVE, on_show
from games.play.board import Board
from games.play.markup import board_html
from games.play.models import Game
from games.play.playing_now import at_play
from games.play.publishing import LIVE_TABLES
from games.players.feeds import VisitorFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.models import Round, Run
from games.rules.packing import pack, unpack
from games.site.fragments import fragment

MOST_TILES = 12


class Tile(NamedTuple):
    game: Game
    board: SafeString | None
    """None while the deal is sealed for this viewer."""


def tiles(visitor: Visitor) -> dict[str, list[Tile]]:
    circle = visitor.circle
    others = at_play().filter(player__audience=Player.Audience.ANYONE)
    others = others.exclude(player__in=[*circle.friends, *circle.shunned, circle.me or 0])
    groups = {
        "friends": _first(at_play().filter(player__in=circle.friends)),
        "others": _first(others),
    }
    # The modes' grants again, in two queries for all the tiles.
    raced = _races_on_view(circle.me or 0, [g.deal_id for each in groups.values() for g in each])
    done = Attempt.objects.filter(player=circle.me or 0, over=True)
    seen = set(done.filter(daily__deal__sealed_until__gt=timezone.now()).values_list("daily__deal"))

    def tile(game: Game) -> Tile:
        earned = (game.deal_id,) in seen and game.player_id in circle.friends
        shown = earned or game.deal_id in raced or not game.deal.sealed
        return Tile(game, _picture(game.deal.variant, game.position) if shown else None)

    return {name: [tile(game) for game in games] for name, games in groups.items()}


def exhibit_context(groups: dict[str, list[Tile]]) -> dict[str, object]:
    if any(groups.values()):
        return {}
    moment = on_show()
    return {"exhibit": moment, "picture": _picture("yukon", pack(moment.position))}


def _first(games: QuerySet[Game]) -> list[Game]:
    """In an order that does not change with every move."""
    return [game for game in games.order_by("pk")[:MOST_TILES] if not game.over]


def _races_on_view(viewer: int, deals: list[int]) -> set[int]:
    """The deals of those that the viewer has finished, or that are open to them as an onlooker."""
    run = Run.objects.filter(round=OuterRef("pk"), racer__player=viewer)
    finished = run.filter(game__isnull=False).exclude(game__status=Game.Status.PLAYING)
    begun = Round.objects.filter(deal__in=deals, starts_at__lte=timezone.now())
    on_view = begun.filter(Exists(finished) | (Q(race__open_boards=True) & ~Exists(run)))
    on_view = on_view.exclude(race__bars__player=viewer)
    return set(on_view.values_list("deal", flat=True))


def _picture(variant: str, position: str) -> SafeString:
    return _picture_in(get_language(), variant, position)


@lru_cache(maxsize=256)
def _picture_in(language: str, variant: str, position: str) -> SafeString:
    return board_html(Board.of(unpack(variant, position)), still=True)


class LiveTablesFeed(VisitorFeed):
    topic = LIVE_TABLES
    interval = 1.0

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self._order: list[list[int]] | None = None
        self._shown: dict[int, tuple[int, bool, str]] = {}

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
