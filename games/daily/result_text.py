"""A daily's result, to paste into a chat. It tells nothing about the deal."""

from typing import Any

from games.daily.models import Attempt, Daily, today
from games.daily.streaks import streak

_SQUARES = 13


def result_text_context(daily: Daily, attempt: Attempt) -> dict[str, Any]:
    filled = attempt.home * _SQUARES // 52
    running = streak(attempt.player, daily.variant).current if daily.day == today() else 0
    return {
        "daily": daily,
        "squares": "🟩" * filled + "⬜" * (_SQUARES - filled),
        "days_running": running,
    }
