"""The solver's own page, for a deal number, a record, or a layout from a real table."""

from contextlib import nullcontext
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from games import coach, rates
from games.engines.pool import Unavailable, pool
from games.help import long_inputs
from games.help.long_inputs import Occupied, reading_one
from games.help.real_table import look_at_the_stock, stretch_of
from games.help.sealed_tables import refuse_if_sealed
from games.play.finding import numbered_deal
from games.play.models import Deal
from games.play.starting import start_game
from games.players.visitors import visitor_of
from games.rules import (
    NotationError,
    Record,
    RulesError,
    UnknownCards,
    Visible,
    read_record,
    read_visible,
)
from games.rules.cards import DECK
from games.rules.layouts import format_visible
from games.rules.packing import pack
from games.rules.reading.decoding import MAX_BYTES, decode_lines
from games.rules.variants import VARIANTS
from games.site.languages import LINK_PARAMETER
from games.site.listing import keep_from_search
from games.site.replies import repeatable
from games.solver import solve
from games.table.replays import frame_asked, frames_context, replay_context
from games.words import gettext, gettext_noop

SOLVE_SECONDS = 4.0
# nginx takes 4 KB of a reply's headers by default, and a redirect's address is one of them.
LONGEST_LINK = 3000
_LONGEST_TO_MEND = 100_000
_BUSY = gettext_noop("Another long record is being opened. Try again in a moment.")
_GONE = gettext_noop("A long record is kept only for a while. Paste it or choose its file again.")


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def solve_page(request: HttpRequest) -> HttpResponse:
    """The form posts here and is sent on, so that an answer has a link of its own."""
    if request.GET.keys() - {LINK_PARAMETER}:
        keep_from_search(request)
    upload = request.FILES.get("file")
    data: str | bytes = upload.read(MAX_BYTES + 1) if upload else _field(request, "game")
    if request.method != "POST":
        if "kept" in request.GET and not (data := long_inputs.kept(request.GET["kept"])):
            return _form(request, problem=gettext(_GONE), status=404)
        if "edit" in request.GET or not data:
            return _form(request)
    typed = data if isinstance(data, str) else ""
    try:
        visitor_of(request).spend("solver")
        with reading_one() if len(data) > LONGEST_LINK else nullcontext():
            return _answer(request, data)
    except rates.TooFast as error:
        response = _form(request, typed, str(error), status=429)
        response["Retry-After"] = str(error.seconds)
        return response
    except Occupied:
        return _form(request, typed, gettext(_BUSY), status=503)
    except RulesError as error:
        cause = f"{upload.name}: {error}" if upload else str(error)
        if isinstance(error, NotationError) and request.POST.get("picked") and not upload:
            cause = error.untyped or cause
        return _form(request, _text_of(data), cause, status=400)


@require_POST
def play_layout(request: HttpRequest) -> HttpResponse:
    """Always assisted: the player has typed the hidden cards, or been shown a way through them."""
    typed = request.POST.get("game", "")
    if len(typed) > LONGEST_LINK:
        raise BadRequest(gettext("That is too long to be a layout."))
    try:
        record = read_record(typed)
        start = record.replay()
        refuse_if_sealed(record.start, start)
    except RulesError as error:
        raise BadRequest(str(error)) from None
    if start.won:
        raise BadRequest(gettext("That game is already won."))
    if record.number and start == record.start:
        deal = numbered_deal(start.variant.key, record.number)
    else:
        deal = Deal(variant=start.variant.key, cards=pack(start))
    return redirect(start_game(visitor=visitor_of(request), deal=deal, start=start, assisted=True))


def _answer(request: HttpRequest, data: str | bytes) -> HttpResponse:
    variant = _field(request, "variant") or "yukon"
    try:
        record = read_record(data, variant)
    except UnknownCards:
        return _coach(request, data, variant)
    if len(record.entries) > settings.MAX_HISTORY + 1:
        raise NotationError(
            gettext(
                "this record has {length} entries, and a game here can have {most}",
                length=len(record.entries),
                most=settings.MAX_HISTORY,
            )
        )
    end = record.replay()
    refuse_if_sealed(record.start, end)
    if request.method == "POST":
        return _to_its_link(_text_of(data) or str(record), variant)
    context: dict[str, Any] = {
        "record": record,
        "opening": Record(record.start, record.number),
        "ending": Record(end),
        "any_hidden": bool(Visible.of(end).unseen),
        "mode": {
            "title": end.variant.title,
            "detail": gettext("Deal {number}", number=record.number)
            if record.number
            else gettext("Your own layout"),
        },
    }
    try:
        solution = None if end.won else pool.search(solve, end, SOLVE_SECONDS)
    except Unavailable as reason:
        if not record.entries:
            return _form(request, _text_of(data), str(reason))
        solution, context["problem"] = None, str(reason)
    if record.entries:
        context["win_link"] = _link(str(Record(end)), end.variant.key)
    elif solution:
        record = Record(end, record.number, tuple((move,) for move in solution.moves))
        if solution.moves and not context["any_hidden"]:
            # This is how a game on a real table ends, so it goes on in words.
            context["stretch"] = stretch_of(Visible.of(end), solution.moves)
    opens_at = len(context["record"].entries)
    context |= replay_context(request, record, opens_at=opens_at) | _rest_of_query(request)
    return render(request, "help/solution.html", context | {"solution": solution})


def _coach(request: HttpRequest, data: str | bytes, variant: str) -> HttpResponse:
    """Each card that could turn up links to the table that it leaves, so Back takes one back."""
    table = read_visible(data, variant)
    refuse_if_sealed(table)
    if request.method == "POST":
        return _to_its_link(_text_of(data) or format_visible(table), variant)
    try:
        advice = None if None in table.stock else pool.run(coach.advise, table)
    except Unavailable as reason:
        return _form(request, _text_of(data), str(reason))
    stretch = stretch_of(table, advice.moves) if advice else look_at_the_stock(table)
    last, key = len(stretch.replay.frames) - 1, table.variant.key
    links = {card: _link(format_visible(after), key) for card, after in stretch.outcomes.items()}
    context = {
        "table": table,
        "advice": advice,
        "stretch": stretch,
        "outcomes": links,
        "edit_link": f"{_link(format_visible(table), key)}&edit",
        "mode": {"title": table.variant.title, "detail": gettext("Your own table")},
    }
    context |= frames_context(stretch.replay, frame_asked(request, last, 0), last)
    return render(request, "help/real_table.html", context | _rest_of_query(request))


def _to_its_link(text: str, variant: str) -> HttpResponse:
    link = _link(text, variant)
    if len(link) > LONGEST_LINK:
        query = urlencode({"kept": long_inputs.keep(text), "variant": variant})
        link = f"{reverse('solve')}?{query}"
    return redirect(link)


def _link(text: str, variant: str) -> str:
    return f"{reverse('solve')}?{urlencode({'game': text, 'variant': variant})}"


def _rest_of_query(request: HttpRequest) -> dict[str, str]:
    """What a link to another move must carry, since the address is all that holds the game."""
    asked = {key: request.GET[key] for key in ("game", "kept", "variant") if key in request.GET}
    return {"rest_of_query": f"&{urlencode(asked)}"}


def _field(request: HttpRequest, name: str) -> str:
    return (request.POST if request.method == "POST" else request.GET).get(name, "")


def _text_of(data: str | bytes) -> str:
    """A file's text, on the same line numbers, for a link or to be mended in the form."""
    if isinstance(data, bytes):
        try:
            lines = {line.number: line.text for line in decode_lines(data)}
        except RulesError:
            return ""
        data = "\n".join(lines.get(n, "") for n in range(1, max(lines, default=0) + 1))
    return data if len(data) <= _LONGEST_TO_MEND else ""


def _form(
    request: HttpRequest, text: str = "", problem: str = "", status: int = 200
) -> HttpResponse:
    context = {
        "variant": VARIANTS.get(_field(request, "variant") or "yukon"),
        "typed": _field(request, "game") or text,
        "problem": problem,
        "deck": DECK,
    }
    return render(request, "help/solve.html", context, status=status)
