"""A finished game's review, trying again from its turning point, and watching a win."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseStopPolling

from games.help import review_queue, second_tries, solver_review
from games.help.accuracy import accuracy_of
from games.help.coach_review import require_reviewable
from games.help.models import Mistake
from games.help.review_page import ReviewPage
from games.help.review_queue import Depth
from games.play.finding import find_game
from games.play.models import Game
from games.players.visitors import visitor_of
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import repeatable, wants_page
from games.table.pages import game_context
from games.table.replays import frame_asked, replay_context
from games.words import gettext

_PARTS = {"coach": Depth.OPENED, "solver": Depth.SOLVER}


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    """A POST joins the queue. The page then asks by GET, and gets 204 until there is news."""
    visitor, game = visitor_of(request), _reviewable(request, public_id)
    part = (request.POST if request.method == "POST" else request.GET).get("part", "")
    if request.method == "POST":
        _ask(request, game, _PARTS.get(part, Depth.LONGER))
    elif not wants_page(request) and _still_waits(game, part):
        return HttpResponse(status=204)
    page = ReviewPage(visitor, game)
    if wants_page(request):
        worst = page.opens_at
        return redirect(game.get_absolute_url() + (f"?move={worst.frame}" if worst else ""))
    context = game_context(request, game) | {"coach": page, "findings": page.findings}
    context["at"] = frame_asked(request, game.version, game.version)
    if page.findings:
        context |= replay_context(request, game, opens_at=game.version)
    return render(request, "help/review_reply.html", context)


def _ask(request: HttpRequest, game: Game, depth: Depth) -> None:
    visitor_of(request).spend("solver")
    if game.status == Game.Status.WON or game.mode.help_refusal():
        depth = Depth.OPENED
    # A player who asks for their own has had help with these cards, and is told so beforehand.
    first_look = depth > Depth.OPENED and solver_review.awaits_asking(visitor_of(request), game)
    review_queue.ask(game, Depth.SOLVER if first_look else depth, hindsight=first_look)


def _still_waits(game: Game, part: str) -> bool:
    if review_queue.state_of(game, Depth.OPENED) != "waiting":
        return False
    # Someone else's longer search does not hold up the coach's part.
    return part != "coach" or review_queue.lacks(game, Depth.OPENED)


@require_POST
def retry(request: HttpRequest, public_id: str) -> HttpResponse:
    game = _reviewable(request, public_id)
    if "mistake" in request.POST:
        start = second_tries.at_a_mistake(game, _mistake(game, request.POST["mistake"]))
    else:
        start = second_tries.at_the_turning_point(_findings(request, game))
    again = second_tries.try_again(visitor=visitor_of(request), game=game, start=start)
    messages.info(request, start.words)
    return redirect(again)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def accuracy(request: HttpRequest) -> HttpResponse:
    """Reviews of the visitor's own latest games, for the chart on their profile, as `review`."""
    player = visitor_of(request).player
    variant = chosen(request, "variant", VARIANTS, default=request.GET.get("variant", ""))
    if player is None:
        return redirect("games") if wants_page(request) else HttpResponseStopPolling()
    found = accuracy_of(player, variant)
    if request.method == "POST":
        visitor_of(request).spend("solver")
        for game in found.lacking:
            review_queue.ask(game, Depth.ACCURACY)
    if wants_page(request):
        return redirect("games")
    if found.state == "waiting" and request.GET.get("lacking") == str(len(found.lacking)):
        return HttpResponse(status=204)
    context = {"player": player, "variant": VARIANTS[variant], "own": True, "swap": True}
    return render(request, "help/accuracy.html", context)


@require_safe
def watch_a_win(request: HttpRequest, public_id: str) -> HttpResponse:
    game = _reviewable(request, public_id)
    found = _findings(request, game)
    assert found.win
    context = game_context(request, game) | {"moves_kept": found.moves_before}
    context |= replay_context(request, found.win, opens_at=found.before)
    return render(request, "help/win.html", context)


def _reviewable(request: HttpRequest, public_id: str) -> Game:
    game = find_game(visitor_of(request), public_id)
    require_reviewable(visitor_of(request), game)
    return game


def _mistake(game: Game, key: str) -> Mistake:
    for mistake in Mistake.objects.filter(review__game=game):
        if str(mistake.pk) == key:
            return mistake
    raise Http404(gettext("This game's review has no such mistake."))


def _findings(request: HttpRequest, game: Game) -> solver_review.Findings:
    found = solver_review.findings(visitor_of(request), game)
    if not found or not found.win:
        raise Http404(gettext("No winning line is known for this game. Open its review first."))
    return found
