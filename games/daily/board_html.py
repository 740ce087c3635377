"""A leaderboard as HTML. What viewers share is rendered once, and each one's own part filled in."""

from functools import cache, lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.daily.leaderboard import Leaderboard, Row, Standing
from games.daily.models import Daily
from games.play.result import Measure
from games.site.fragments import Stencil, fragment
from games.words import grouped

_PLOT_WIDTH, _PLOT_HEIGHT = 424, 48
_BAR = '<rect x="{}" y="{}" width="{}" height="{}" rx="1"{}/>'
# In a shorter list, one's own row is plain to see.
_FEW = 8


class BoardHtml:
    """For one daily at one moment, in the active language."""

    def __init__(self, daily: Daily, *, swap: bool = False) -> None:
        self._sealed, self._swap, self._language = daily.deal.sealed, swap, get_language()
        self._measure = daily.deal.measure
        self._frames: dict[tuple[object, ...], Stencil] = {}
        self._places: dict[int, dict[str, SafeString]] = {}
        self._rows = cache(self._join)

    def whole(self, board: Leaderboard) -> SafeString:
        own = board.own
        standing = ""
        if own and board.total > _FEW:
            numbers = {"rank": grouped(own.rank), "total": grouped(board.total)}
            standing = _standing(self._language, self._measure, own.attempt.reached).fill(**numbers)
        place = (
            self._place(board.shape, own.attempt.reached) if own else {"own_bar": "", "ahead": ""}
        )
        return self._frame(board).fill(standing=standing, rows=self.rows(board), **place)

    def rows(self, board: Leaderboard) -> SafeString:
        """With the viewer's own at the end, if it is not among them."""
        html = self._rows(board.rows)
        if board.own and not any(row.own for row in board.rows):
            html += self._row(board.own)
        return html

    def _join(self, rows: tuple[Row, ...]) -> SafeString:
        return SafeString("".join(map(self._row, rows)))

    def _row(self, row: Row) -> SafeString:
        playing = self._sealed and not row.attempt.over
        marks = row.own, row.linked, row.blocked, playing
        return _row(self._language, self._measure, row.attempt, *marks).fill(rank=grouped(row.rank))

    def _place(self, shape: list[int], reached: int) -> dict[str, SafeString]:
        """Where someone who got so far stands among everyone."""
        if reached not in self._places:
            behind = sum(shape[:reached])
            self._places[reached] = {
                "own_bar": _bar(shape, reached, own=True),
                "ahead": fragment("daily/ahead.html", {"behind": behind})
                if behind
                else SafeString(),
            }
        return self._places[reached]

    def _frame(self, board: Leaderboard) -> Stencil:
        key = board.scope, board.page, board.pages, bool(board.rows)
        if key not in self._frames:
            context = {
                "board": board,
                "measure": self._measure,
                "bars": [_bar(board.shape, at) for at, count in enumerate(board.shape) if count],
                "field_size": sum(board.shape),
                "winners": board.shape[-1],
                "swap": self._swap,
            }
            gaps = "standing", "rows", "own_bar", "ahead"
            self._frames[key] = Stencil("daily/leaderboard.html", context, *gaps)
        return self._frames[key]


def _bar(shape: list[int], reached: int, *, own: bool = False) -> SafeString:
    pitch = _PLOT_WIDTH / len(shape)
    height = max(2, round(_PLOT_HEIGHT * shape[reached] / (max(shape) or 1)))
    x, width = round(pitch * reached, 1), round(0.8 * pitch, 1)
    marked = SafeString(' class="own"' if own else "")
    return format_html(_BAR, x, _PLOT_HEIGHT - height, width, height, marked)


@cache
def _standing(language: str, measure: Measure, reached: int) -> Stencil:
    return Stencil("daily/standing.html", {"share": measure.text(reached)}, "rank", "total")


@lru_cache(maxsize=5000)
def _row(
    language: str,
    measure: Measure,
    attempt: Standing,
    own: bool,
    linked: bool,
    blocked: bool,
    playing: bool,
) -> Stencil:
    """Ranks change every second, and the rest of a row seldom."""
    context = {
        "attempt": attempt,
        "reached": measure.text(attempt.reached),
        "own": own,
        "linked": linked,
        "blocked": blocked,
        "playing": playing,
    }
    return Stencil("daily/row.html", context, "rank")
