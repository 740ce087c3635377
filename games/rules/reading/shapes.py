"""From lines of cards to seven columns. A line is a column, or else a row of the table."""

import re
from itertools import accumulate, groupby, pairwise
from statistics import fmean

from games.rules.reading.decoding import Line
from games.rules.reading.sections import Sections
from games.rules.reading.spellings import CARD_WORDS
from games.rules.reading.tokens import EMPTY, UNKNOWN, Label, Run, Token
from games.words import gettext

Columns = list[list[Token]]
Grid = list[dict[int, Token]]
"""For each row, its cards by the index of their column."""

_ROW_NAMES = ("ROW", "R", "REIHE", "ZEILE", "LIGNE", "RIJ")
# The rows that each column of a fresh deal fills: with all its cards, with its face-up cards
# only, and with those left where they lie.
_DEALS = (
    [range(1), *(range(n + 5) for n in range(1, 7))],
    [range(1), *(range(5) for _ in range(1, 7))],
    [range(1), *(range(n, n + 5) for n in range(1, 7))],
)


def arrange(found: Sections, notes: list[str]) -> Columns:
    runs = _without_short_labels(_with_empty_columns(found.runs))
    if not runs:
        raise found.values["columns"].refusal("no cards follow 'columns'")
    # A whole layout on one line may have bars or semicolons where `/` belongs.
    cells = [list(tokens) for _, tokens in groupby(runs[0].tokens, lambda token: token.cell)]
    if len(runs) == 1 and len(cells) == 7:
        runs = [Run(runs[0].line, None, tokens) for tokens in cells]
    filled = [run for run in runs if run.cards]
    if _are_rows(runs, filled, found):
        notes.append(gettext("each line as a row of the table"))
        numbers = re.findall(r"\d", found.heading.text) if found.heading else []
        return _in_order(_from_rows(filled, found.heading, notes), list(map(int, numbers)))
    if len(runs) != 7:
        raise runs[min(7, len(runs) - 1)].line.refusal(
            "a layout has 7 columns and this one has {length}; write - for an empty column",
            length=len(runs),
        )
    if len({run.line.number for run in runs}) == 7:
        notes.append(gettext("each line as a column, deepest card first"))
    numbers = [run.label.number or 0 for run in runs if run.label]
    return _in_order([run.cards for run in runs], numbers)


def _in_order(columns: Columns, numbers: list[int]) -> Columns:
    numbered = sorted(numbers) == list(range(1, 8))
    return [columns[numbers.index(n)] for n in range(1, 8)] if numbered else columns


def _with_empty_columns(runs: list[Run]) -> list[Run]:
    """A label with no cards is an empty column if the other columns have labels like it."""
    filled = [run for run in runs if run.tokens[1:] or CARD_WORDS & {t.word for t in run.tokens}]
    one_a_line = len({run.line.number for run in runs}) == len(runs)
    alike = len({run.label is None for run in filled}) == 1
    if len(filled) == 7 and one_a_line and alike:
        # Beside seven columns, a lone dash or question mark belongs to the prose.
        return filled
    labels = [run.label for run in runs if run.label and run.tokens]
    names = {label.name for label in labels if sum(bool(run.tokens) for run in runs) < 7}
    taken = {label for label in labels if label.number is not None}
    empty = {run.label for run in runs if run.label and run.label.name in names} - taken
    return [run for run in runs if run.tokens or run.label in empty]


def _without_short_labels(runs: list[Run]) -> list[Run]:
    """`C2` could be a card, but not as the second of `C1` to `C7` down the margin."""
    margin = [token.word for run in runs for token in run.tokens[:1]]
    if margin not in ([f"{letter}{n}" for n in range(1, 8)] for letter in "CS"):
        return runs
    return [Run(run.line, Label("C", n), run.tokens[1:]) for n, run in enumerate(runs, 1)]


def _are_rows(runs: list[Run], filled: list[Run], found: Sections) -> bool:
    counts = [len(run.cards) for run in filled]
    with_an_empty_column = len(runs) == 7 and any(len(r.tokens) < 2 and not r.cards for r in runs)
    if not filled or with_an_empty_column or len({run.line.number for run in runs}) < len(runs):
        return False
    if len(filled) > 8 and max(counts) <= 8:
        return True
    if counts[0] > 7 or counts != sorted(counts, reverse=True):
        return False
    name = filled[0].label.name if filled[0].label else None
    if found.heading or name in _ROW_NAMES or (filled[1:] and _has_gaps(_grid_of(filled, None))):
        return True
    if name is not None or "columns" in found.values:
        return False
    if len(runs) != 7:
        return len(filled) > 1 and (counts[0] == 7 or _are_full(filled))
    # Seven lines that only get shorter can be read across or down.
    marked = [sum(bool(card.marks) or card.word == UNKNOWN for card in run.cards) for run in filled]
    if counts[0] > 2 and counts != [5] * 6 + [1] and marked == sorted(marked, reverse=True):
        raise Line("", 0).refusal(
            "lines {first} to {last} could be the columns or the rows of the table; start "
            "each with 'Column 1:' or 'Row 1:' and so on",
            first=filled[0].line.number,
            last=filled[-1].line.number,
        )
    return False


def _are_full(runs: list[Run]) -> bool:
    """Whether every row has seven places, filled or not."""
    dividers = [sum(map(run.line.text.count, "\t,;|")) for run in runs if len(run.tokens) != 7]
    return all(6 <= count <= 8 for count in dividers)


def _has_gaps(grid: Grid) -> bool:
    """Whether some row skips a column, which a list of a column's cards would never do."""
    first = min((min(row) for row in grid), default=0)
    return any(max(row) - first >= len(row) for row in grid)


def _from_rows(runs: list[Run], heading: Line | None, notes: list[str]) -> Columns:
    """A table typed in rows, as it lies: which column does each card stand in?"""
    for line, length in ((run.line, len(run.cards)) for run in runs if len(run.cards) > 7):
        raise line.refusal("a row has 7 cards at most, and this has {length}", length=length)
    grid, as_dealt, headed = _grid_of(runs, heading), _as_dealt(runs), bool(heading)
    holes = (card for above, row in pairwise(grid) for n, card in row.items() if n not in above)
    gaps, hole = _has_gaps(grid), next(holes, None)
    # With no gaps, short rows may belong at the left, or may just have lost their indent.
    first = runs[0].cards
    at_the_left = _are_full(runs) or (first[0].marks > first[-1].marks if as_dealt else headed)
    if grid and not hole and (gaps or at_the_left):
        return [[row[n] for row in grid if n in row] for n in range(7)]
    # Forums squeeze out the spaces. If any are left, the short rows may be meant for the left.
    squeezed = not any("  " in run.line.text.strip() for run in runs)
    if as_dealt and (squeezed or headed or gaps or not grid or first[-1].marks):
        notes.append(gettext("short rows at the right, as they are dealt"))
        return as_dealt
    if hole:
        raise hole.line.refusal(
            "{text} has a gap above it; line the cards up under each other, or write - in each gap",
            text=hole.text,
        )
    short = next((run for run in runs if len(run.cards) < len(first)), runs[0])
    raise short.line.refusal(
        "it is not clear which columns this row's cards are in; line the cards up under each "
        "other, or write - in each gap"
    )


def _as_dealt(runs: list[Run]) -> Columns | None:
    """The columns, if the rows have the lengths that only a fresh deal gives them."""
    for spans in _DEALS:
        places = [[n for n in range(7) if row in spans[n]] for row in range(spans[-1].stop)]
        if [len(row) for row in places] == [len(run.cards) for run in runs]:
            rows = list(zip(places, runs, strict=True))
            return [[run.cards[p.index(n)] for p, run in rows if n in p] for n in range(7)]
    return None


def _grid_of(runs: list[Run], heading: Line | None) -> Grid:
    """The cards by their cells or their alignment; empty if neither gives each its own column."""
    full = all(len(run.tokens) == 7 for run in runs)
    parted = all(left.cell < right.cell for run in runs for left, right in pairwise(run.tokens))
    in_cells = parted and any(run.tokens[-1].cell for run in runs)
    places = _by_cell(runs) if in_cells and not full else _by_alignment(runs, heading)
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
    widths = (1 if len(top) == 7 else max(1, round(step / pitch)) for step in steps)
    numbers = [0, *accumulate(widths)]
    indent = max(0, min(round((top[0].start - margin) / pitch), 6 - numbers[-1]))

    def place(token: Token) -> int:
        away, n = min((abs(token.middle - t.middle), n) for t, n in zip(top, numbers, strict=True))
        return n + indent if away < pitch / 2 else -1

    return [[*range(7)] if len(run.tokens) == 7 else [*map(place, run.tokens)] for run in runs]
