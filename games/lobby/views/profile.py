"""A player's profile: figures for a variant, and every game, so that none is ever lost."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.daily.streaks import streak
from games.lobby.friend_list import as_friends
from games.lobby.statistics import figures
from games.play.finding import game_in_hand
from games.play.mode import with_modes
from games.play.models import UNTOUCHED
from games.play.old_games import AllGames
from games.players.friends import BLOCK
from games.players.models import Player
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.rated.ladder import rating_of
from games.rules.variants import VARIANTS

GAMES_A_PAGE = 20


@require_safe
def own_profile(request: HttpRequest) -> HttpResponse:
    player = visitor_of(request).player
    return _profile(request, player) if player else render(request, "lobby/profile/empty.html")


@require_safe
def profile(request: HttpRequest, public_id: str) -> HttpResponse:
    return _profile(request, player_or_404(public_id))


def _profile(request: HttpRequest, player: Player) -> HttpResponse:
    visitor = visitor_of(request)
    me, circle, own = visitor.player, visitor.circle, player == visitor.player
    if not own and (player.banned or player.pk in circle.shunned):
        blocked = visitor.player and visitor.player.relations.filter(other=player, kind=BLOCK)
        context = {"player": player, "blocked": bool(blocked)}
        return render(request, "lobby/profile/closed.html", context, status=403)

    played = with_modes(player.games.exclude(UNTOUCHED))
    past, pages = AllGames(player), Paginator(played.order_by("-touched_at"), GAMES_A_PAGE)
    pages.count = past.summed("played", 0, lambda n, games: n + games.exclude(UNTOUCHED).count())
    page = pages.get_page(request.GET.get("page"))
    latest = page[0].deal.variant if len(page) else "yukon"
    variant = VARIANTS.get(request.GET.get("variant", ""), VARIANTS[latest])
    findable = circle.may_find(player)
    context = {
        "private": not circle.may_watch(player),
        "player": player,
        "own": own,
        "viewer": visitor,
        "friend": player.pk in circle.befriended,
        "rival": as_friends(me, [player])[0] if me and player.pk in circle.friends else None,
        "findable": findable,
        "in_hand": game_in_hand(player) if findable else None,
        "variant": variant,
        "figures": figures(past, variant.key),
        "daily_streak": streak(player, variant.key, visitor.zone if own else player.time_zone),
        "rating": rating_of(player) if circle.may_watch(player) else None,
        "page": page,
    }
    return render(request, "lobby/profile/profile.html", context)
