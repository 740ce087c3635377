"""What the operator's pages have in common."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth import admin as _  # noqa: F401
from django.contrib.auth.models import Group
from django.http import HttpRequest

admin.site.site_header = admin.site.site_title = "Yukon"
# Django's own admin module registers it, but there is no page on which to give anyone a group.
admin.site.unregister(Group)

if TYPE_CHECKING:
    # Generic in the type stubs only.
    _ModelAdmin = admin.ModelAdmin[Any]
else:
    _ModelAdmin = admin.ModelAdmin


class OperatorPage(_ModelAdmin):
    """Rows come from play, never from the operator. Deleting one would leave tallies wrong."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
