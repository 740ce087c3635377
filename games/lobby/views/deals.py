"""Getting cards onto the table: the front page, a new deal, a deal link."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import capfirst
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.lobby.deal_choice import LEVEL_COOKIE, LEVELS, choose_deal, level_of
from games.lobby.preview import preview_jpeg
from games.play.board import Board
from games.play.starting import offer_game
from games.players.visitors import visitor_of
from games.rules import NotationError, deal
from games.rules.deals import parse_deal_number
from games.rules.reading.titles import named_deal
from games.rules.variants import VARIANTS, find_variant
from games.site.replies import is_htmx
from games.table.pages import table_page
from games.words import gettext


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """The game in hand if there is one, or else a new deal of the variant last played."""
    visitor = visitor_of(request)
    latest = visitor.player and visitor.player.games.order_by("-touched_at").first()
    if latest and not latest.over:
        # A redirect would cost a round trip. The script puts the game's address in the bar, and
        # the page's forms lead back there.
        request.path = latest.get_absolute_url()
        return table_page(request, latest)
    variant = latest.deal.variant if latest else "yukon"
    number = choose_deal(request, variant, level_of(request))
    return table_page(request, offer_game(visitor, variant, number))


@require_safe
def new_deal(request: HttpRequest, variant: str = "") -> HttpResponse:
    try:
        variant = find_variant(variant or request.GET.get("variant", "yukon")).key
    except NotationError as error:
        raise Http404(f"{error}.") from None
    level = level_of(request)
    response = redirect("deal", variant, choose_deal(request, variant, level))
    if request.GET.get("level") in LEVELS:
        response.set_cookie(LEVEL_COOKIE, level, max_age=365 * 24 * 3600, samesite="Lax")
    return response


@require_safe
def deal_page(request: HttpRequest, variant: str, number: str) -> HttpResponse:
    return table_page(request, offer_game(visitor_of(request), variant, number_or_404(number)))


@require_safe
def typed_deal(request: HttpRequest) -> HttpResponse:
    """Go to a deal by its number or a pasted link."""
    text, variant = request.GET.get("number", ""), request.GET.get("variant", "yukon")
    try:
        rules, number = named_deal(text, variant)
    except NotationError as error:
        problem = (
            capfirst(f"{error}.")
            if text.strip()
            else gettext("Type a deal number, or paste a deal link.")
        )
        context = {"problem": problem, "typed": text, "variant": VARIANTS.get(variant)}
        template = "lobby/deal_problem.html" if is_htmx(request) else "lobby/typed_deal.html"
        return render(request, template, context, status=400)
    response = redirect("deal", rules.key, number)
    return HttpResponseClientRedirect(response.url) if is_htmx(request) else response


def number_or_404(text: str) -> int:
    try:
        return parse_deal_number(text)
    except NotationError as error:
        raise Http404(f"{error}.") from None


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def deal_preview(request: HttpRequest, variant: str, number: str) -> HttpResponse:
    board = Board.of(deal(variant, number_or_404(number)))
    picture = preview_jpeg([(column.down, column.cards) for column in board.columns])
    return HttpResponse(picture, content_type="image/jpeg")
