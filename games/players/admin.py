"""Players, for the operator to rename or ban."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from games.players.bans import set_banned
from games.players.details import available_name, set_name
from games.players.models import Player
from games.players.names import BadName
from games.site.admin import OperatorPage


class _PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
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
    fields = ["name", "banned", "account", "created_at", "seen_at"]
    readonly_fields = ["account", "created_at", "seen_at"]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        set_name(obj, obj.name)
        if "banned" in form.changed_data:
            set_banned(obj, banned=obj.banned)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False
