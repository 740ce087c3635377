"""A table typed in rows, as it lies: which column does each card stand in?"""

from itertools import pairwise
from statistics import fmean

from games.rules.errors import quoted
from games.rules.reading.decoding import Line
from games.rules.reading.tokens import EMPTY, Run, Token
from games.words import gettext

Grid = list[dict[int, Token]]
"""For each row, its cards by the index of their column."""

# The rows that each column of a fresh deal fills: with all its cards, with its face-up cards
# only, and with those left where they lie.
_DEALS = (
    [range(1), *(range(n + 5) for n in range(1, 7))],
    [range(1), *(range(5) for _ in range(1, 7))],
    [range(1), *(range(n, n + 5) for n in range(1, 7))],
)


def are_full(runs: list[Run]) -> bool:
    """Whether every row has seven places, filled or not."""
    dividers = [sum(map(run.line.text.count, "\t,;|")) for run in runs if len(run.tokens) != 7]
    return all(6 <= count <= 8 for count in dividers)


def has_gaps(grid: Grid) -> bool:
    """Whether some row skips a column, which a list of a column's cards would never do."""
    first = min((min(row) for row in grid), default=0)
    return any(max(row) - first >= len(row) for row in grid)


def columns_of(runs: list[Run], heading: Line | None, notes: list[str]) -> list[list[Token]]:
    for run in runs:
        if len(run.cards) > 7:
            raise run.line.error(
                gettext("a row has 7 cards at most, and this has {length}", length=len(run.cards))
            )
    grid, as_dealt, headed = grid_of(runs, heading), _as_dealt(runs), bool(heading)
    holes = (card for above, row in pairwise(grid) for n, card in row.items() if n not in above)
    gaps, hole = has_gaps(grid), next(holes, None)
    # With no gaps, short rows may belong at the left, or may just have lost their indent.
    first = runs[0].cards
    at_the_left = are_full(runs) or (first[0].marks > first[-1].marks if as_dealt else headed)
    if grid and not hole and (gaps or at_the_left):
        return [[row[n] for row in grid if n in row] for n in range(7)]
    # Forums squeeze out the spaces. If any are left, the short rows may be meant for the left.
    squeezed = not any("  " in run.line.text.strip() for run in runs)
    if as_dealt and (squeezed or headed or gaps or not grid or first[-1].marks):
        notes.append(gettext("short rows at the right, as they are dealt"))
        return as_dealt
    if hole:
        problem = gettext(
            "{text} has a gap above it; line the cards up under each other, or write - in each gap",
            text=quoted(hole.text),
        )
        raise hole.line.error(problem)
    short = next((run for run in runs if len(run.cards) < len(first)), runs[0])
    problem = gettext(
        "it is not clear which columns this row's cards are in; line the cards up under each "
        "other, or write - in each gap"
    )
    raise short.line.error(problem)


def _as_dealt(runs: list[Run]) -> list[list[Token]] | None:
    """The columns, if the rows have the lengths that only a fresh deal gives them."""
    for spans in _DEALS:
        places = [[n for n in range(7) if row in spans[n]] for row in range(spans[-1].stop)]
        if [len(row) for row in places] == [len(run.cards) for run in runs]:
            rows = list(zip(places, runs, strict=True))
            return [[run.cards[p.index(n)] for p, run in rows if n in p] for n in range(7)]
    return None


def grid_of(runs: list[Run], heading: Line | None) -> Grid:
    """The cards by their cells or their alignment; empty if neither gives each its own column."""
    if all(len(run.tokens) == 7 for run in runs):
        places = [list(range(7))] * len(runs)
    elif any(run.tokens[-1].cell for run in runs) and all(
        left.cell < right.cell for run in runs for left, right in pairwise(run.tokens)
    ):
        places = _by_cell(runs)
    else:
        places = _by_alignment(runs, heading)
    grid = []
    for row, run in zip(places, runs, strict=True):
        if len(set(row)) < len(row) or min(row) < 0 or max(row) > 6:
            return []
        grid.append({n: t for n, t in zip(row, run.tokens, strict=True) if t.word != EMPTY})
    return grid


def _by_cell(runs: list[Run]) -> list[list[int]]:
    cells = [token.cell for run in runs for token in run.tokens]
    edged = runs[0].label is not None or runs[0].line.text.lstrip().startswith("|")
    margin = max(max(cells) - 6, min(min(cells), edged))
    return [[token.cell - margin for token in run.tokens] for run in runs]


def _by_alignment(runs: list[Run], heading: Line | None) -> list[list[int]]:
    """The first row gives the columns' places, and a wide space in it is an empty column."""
    top = runs[0].tokens
    steps = [right.middle - left.middle for left, right in pairwise(top)]
    pitch, margin = fmean([step for step in steps if step < 1.5 * min(steps)] or [4]), 0
    if heading:
        digits = [at for at, each in enumerate(heading.text) if each.isdigit()]
        pitch = (digits[-1] - digits[0]) / 6
        margin = len(heading.text) - len(heading.text.lstrip())
    numbers = [0]
    for step in steps:
        numbers.append(numbers[-1] + (1 if len(top) == 7 else max(1, round(step / pitch))))
    indent = max(0, min(round((top[0].start - margin) / pitch), 6 - numbers[-1]))

    def place(token: Token) -> int:
        away, n = min((abs(token.middle - t.middle), n) for t, n in zip(top, numbers, strict=True))
        return n + indent if away < pitch / 2 else -1

    return [
        list(range(7)) if len(run.tokens) == 7 else list(map(place, run.tokens)) for run in runs
    ]
