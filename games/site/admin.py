"""What the operator's pages have in common."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest

admin.site.site_header = admin.site.site_title = "Yukon"

if TYPE_CHECKING:
    # Generic in the type stubs only.
    _ModelAdmin = admin.ModelAdmin[Any]
else:
    _ModelAdmin = admin.ModelAdmin


class OperatorPage(_ModelAdmin):
    """Rows come from play, never from the operator."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
