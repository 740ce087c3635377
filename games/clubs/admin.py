"""Clubs, for an operator who has to rename or remove one."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.clubs.changes import changing
from games.clubs.membership import leave
from games.clubs.models import Club
from games.clubs.news import update_news
from games.players.models import Player
from games.site.admin import OperatorPage


@admin.register(Club)
class ClubAdmin(OperatorPage):
    list_display = ["name", "founder", "size", "created_at"]
    search_fields = ["name"]
    fields = ["name", "founder", "created_at"]
    readonly_fields = ["founder", "created_at"]
    actions = ["disband"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.select_related("founder").annotate(size=Count("members"))

    @admin.display(ordering="size", description="Members")
    def size(self, club: Any) -> int:
        return int(club.size)

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        with changing(obj.pk):
            obj.save(update_fields=["name"])
            update_news(obj)

    @admin.action(description="Disband the selected clubs", permissions=["change"])
    def disband(self, request: HttpRequest, queryset: QuerySet[Club]) -> HttpResponse | None:
        if "sure" not in request.POST:
            question = {"title": "Disband these clubs?", "clubs": queryset}
            context = self.admin_site.each_context(request) | question
            return render(request, "clubs/admin/disband.html", context)
        for club in queryset:
            for player in Player.objects.filter(memberships__club=club).order_by("pk"):
                leave(player, club.pk)
        self.message_user(request, f"Disbanded: {len(queryset)}.")
        return None
