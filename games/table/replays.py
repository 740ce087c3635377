"""The page that steps through a replay."""

from typing import Any

from django.http import HttpRequest

from games.play.markup import board_html
from games.play.models import Game
from games.play.replay import Replay
from games.rules import Record


def replay_context(request: HttpRequest, played: Game | Record, *, opens_at: int) -> dict[str, Any]:
    last = played.version if isinstance(played, Game) else len(played.entries)
    at = frame_asked(request, last, opens_at)
    replay = (
        Replay.of_game(played, at) if isinstance(played, Game) else Replay.of_record(played, at)
    )
    return frames_context(replay, at, last)


def frame_asked(request: HttpRequest, last: int, opens_at: int) -> int:
    """`?move=N` picks the frame; without it, or with nonsense, the page opens at `opens_at`."""
    asked = request.GET.get("move", "")
    return min(int(asked), last) if len(asked) < 10 and asked.isdecimal() else opens_at


def frames_context(replay: Replay, at: int, last: int) -> dict[str, Any]:
    frame = replay.frames[at - replay.first]
    return {
        "replay": replay,
        "frame": frame,
        "board": board_html(frame.board),
        "at": at,
        "previous": max(at - 1, 0),
        "next": min(at + 1, last),
        "last": last,
    }
