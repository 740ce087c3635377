"""The daily's pages, today's and past ones, and its Start button."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.daily import streaks
from games.daily.attempts import (
    attempt_of,
    game_to_watch,
    give_up_attempt,
    running_elsewhere,
    start_attempt,
)
from games.daily.board_html import BoardHtml
from games.daily.calendar import month_of_days
from games.daily.days import (
    LOOK_BACK,
    is_missable,
    missed_daily,
    own_variant,
    stored_daily,
    todays_daily,
)
from games.daily.feeds import SCOPES, premise
from games.daily.leaderboard import leaderboard
from games.daily.models import Daily
from games.daily.par import par_record
from games.daily.picture import picture_of
from games.daily.result_text import result_text_context
from games.play.starting import start_game
from games.players.name_field import chosen_name, refused_name
from games.players.names import BadName
from games.players.visitors import Visitor, visitor_of
from games.players.zones import end_of
from games.rules.variants import VARIANTS
from games.site.listing import Listing, keep_from_search
from games.site.replies import is_htmx, local_redirect, repeatable
from games.table.replays import replay_context
from games.words import gettext

_YESTERDAYS_ROWS = 3


@require_safe
def daily_page(request: HttpRequest, variant: str = "") -> HttpResponse:
    visitor = visitor_of(request)
    variant = variant or own_variant(visitor)
    daily = todays_daily(variant, visitor.today)
    if is_htmx(request) and "board" not in request.GET:
        # The page that says "being prepared" is asking whether it is ready.
        return HttpResponseClientRefresh() if daily else HttpResponse(status=204)
    if daily is None:
        return render(request, "daily/preparing.html", {"variant": VARIANTS[variant]})
    return _page(request, daily)


@require_safe
def past_daily(request: HttpRequest, variant: str, day: str) -> HttpResponse:
    if day == visitor_of(request).today.isoformat():
        return daily_page(request, variant)
    if missed := _missed_day(request, variant, day):
        context = {"variant": VARIANTS[variant], **_calendar(request, variant, missed)}
        return render(request, "daily/missed.html", context)
    return _page(request, _daily_or_404(variant, day))


@repeatable
def start(request: HttpRequest, variant: str) -> HttpResponse:
    daily, name = todays_daily(variant, visitor_of(request).today), chosen_name(request)
    # A refused name leaves this address in the browser's bar, so it may be opened again.
    if daily is None or not daily.deal.sealed or request.method != "POST":
        return redirect("daily", variant)
    if request.POST.get("day", daily.day.isoformat()) != daily.day.isoformat():
        messages.info(
            request, gettext("The date has changed. Here is its deal, to start when you are ready.")
        )
        return redirect("daily", variant)
    try:
        attempt = start_attempt(visitor=visitor_of(request), daily=daily, name=name)
    except BadName as error:
        return _page(request, daily, **refused_name(request, error))
    return redirect(attempt.game) if attempt.game else redirect("daily", variant)


@repeatable
@require_POST
def give_up(request: HttpRequest, variant: str) -> HttpResponse:
    if "day" not in request.POST:
        raise BadRequest(gettext("'day' must be the daily's date, like 2030-01-31."))
    visitor, daily = visitor_of(request), _daily_or_404(variant, request.POST["day"])
    if daily.day > visitor.today:
        raise PermissionDenied(gettext("That day has yet to begin where you are."))
    give_up_attempt(visitor=visitor, daily=daily)
    return local_redirect(request)


@require_POST
def practise(request: HttpRequest, variant: str, day: str) -> HttpResponse:
    visitor, missed = visitor_of(request), _missed_day(request, variant, day)
    daily = missed_daily(visitor, variant, missed) if missed else _daily_or_404(variant, day)
    if daily is None:
        messages.info(
            request, gettext("A winnable deal is being prepared. Try again in a few seconds.")
        )
        return redirect("past_daily", variant, day)
    if daily.deal.sealed and daily.day < visitor.today and not attempt_of(visitor.player, daily):
        # It is still played for a rank further west, where they might yet claim to be.
        give_up_attempt(visitor=visitor, daily=daily)
    return redirect(start_game(visitor=visitor, deal=daily.deal))


@require_safe
def par(request: HttpRequest, variant: str, day: str) -> HttpResponse:
    daily = _daily_or_404(variant, day)
    if daily.deal.sealed:
        raise PermissionDenied(
            gettext("The coach’s game waits until this day has ended everywhere.")
        )
    if daily.par is None:
        messages.info(request, gettext("The coach has still to play this deal."))
        return redirect(daily)
    context = {"daily": daily, "variant": daily.deal.rules}
    context |= replay_context(request, par_record(daily), opens_at=0)
    return render(request, "daily/par.html", context)


def _missed_day(request: HttpRequest, variant: str, text: str) -> date | None:
    """The date, if it is a past one on which nobody asked for a deal."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    missable = is_missable(day, visitor_of(request).today)
    return day if missable and not stored_daily(variant, day) else None


def _daily_or_404(variant: str, day: str) -> Daily:
    with suppress(ValueError):
        if daily := stored_daily(variant, date.fromisoformat(day)):
            return daily
    raise Http404(gettext("There is no daily deal for that day."))


def _page(request: HttpRequest, daily: Daily, **form: str | None) -> HttpResponse:
    visitor = visitor_of(request)
    player, today = visitor.player, visitor.today
    scope, page = request.GET.get("board", ""), request.GET.get("page", "")
    # The calendar lies below the leaderboard, whose late arrival would move it under a finger.
    if player or scope or "month" in request.GET:
        keep_from_search(request)
    scope = scope if scope in SCOPES else ""
    board = leaderboard(daily, visitor.circle, scope, int(page[:6]) if page.isdecimal() else 1)
    context = {
        "daily": daily,
        "today": today,
        "variant": daily.deal.rules,
        "earlier": running_elsewhere(player, daily),
        "socket": f"/ws/daily/{daily.pk}/{scope or 'auto'}/{board.page}",
        "seconds_left": int((end_of(today, visitor.zone) - timezone.now()).total_seconds()),
        "board": board,
        "premise": premise(board, today),
        **_own_attempt(visitor, daily),
        **_calendar(request, daily.variant, daily.day),
        **form,
    }
    if not Listing.of(request).for_search:
        context |= {"board_html": BoardHtml(daily).whole(board), **_yesterday(request, daily)}
    return render(request, "daily/daily.html", context, status=422 if form else 200)


def _own_attempt(visitor: Visitor, daily: Daily) -> dict[str, Any]:
    attempt = attempt_of(visitor.player, daily)
    context: dict[str, Any] = {"attempt": attempt}
    if not (attempt and attempt.game):
        context["to_watch"] = game_to_watch(daily, visitor.circle)
    elif attempt.game.over and attempt.listed:
        context["picture"] = picture_of(attempt, visitor.circle)
        context |= result_text_context(visitor, attempt)
    return context


def _calendar(request: HttpRequest, variant: str, day: date) -> dict[str, Any]:
    visitor = visitor_of(request)
    days = Daily.objects.filter(variant=variant).order_by("day").values_list("day", flat=True)
    first = min(days.first() or day, visitor.today - LOOK_BACK).replace(day=1)
    last = max(visitor.today, day).replace(day=1)
    try:
        month = date.fromisoformat(request.GET.get("month", "") + "-01")
    except ValueError:
        month = day.replace(day=1)
    month = max(first, min(month, last))
    return {
        "month": month,
        "weekdays": [month + timedelta(days=n - month.weekday()) for n in range(7)],
        "day": day,
        "streak": streaks.streak(visitor.player, variant, visitor.zone),
        "zone": visitor.zone.key,
        "weeks": month_of_days(visitor, variant, month),
        "earlier_month": f"{month - timedelta(days=1):%Y-%m}" if month > first else None,
        "later_month": f"{month + timedelta(days=31):%Y-%m}" if month < last else None,
    }


def _yesterday(request: HttpRequest, daily: Daily) -> dict[str, Any]:
    before = stored_daily(daily.variant, daily.day - timedelta(days=1))
    if before is None or daily.day != visitor_of(request).today:
        return {}
    board = leaderboard(before, visitor_of(request).circle, "world")
    rows = BoardHtml(before).rows(board._replace(rows=board.rows[:_YESTERDAYS_ROWS]))
    return {"yesterday": before, "yesterdays_rows": rows}
