"""Rated games, for the operator to strike or put back."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.rated.models import RatedGame
from games.rated.scoring import set_struck
from games.site.admin import OperatorPage


@admin.register(RatedGame)
class RatedGameAdmin(OperatorPage):
    list_display = ["game__player", "game__status", "points", "change", "struck", "replay"]
    list_display_links = None
    list_filter = ["struck"]
    list_select_related = ["game__player"]
    search_fields = ["game__player__name"]
    ordering = ["-pk"]
    actions = ["strike", "restore"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # The rating must change with a game, which only the actions see to.
        return [field.name for field in RatedGame._meta.fields]

    def has_delete_permission(self, request: HttpRequest, obj: RatedGame | None = None) -> bool:
        return False

    @admin.display(description="game")
    def replay(self, rated: RatedGame) -> str:
        page = reverse("admin:play_game_change", args=[rated.game_id])
        return format_html('<a href="{}">Open</a>', page)

    @admin.action(description="Strike from the rating", permissions=["change"])
    def strike(self, request: HttpRequest, games: QuerySet[RatedGame]) -> None:
        self.message_user(request, f"Struck: {set_struck(games, struck=True)}.")

    @admin.action(description="Put back in the rating", permissions=["change"])
    def restore(self, request: HttpRequest, games: QuerySet[RatedGame]) -> None:
        self.message_user(request, f"Put back: {set_struck(games, struck=False)}.")
