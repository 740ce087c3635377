"""The first lesson. It speaks the ordinary move protocol, and stores nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.learn.lesson import TASKS, game_after
from games.play.partials import move_html, snapshot_html
from games.play.views import answer, posted_version
from games.rules import Move, RulesError
from games.site.fragments import fragment, notice_html
from games.site.replies import repeatable, wants_page
from games.table.pages import board_context
from games.words import gettext

_STEPS = {str(count): count for count in range(len(TASKS) + 1)}


@require_safe
def lesson_page(request: HttpRequest) -> HttpResponse:
    done = _STEPS.get(request.GET.get("step", ""), 0)
    game = game_after(done)
    context = {"game": game, "task": _task_html(done, swap=False)}
    return render(request, "learn/lesson.html", context | board_context(game))


@repeatable
@require_POST
def lesson_move(request: HttpRequest) -> HttpResponse:
    done = min(posted_version(request), len(TASKS))
    problem = _problem(done, request.POST.get("move", ""))
    if wants_page(request):
        return redirect(f"{reverse('learn')}?step={done if problem else done + 1}")
    game = game_after(done)
    if problem:
        return answer(request, snapshot_html(game) + notice_html(problem), 422)
    moved = game_after(done + 1)
    html = move_html(moved, game.step.position, moved.step.position) + _task_html(done + 1)
    return answer(request, html)


def _problem(done: int, text: str) -> str:
    if done == len(TASKS):
        return gettext("That is the whole lesson. Deal yourself a game!")
    try:
        move = Move.parse(text)
        game_after(done).step.position.play(move)
    except RulesError as error:
        return str(error)
    if move != TASKS[done].move:
        return gettext(
            "A fair move! For the lesson, though, try {card}.", card=TASKS[done].move.card.the
        )
    return ""


def _task_html(done: int, *, swap: bool = True) -> str:
    task = TASKS[done] if done < len(TASKS) else None
    context = {"task": task, "number": done + 1, "total": len(TASKS), "swap": swap}
    return fragment("learn/task.html", context)
