"""Games, for the operator to judge, whatever their seal or their player's audience."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html

from games.play.mode import with_modes
from games.play.models import Game
from games.site.admin import OperatorPage
from games.table.replays import replay_context


class ResultsPage(OperatorPage):
    """Tallies and ratings must change with a result, which only the page's two actions see to."""

    list_display_links = None
    actions = ["strike", "restore"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [field.name for field in self.opts.fields]

    @admin.display(description="game")
    def replay(self, result: Any) -> str:
        page = reverse("admin:play_game_change", args=[result.game_id])
        return format_html('<a href="{}">Open</a>', page)


@admin.register(Game)
class GameAdmin(OperatorPage):
    list_display = ["title", "player", "status", "progress", "touched_at"]
    search_fields = ["=public_id", "player__name"]
    ordering = ["-pk"]
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return with_modes(Game.objects.filter(player__computer_level=None)).select_related("player")

    def title(self, game: Game) -> str:
        return f"{game.mode.title} · {game.mode.detail}"

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """The moves so far. With no socket and no review, looking leaves no trace."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (game := self.get_object(request, object_id)) is None:
            raise Http404
        context = {"game": game, "mode": game.mode, "variant": game.deal.rules}
        context |= replay_context(request, game, opens_at=0)
        return render(request, "table/admin/game.html", context)
