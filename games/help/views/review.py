"""A finished game's review, trying again from its turning point, and watching a win."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import rates
from games.engines.pool import Unavailable
from games.help import solver_review
from games.help.accuracy import accuracy_of
from games.help.coach_review import require_reviewable, review_with_coach
from games.help.models import Mistake
from games.play.finding import find_game
from games.play.models import Game
from games.play.starting import start_game
from games.players.visitors import visitor_of
from games.rules import Position
from games.rules.packing import unpack
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import repeatable, wants_page
from games.table.pages import game_context
from games.table.replays import replay_context
from games.words import gettext


@repeatable
@require_POST
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor, game, problem = visitor_of(request), _reviewable(request, public_id), ""
    rates.spend("solver", rates.address_of(request))
    try:
        review_with_coach(visitor, game)
        # A page asks for the coach's part first, so that it need not wait for the solver's.
        if request.POST.get("part") != "coach":
            solver_review.review(visitor, game)
    except Unavailable as reason:
        problem = str(reason)
    if wants_page(request):
        if problem:
            messages.info(request, problem)
        worst = Mistake.objects.filter(review__game=game).first()
        return redirect(game.get_absolute_url() + (f"?move={worst.frame}" if worst else ""))
    context = game_context(request, game) | {
        "findings": solver_review.findings(visitor, game),
        "problem": problem,
    }
    context |= replay_context(request, game, opens_at=game.version)
    return render(request, "help/review_reply.html", context)


@require_POST
def retry(request: HttpRequest, public_id: str) -> HttpResponse:
    game = _reviewable(request, public_id)
    start = _mistake(game, request.POST["mistake"]) if "mistake" in request.POST else None
    start = start or _findings(request, game).position
    return redirect(
        start_game(visitor=visitor_of(request), deal=game.deal, start=start, assisted=True)
    )


@repeatable
@require_POST
def accuracy(request: HttpRequest) -> HttpResponse:
    """Review one of the visitor's own games, for the chart on their profile."""
    player, variant = visitor_of(request).player, chosen(request, "variant", VARIANTS)
    if player is None:
        return redirect("games")
    rates.spend("solver", rates.address_of(request))
    game, problem = accuracy_of(player, variant).waiting, ""
    try:
        if game and game.public_id == request.POST.get("game"):
            review_with_coach(visitor_of(request), game)
    except Unavailable as reason:
        problem = str(reason)
    if wants_page(request):
        return redirect("games")
    context = {"player": player, "variant": VARIANTS[variant], "own": True, "problem": problem}
    return render(request, "help/accuracy.html", context | {"swap": True})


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


def _mistake(game: Game, key: str) -> Position:
    for mistake in Mistake.objects.filter(review__game=game):
        if str(mistake.pk) == key:
            return unpack(game.deal.variant, mistake.position)
    raise Http404(gettext("This game's review has no such mistake."))


def _findings(request: HttpRequest, game: Game) -> solver_review.Findings:
    found = solver_review.findings(visitor_of(request), game)
    if not found or not found.win:
        raise Http404(gettext("No winning line is known for this game. Open its review first."))
    return found
