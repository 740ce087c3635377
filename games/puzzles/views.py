"""The page of puzzles, and a puzzle's table. It speaks the ordinary move protocol."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games import rates
from games.engines.pool import Unavailable
from games.play.partials import move_html, snapshot_html
from games.play.views import answer, posted_version
from games.players.visitors import visitor_of
from games.puzzles import choosing, explaining, trying
from games.puzzles.models import LEVELS, Puzzle, Try
from games.rules import RulesError
from games.site.forms import chosen
from games.site.fragments import notice_html
from games.site.replies import local_redirect, repeatable, wants_page
from games.solver.stuck import is_stuck
from games.table.pages import board_context
from games.words import gettext


@require_safe
def puzzles_page(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"puzzle_levels": LEVELS}
    if player := visitor_of(request).player:
        solved = player.tries.filter(solved=True)
        context |= {
            "solved": solved.count(),
            "solved_today": solved.filter(puzzle__day=timezone.now().date()).exists(),
            "mistakes": choosing.open_mistakes(player).count(),
        }
    return render(request, "puzzles/puzzles.html", context)


@require_POST
def next_puzzle(request: HttpRequest) -> HttpResponse:
    visitor, kind = visitor_of(request), chosen(request, "kind", ["today", "mistakes", *LEVELS])
    visitor.spend("solver")
    try:
        puzzle = _choose(request, kind)
    except Unavailable as reason:
        messages.info(request, str(reason))
        return redirect("puzzles")
    if puzzle is None:
        messages.info(
            request,
            gettext("The mistakes that you have just tried come back within the hour.")
            if visitor.player and choosing.open_mistakes(visitor.player).exists()
            else gettext("You have solved every mistake that your reviews have found."),
        )
        return redirect("puzzles")
    trying.begin(visitor=visitor, public_id=puzzle.public_id)
    return redirect(f"{puzzle.get_absolute_url()}?kind={kind}")


def _choose(request: HttpRequest, kind: str) -> Puzzle | None:
    player = visitor_of(request).player
    if kind == "mistakes":
        mistake = choosing.next_mistake(player) if player else None
        return choosing.puzzle_from(mistake) if mistake else None
    return choosing.todays_puzzle() if kind == "today" else choosing.next_at(int(kind), player)


@require_safe
def puzzle_page(request: HttpRequest, public_id: str) -> HttpResponse:
    attempt = trying.find_try(visitor_of(request), public_id)
    game, puzzle, kind = trying.as_game(attempt), attempt.puzzle, request.GET.get("kind", "")
    if kind not in ("mistakes", *map(str, LEVELS)):
        kind = str(puzzle.level or "mistakes")
    context = {
        "game": game,
        "variant": game.deal.rules,
        "puzzle": puzzle,
        "kind": kind,
        **_task(attempt),
    }
    return render(request, "puzzles/puzzle.html", context | board_context(game))


@repeatable
@require_POST
def move(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    rates.spend("moves", visitor.token)
    attempt = trying.find_try(visitor, public_id)
    before, problem, status = trying.as_game(attempt), "", 200
    try:
        version, text = posted_version(request), request.POST.get("move", "")
        attempt = trying.play(visitor=visitor, public_id=public_id, version=version, text=text)
    except trying.Stale:
        problem, status = gettext("This puzzle has moved on in another window."), 409
    except RulesError as error:
        problem, status = str(error), 422
    if wants_page(request):
        if problem:
            messages.error(request, problem)
        return redirect(attempt.puzzle)
    game = trying.as_game(attempt)
    if game.version == before.version + 1:
        html = move_html(game, before.step.position, game.step.position)
    else:
        html = snapshot_html(game) + notice_html(problem)
    return answer(request, html + _task_html(attempt), status)


@repeatable
@require_POST
def verdict(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor, problem = visitor_of(request), ""
    visitor.spend("solver")
    try:
        attempt = trying.judge(visitor=visitor, public_id=public_id)
    except Unavailable as reason:
        attempt, problem = trying.find_try(visitor, public_id), str(reason)
    if wants_page(request):
        if problem:
            messages.info(request, problem)
        return redirect(attempt.puzzle)
    return HttpResponse(_task_html(attempt, problem))


@require_POST
def again(request: HttpRequest, public_id: str) -> HttpResponse:
    trying.begin(
        visitor=visitor_of(request), public_id=public_id, show_answer="answer" in request.POST
    )
    return local_redirect(request) if "next" in request.POST else redirect("puzzle", public_id)


def _task(attempt: Try) -> dict[str, Any]:
    lit, why = explaining.next_of_answer(attempt) or (None, "")
    turned = trying.has_turned(attempt)
    return {
        "attempt": attempt,
        "reason": explaining.reason_for_verdict(attempt) if attempt.verdict else why,
        "turned": turned,
        "stuck": not turned and is_stuck(trying.record_of(attempt).replay()),
        "lit": lit,
    }


def _task_html(attempt: Try, problem: str = "") -> str:
    context = _task(attempt) | {"swap": True, "problem": problem}
    return render_to_string("puzzles/task.html", context)
