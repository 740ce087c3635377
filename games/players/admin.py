"""Players, for the operator to rename or ban."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.players.bans import set_banned
from games.players.changes import lock_players
from games.players.details import available_name, set_name
from games.players.models import Player
from games.players.names import BadName
from games.site.admin import OperatorPage

_HELP = {
    "name": "An account signs in with it. The old name works too, until this one is used.",
    "name_locked": "The player cannot change their name. Renaming them here switches this on.",
    "banned": "They can only play alone, and every daily result of theirs is struck. "
    "Lifting the ban does not put those back.",
}


class _PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        help_texts = _HELP

    def clean_name(self) -> str:
        if "name" not in self.changed_data:
            return str(self.instance.name)
        try:
            return available_name(self.cleaned_data["name"], self.instance)
        except BadName as error:
            raise forms.ValidationError(str(error)) from None


@admin.register(Player)
class PlayerAdmin(OperatorPage):
    form = _PlayerForm
    list_display = ["name", "account", "banned", "created_at", "seen_at"]
    list_filter = ["banned"]
    list_select_related = ["account"]
    search_fields = ["name", "public_id"]
    fields = ["name", "name_locked", "banned", "account", "created_at", "seen_at", "played"]
    readonly_fields = ["account", "created_at", "seen_at", "played"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(computer_level=None)

    def played(self, player: Player) -> str:
        games = reverse("admin:play_game_changelist")
        return format_html('<a href="{}?player={}">Their games</a>', games, player.pk)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # The form carries what it showed, so that a stale one saves only what was changed on it.
        return super().formfield_for_dbfield(db_field, request, show_hidden_initial=True, **kwargs)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        changed = form.changed_data
        for player in lock_players(obj):
            if "name" in changed:
                set_name(player, obj.name)
            if "name" in changed or "name_locked" in changed:
                player.name_locked = obj.name_locked if "name_locked" in changed else True
                player.save(update_fields=["name_locked"])
            if "banned" in changed:
                set_banned(player, banned=obj.banned)
