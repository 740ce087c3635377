"""A record: where a game starts and everything that happened in it."""

from dataclasses import dataclass, field

from games.rules.errors import IllegalMove
from games.rules.history import Entry, Step, format_entry
from games.rules.layouts import format_layout
from games.rules.position import Position


@dataclass(frozen=True, slots=True)
class Record:
    """`str(record)` is its text; `read_record` is the inverse."""

    start: Position
    number: int | None = None
    """The deal number, if `start` is a numbered deal."""
    entries: tuple[Entry, ...] = ()
    lines: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """The line that each entry was read from, for error messages."""
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What the reader had to work out, where the input was not a plain record."""

    @property
    def reading(self) -> str:
        """How the input was read, in a sentence that lets its writer spot a misreading."""
        name = self.start.variant.name
        game = f"{name} deal {self.number:,}" if self.number else f"a layout of {name}"
        moves = " and its moves" if self.entries else ""
        taking = f", taking {'; '.join(self.notes)}" if self.notes else ""
        return f"Read as {game}{moves}{taking}."

    def __str__(self) -> str:
        lines = [
            f"variant: {self.start.variant.key}",
            f"deal: {self.number}" if self.number else format_layout(self.start),
        ]
        if self.entries:
            lines.append(f"moves: {' '.join(map(format_entry, self.entries))}")
        return "\n".join(lines) + "\n"

    def steps(self) -> list[Step]:
        """The game before any entry and after each one."""
        steps = [Step(self.start)]
        for index, entry in enumerate(self.entries):
            try:
                steps.append(steps[-1].then(entry, steps.__getitem__))
            except IllegalMove as error:
                line = f"line {self.lines[index]}, " if self.lines else ""
                place = f"{line}move {index + 1} ({format_entry(entry)[:40]})"
                raise IllegalMove(f"{place}: {error}") from None
        return steps

    def replay(self) -> Position:
        """The last position, or `IllegalMove` naming the first entry that fails."""
        return self.steps()[-1].position
