"""The solver's own page, for a deal number, a record, or a layout from a real table."""

from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from games import rates
from games.analysis.pool import Unavailable, pool
from games.play.models import Deal
from games.play.replay import Replay
from games.play.starting import start_game
from games.players.visitors import visitor_of
from games.rules import Record, RulesError, read_record
from games.rules.decoding import MAX_BYTES, decode_lines
from games.rules.packing import pack
from games.rules.variants import VARIANTS
from games.solver import solve
from games.table.replays import replay_context

SOLVE_SECONDS = 4.0


@require_http_methods(["GET", "HEAD", "POST"])
def solve_page(request: HttpRequest) -> HttpResponse:
    """The form posts here and is sent on to `?game=…`, so that an answer has a link of its own."""
    fields = request.POST if request.method == "POST" else request.GET
    variant, typed = fields.get("variant", "yukon"), fields.get("game", "")
    if request.method != "POST" and not typed:
        return _form(request, variant, typed)
    upload = request.FILES.get("file")
    data = upload.read(MAX_BYTES + 1) if upload else typed
    try:
        record = _last_position(data, variant)
    except RulesError as error:
        cause = f"{upload.name}: {error}" if upload else str(error)
        return _form(request, variant, typed or _editable(data), cause, status=400)
    if request.method == "POST":
        return redirect(f"{reverse('solve')}?{urlencode({'game': str(record)})}")
    rates.spend("solver", rates.address_of(request))
    try:
        solution = pool.run(solve, record.start, SOLVE_SECONDS)
    except Unavailable as reason:
        return _form(request, variant, typed, str(reason))
    line = Record(record.start, record.number, tuple((move,) for move in solution.moves))
    context: dict[str, Any] = {
        "solution": solution,
        "record": record,
        "mode": {
            "title": record.start.variant.name,
            "detail": f"Deal {record.number:,}" if record.number else "Your own layout",
        },
    }
    context |= replay_context(request, Replay.of_record(line), opens_at=0)
    return render(request, "analysis/solution.html", context)


@require_POST
def play_layout(request: HttpRequest) -> HttpResponse:
    try:
        record = _last_position(request.POST.get("game", ""), "yukon")
    except RulesError as error:
        raise BadRequest(str(error)) from None
    start = record.start
    if record.number:
        return redirect("deal", start.variant.key, record.number)
    if start.won:
        raise BadRequest("That game is already won.")
    deal = Deal(variant=start.variant.key, cards=pack(start))
    # Whoever typed the layout knows its hidden cards.
    return redirect(start_game(visitor=visitor_of(request), deal=deal, start=start, assisted=True))


def _last_position(data: str | bytes, variant: str) -> Record:
    record = read_record(data, variant)
    position = record.replay()
    return Record(position, record.number if position == record.start else None)


def _editable(data: str | bytes) -> str:
    """A faulty file's text, on the same line numbers, to be mended in the form."""
    try:
        lines = {line.number: line.text for line in decode_lines(data)}
    except RulesError:
        return ""
    return "\n".join(lines.get(n, "") for n in range(1, max(lines, default=0) + 1))


def _form(
    request: HttpRequest, variant: str, typed: str, problem: str = "", status: int = 200
) -> HttpResponse:
    context = {"variant": VARIANTS.get(variant), "typed": typed, "problem": problem}
    return render(request, "analysis/solve.html", context, status=status)
