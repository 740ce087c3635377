"""Rated games, for the operator to strike or put back."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.rated.models import RatedGame
from games.rated.scoring import set_struck
from games.table.admin import ResultsPage


@admin.register(RatedGame)
class RatedGameAdmin(ResultsPage):
    list_display = ["game__player", "game__status", "points", "change", "struck", "replay"]
    list_filter = ["struck"]
    list_select_related = ["game__player"]
    search_fields = ["game__player__name"]
    ordering = ["-pk"]

    @admin.action(description="Strike from the rating", permissions=["change"])
    def strike(self, request: HttpRequest, games: QuerySet[RatedGame]) -> None:
        self.message_user(request, f"Struck: {set_struck(games, struck=True)}.")

    @admin.action(description="Put back in the rating", permissions=["change"])
    def restore(self, request: HttpRequest, games: QuerySet[RatedGame]) -> None:
        self.message_user(request, f"Put back: {set_struck(games, struck=False)}.")
