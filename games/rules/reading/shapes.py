"""From lines of cards to seven columns. A line is a column, or else a row of the table."""

import re
from itertools import groupby

from games.rules.errors import NotationError
from games.rules.reading import rows
from games.rules.reading.sections import Sections
from games.rules.reading.spellings import CARD_WORDS
from games.rules.reading.tokens import UNKNOWN, Label, Run, Token
from games.words import gettext

Columns = list[list[Token]]

_ROW_NAMES = ("ROW", "R", "REIHE", "ZEILE", "LIGNE", "RIJ")


def arrange(found: Sections, notes: list[str]) -> Columns:
    runs = _without_short_labels(_with_empty_columns(found.runs))
    if not runs:
        raise found.values["columns"].error(gettext("no cards follow 'columns'"))
    # A whole layout on one line may have bars or semicolons where `/` belongs.
    cells = [list(tokens) for _, tokens in groupby(runs[0].tokens, lambda token: token.cell)]
    if len(runs) == 1 and len(cells) == 7:
        runs = [Run(runs[0].line, None, tokens) for tokens in cells]
    filled = [run for run in runs if run.cards]
    if _are_rows(runs, filled, found):
        notes.append(gettext("each line as a row of the table"))
        numbers = re.findall(r"\d", found.heading.text) if found.heading else []
        return _in_order(rows.columns_of(filled, found.heading, notes), list(map(int, numbers)))
    if len(runs) != 7:
        problem = gettext(
            "a layout has 7 columns and this one has {length}; write - for an empty column",
            length=len(runs),
        )
        raise runs[min(7, len(runs) - 1)].line.error(problem)
    if len({run.line.number for run in runs}) == 7:
        notes.append(gettext("each line as a column, deepest card first"))
    numbers = [run.label.number or 0 for run in runs if run.label]
    return _in_order([run.cards for run in runs], numbers)


def _in_order(columns: Columns, numbers: list[int]) -> Columns:
    numbered = sorted(numbers) == list(range(1, 8))
    return [columns[numbers.index(n)] for n in range(1, 8)] if numbered else columns


def _with_empty_columns(runs: list[Run]) -> list[Run]:
    """A label with no cards is an empty column if the other columns have labels like it."""
    filled = [
        run for run in runs if len(run.tokens) > 1 or any(t.word in CARD_WORDS for t in run.tokens)
    ]
    one_a_line = len({run.line.number for run in runs}) == len(runs)
    alike = len({run.label is None for run in filled}) == 1
    if len(filled) == 7 and one_a_line and alike:
        # Beside seven columns, a lone dash or question mark belongs to the prose.
        return filled
    labels = [run.label for run in runs if run.label and run.tokens]
    names = {label.name for label in labels if sum(bool(run.tokens) for run in runs) < 7}
    taken = {label for label in labels if label.number is not None}
    return [
        run
        for run in runs
        if run.tokens or (run.label and run.label.name in names and run.label not in taken)
    ]


def _without_short_labels(runs: list[Run]) -> list[Run]:
    """`C2` could be a card, but not as the second of `C1` to `C7` down the margin."""
    margin = [token.word for run in runs for token in run.tokens[:1]]
    if margin not in ([f"{letter}{n}" for n in range(1, 8)] for letter in "CS"):
        return runs
    return [Run(run.line, Label("C", n), run.tokens[1:]) for n, run in enumerate(runs, 1)]


def _are_rows(runs: list[Run], filled: list[Run], found: Sections) -> bool:
    counts = [len(run.cards) for run in filled]
    if not filled or len({run.line.number for run in runs}) < len(runs):
        return False
    if len(runs) == 7 and any(len(run.tokens) < 2 and not run.cards for run in runs):
        return False
    if len(filled) > 8 and max(counts) <= 8:
        return True
    if counts[0] > 7 or counts != sorted(counts, reverse=True):
        return False
    name = filled[0].label.name if filled[0].label else None
    if found.heading or name in _ROW_NAMES:
        return True
    if len(filled) > 1 and rows.has_gaps(rows.grid_of(filled, None)):
        return True
    if name is not None or "columns" in found.values:
        return False
    if len(runs) != 7:
        return len(filled) > 1 and (counts[0] == 7 or rows.are_full(filled))
    # Seven lines that only get shorter can be read across or down.
    marked = [sum(bool(card.marks) or card.word == UNKNOWN for card in run.cards) for run in filled]
    if counts[0] > 2 and counts != [5] * 6 + [1] and marked == sorted(marked, reverse=True):
        problem = gettext(
            "lines {first} to {last} could be the columns or the rows of the table; start "
            "each with 'Column 1:' or 'Row 1:' and so on",
            first=filled[0].line.number,
            last=filled[-1].line.number,
        )
        raise NotationError(problem)
    return False
