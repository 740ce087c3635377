"""The operator's pages: feedback, players, and ranked results."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.db.models import BooleanField, ExpressionWrapper, F, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.daily.attempts import set_listed
from games.daily.models import Attempt
from games.pages.belongings import set_banned
from games.pages.models import Feedback
from games.play.records import record_of
from games.players.details import available_name, set_name
from games.players.models import Player
from games.players.names import BadName

# Entries, not moves: automatic moves and the finish take a person no time.
FLAG_ENTRIES, FLAG_MS_AN_ENTRY = 15, 500
_TOO_FAST = Q(
    game__version__gte=FLAG_ENTRIES, game__played_ms__lt=F("game__version") * FLAG_MS_AN_ENTRY
)

admin.site.site_header = admin.site.site_title = "Yukon"

if TYPE_CHECKING:
    # Generic in the type stubs only.
    ModelAdmin = admin.ModelAdmin[Any]
    ModelForm = forms.ModelForm[Player]
else:
    ModelAdmin, ModelForm = admin.ModelAdmin, forms.ModelForm


class _NoAdding(ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Feedback)
class FeedbackAdmin(_NoAdding):
    list_display = ["__str__", "player", "created_at", "read"]
    list_editable = ["read"]
    list_filter = ["read"]
    list_select_related = ["player"]
    fields = ["text", "player", "created_at", "attached_game", "read"]
    readonly_fields = ["text", "player", "created_at", "attached_game"]

    def attached_game(self, feedback: Feedback) -> str:
        game = feedback.game
        if game is None:
            return "None"
        record = "Its deal is still sealed." if game.deal.sealed else str(record_of(game))
        return format_html("Sent after entry {}.<pre>{}</pre>", feedback.game_version, record)


class _PlayerForm(ModelForm):
    def clean_name(self) -> str:
        try:
            return available_name(self.cleaned_data["name"], self.instance)
        except BadName as error:
            raise forms.ValidationError(str(error)) from None


@admin.register(Player)
class PlayerAdmin(_NoAdding):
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


class _TooFastFilter(admin.SimpleListFilter):
    title = "pace"
    parameter_name = "pace"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("flagged", "Faster than a person")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(_TOO_FAST) if self.value() else queryset


@admin.register(Attempt)
class AttemptAdmin(_NoAdding):
    list_display = ["player", "daily", "home", "moves", "seconds", "pace", "listed"]
    list_display_links = None
    list_filter = [_TooFastFilter, "listed", "daily__variant"]
    list_select_related = ["player", "daily"]
    search_fields = ["player__name"]
    ordering = ["-daily__day", "-home", "moves", "ms"]
    actions = ["strike", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        flag = ExpressionWrapper(_TOO_FAST, output_field=BooleanField())
        return Attempt.objects.filter(game__isnull=False).annotate(too_fast=flag)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # The tallies must change with a result, which only the actions see to.
        return [field.name for field in Attempt._meta.fields]

    def has_delete_permission(self, request: HttpRequest, obj: Attempt | None = None) -> bool:
        return False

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
