"""A leaderboard as HTML. What viewers share is rendered once, and each one's own part filled in."""

from functools import cache, lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.daily.leaderboard import Leaderboard, Row, Standing
from games.daily.models import Daily
from games.site.fragments import Stencil
from games.words import grouped

_PLOT_HEIGHT = 48
_BAR = '<rect x="{}" y="{}" width="6.5" height="{}" rx="1"{}/>'
# In a shorter list, one's own row is plain to see.
_FEW = 8


class BoardHtml:
    """For one daily at one moment, in the active language."""

    def __init__(self, daily: Daily, *, swap: bool = False) -> None:
        self._sealed, self._swap, self._language = daily.deal.sealed, swap, get_language()
        self._frames: dict[tuple[object, ...], Stencil] = {}
        self._own_bars: dict[int, SafeString] = {}
        self._rows = cache(self._join)

    def whole(self, board: Leaderboard) -> SafeString:
        standing = own_bar = ""
        if own := board.own:
            home = own.attempt.home
            if home not in self._own_bars:
                self._own_bars[home] = _bar(board.shape, home, own=True)
            own_bar = self._own_bars[home]
            if board.total > _FEW:
                numbers = {"rank": grouped(own.rank), "total": grouped(board.total)}
                standing = _standing(self._language, home).fill(**numbers)
        return self._frame(board).fill(standing=standing, rows=self.rows(board), own_bar=own_bar)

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
        stencil = _row(self._language, row.attempt, row.own, row.linked, row.blocked, playing)
        return stencil.fill(rank=grouped(row.rank))

    def _frame(self, board: Leaderboard) -> Stencil:
        may_see_par = not self._sealed or bool(board.mine and board.mine.over)
        key = board.scope, board.page, board.pages, bool(board.rows), board.may_start, may_see_par
        if key not in self._frames:
            homes = [home for home, count in enumerate(board.shape) if count]
            context = {
                "board": board,
                "board_url": board.daily.get_absolute_url(),
                "may_see_par": may_see_par,
                "bars": [_bar(board.shape, home) for home in homes],
                "field_size": sum(board.shape),
                "winners": board.shape[-1],
                "swap": self._swap,
            }
            gaps = "standing", "rows", "own_bar"
            self._frames[key] = Stencil("daily/leaderboard.html", context, *gaps)
        return self._frames[key]


def _bar(shape: list[int], home: int, *, own: bool = False) -> SafeString:
    height = max(2, round(_PLOT_HEIGHT * shape[home] / (max(shape) or 1)))
    marked = SafeString(' class="own"' if own else "")
    return format_html(_BAR, 8 * home, _PLOT_HEIGHT - height, height, marked)


@cache
def _standing(language: str, home: int) -> Stencil:
    return Stencil("daily/standing.html", {"home": home}, "rank", "total")


@lru_cache(maxsize=5000)
def _row(
    language: str, attempt: Standing, own: bool, linked: bool, blocked: bool, playing: bool
) -> Stencil:
    """Ranks change every second, and the rest of a row seldom."""
    context = {
        "attempt": attempt,
        "own": own,
        "linked": linked,
        "blocked": blocked,
        "playing": playing,
    }
    return Stencil("daily/row.html", context, "rank")
