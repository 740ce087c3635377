"""Feedback, for the operator to read."""

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.feedback.models import Feedback
from games.play.records import record_of
from games.site.admin import OperatorPage


@admin.register(Feedback)
class FeedbackAdmin(OperatorPage):
    list_display = ["__str__", "player", "created_at", "read"]
    list_editable = ["read"]
    list_filter = ["read"]
    list_select_related = ["player"]
    fields = ["text", "player", "created_at", "attached_game", "read"]
    readonly_fields = ["text", "player", "created_at", "attached_game"]

    def has_delete_permission(self, request: HttpRequest, obj: Feedback | None = None) -> bool:
        return request.user.has_perm("feedback.delete_feedback")

    def attached_game(self, feedback: Feedback) -> str:
        game = feedback.game
        if game is None:
            return "None"
        record = "Its deal is still sealed." if game.deal.sealed else str(record_of(game))
        page = reverse("admin:play_game_change", args=[game.pk])
        link = '<a href="{0}?move={1}">Sent after entry {1}.</a><pre>{2}</pre>'
        return format_html(link, page, feedback.game_version, record)
