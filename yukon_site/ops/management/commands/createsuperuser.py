from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from yukon_site.ops import locks
from yukon_site.ops.upgrades import prepare_database


class Command(createsuperuser.Command):
    """Django's own, which also works before the site's first start."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with locks.shared():
            prepare_database()
            return super().execute(*args, **options)
