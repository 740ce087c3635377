"""The baseline: Django and Channels as they come, under the same uvicorn and SQLite settings.

One view writes one row. Another sends a move-sized message to a group of stock consumers.
"""

import os
import socket
import sys
from pathlib import Path

import django
import uvicorn
from django.conf import settings

from yukon_site import services
from yukon_site.server import network

FOLDER = Path(os.environ["YUKON_DATA_DIR"])
FOLDER.mkdir(parents=True, exist_ok=True)
MOVE_SIZED = '<div data-pile="1">' + "x" * 2000

settings.configure(
    SECRET_KEY="baseline",
    ALLOWED_HOSTS=["*"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=[f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions")],
    # What `django-admin startproject` writes.
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    DATABASES={"default": services.database(FOLDER) | {"CONN_MAX_AGE": 0}},
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)
django.setup()

from asgiref.sync import async_to_sync  # noqa: E402
from channels.generic.websocket import AsyncWebsocketConsumer  # noqa: E402
from channels.layers import get_channel_layer  # noqa: E402
from channels.routing import ProtocolTypeRouter  # noqa: E402
from django.core.asgi import get_asgi_application  # noqa: E402
from django.db import connection, models  # noqa: E402
from django.http import HttpResponse  # noqa: E402
from django.middleware.csrf import get_token  # noqa: E402
from django.urls import path  # noqa: E402


class Row(models.Model):
    text = models.TextField()

    class Meta:
        app_label = "baseline"

    def __str__(self):
        return self.text


class Spectator(AsyncWebsocketConsumer):
    groups = ["game"]

    async def connect(self):
        await self.accept()
        await self.send("hello")

    async def moved(self, event):
        await self.send(event["html"])


def write(request):
    Row.objects.create(text=request.POST["move"])
    return HttpResponse("ok")


def broadcast(request):
    async_to_sync(get_channel_layer().group_send)("game", {"type": "moved", "html": MOVE_SIZED})
    return HttpResponse("ok")


urlpatterns = [
    path("", lambda request: HttpResponse(get_token(request))),
    path("write", write),
    path("broadcast", broadcast),
]

if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Row)
    network.allow_many_sockets()
    listener = socket.create_server(("127.0.0.1", int(sys.argv[1])), backlog=2048)
    site = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": Spectator.as_asgi()})
    print(f"At http://127.0.0.1:{listener.getsockname()[1]}/. Press Ctrl+C to stop.", flush=True)
    config = uvicorn.Config(site, log_level="error", lifespan="off", timeout_keep_alive=600)
    uvicorn.Server(config).run(sockets=[listener])
