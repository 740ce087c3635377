"""Ranked results, for the operator to strike or put back."""

from typing import Any

from django.contrib import admin
from django.db.models import BooleanField, ExpressionWrapper, F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.daily.models import Attempt
from games.daily.striking import set_listed
from games.table.admin import ResultsPage

# Entries, not moves: automatic moves and the finish take a person no time.
FLAG_ENTRIES, FLAG_MS_AN_ENTRY = 15, 500
_TOO_FAST = Q(
    game__version__gte=FLAG_ENTRIES, game__played_ms__lt=F("game__version") * FLAG_MS_AN_ENTRY
)


class _TooFastFilter(admin.SimpleListFilter):
    title = "pace"
    parameter_name = "pace"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("flagged", "Faster than a person")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(_TOO_FAST) if self.value() else queryset


@admin.register(Attempt)
class AttemptAdmin(ResultsPage):
    list_display = ["who", "daily", "got", "moves", "seconds", "pace", "listed", "replay"]
    date_hierarchy = "daily__day"
    list_filter = [_TooFastFilter, "listed", "daily__variant"]
    list_select_related = ["player", "daily__deal"]
    search_fields = ["player__name"]
    ordering = ["-daily__day", "-reached", "moves", "ms"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        flag = ExpressionWrapper(_TOO_FAST, output_field=BooleanField())
        return Attempt.objects.filter(game__isnull=False).annotate(too_fast=flag)

    @admin.display(description="player", ordering="player__name")
    def who(self, attempt: Attempt) -> str:
        page = reverse("admin:players_player_change", args=[attempt.player_id])
        return format_html('<a href="{}">{}</a>', page, attempt.player.name)

    @admin.display(ordering="reached")
    def got(self, attempt: Attempt) -> str:
        return attempt.result.text

    def seconds(self, attempt: Attempt) -> int:
        return attempt.ms // 1000

    @admin.display(ordering="too_fast")
    def pace(self, attempt: Any) -> str:
        return "Faster than a person" if attempt.too_fast else ""

    @admin.action(description="Strike from the leaderboard", permissions=["change"])
    def strike(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self.message_user(request, f"Struck: {set_listed(attempts, listed=False)}.")

    @admin.action(description="Put back on the leaderboard", permissions=["change"])
    def restore(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self.message_user(request, f"Put back: {set_listed(attempts, listed=True)}.")
