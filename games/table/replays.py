"""The page that steps through a replay."""

from typing import Any

from django.http import HttpRequest

from games.play.markup import board_html
from games.play.replay import Replay


def replay_context(request: HttpRequest, replay: Replay, *, opens_at: int) -> dict[str, Any]:
    """`?move=N` picks the frame; without it, or with nonsense, the page opens at `opens_at`."""
    last = len(replay.frames) - 1
    asked = request.GET.get("move", "")
    at = min(int(asked), last) if asked.isdecimal() and len(asked) < 10 else opens_at
    return {
        "replay": replay,
        "frame": replay.frames[at],
        "board": board_html(replay.frames[at].board),
        "at": at,
        "previous": max(at - 1, 0),
        "next": min(at + 1, last),
        "last": last,
    }
