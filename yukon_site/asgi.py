"""HTTP runs through Django's WSGI handler on a few threads; WebSockets run through Channels."""

import gc
import os
import sys
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

from yukon_site.server import assets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
_django = get_wsgi_application()

from games.chores import chores_running  # noqa: E402
from games.live.hub import hub  # noqa: E402
from games.live.routing import socket_patterns  # noqa: E402
from games.players.language_choice import sockets_in_their_language  # noqa: E402
from games.supply.chores import solver_running  # noqa: E402  (these need Django set up)
from yukon_site.server.bridge import Bridge  # noqa: E402


def _with_static_files() -> Any:
    if settings.DEBUG:
        return StaticFilesHandler(_django)
    assets.collect(settings.STATIC_ROOT)
    return WhiteNoise(
        _django, root=settings.STATIC_ROOT, prefix=settings.STATIC_URL, immutable_file_test="."
    )


async def _lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    # Start-up's objects live for ever. Going through them in each collection would only pause play.
    gc.freeze()
    # With Python's usual 700, collecting took a third of the time in which a crowd connects.
    gc.set_threshold(20_000, 5, 5)
    # A move needs the interpreter some dozens of times, and each time waits this long for any
    # thread that computes. Python's usual 5 ms would add up to a fifth of a second.
    sys.setswitchinterval(0.0005)
    async with hub.running():
        with solver_running(), chores_running():
            await send({"type": "lifespan.startup.complete"})
            await receive()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": Bridge(_with_static_files()),
        "websocket": sockets_in_their_language(URLRouter(socket_patterns())),
        "lifespan": _lifespan,
    }
)
