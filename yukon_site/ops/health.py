"""What a monitor asks."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.live.hub import hub
from games.play.models import Game


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    checks = {"database": _database_answers(), "channel layer": hub.is_healthy()}
    report = "".join(f"{name}: {'ok' if well else 'failed'}\n" for name, well in checks.items())
    return HttpResponse(
        report, content_type="text/plain", status=200 if all(checks.values()) else 503
    )


def _database_answers() -> bool:
    try:
        Game.objects.exists()
    except Error:
        return False
    return True
