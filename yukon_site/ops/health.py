"""What a monitor asks."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.engines.pool import pool
from games.live.hub import hub
from games.play.models import Game


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    states = {
        "database": "ok" if _database_answers() else "failed",
        "channel layer": "ok" if hub.is_healthy() else "failed",
        "solver": pool.state,
    }
    report = "".join(f"{name}: {state}\n" for name, state in states.items())
    status = 503 if "failed" in states.values() else 200
    return HttpResponse(report, content_type="text/plain", status=status)


def _database_answers() -> bool:
    try:
        Game.objects.exists()
    except Error:
        return False
    return True
