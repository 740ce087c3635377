from typing import Any

from django.core.management.base import BaseCommand

from games.accounts.pruning import prune
from yukon_site.ops import locks


class Command(BaseCommand):
    help = "Deletes untouched games, empty guests and the like now. A server does it by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.failures_in_one_line(), locks.shared():
            for kind, count in prune().items():
                self.stdout.write(f"{kind}: {count:,}")
