"""A record: where a game starts and everything that happened in it."""

from dataclasses import dataclass, field

from games.rules.errors import IllegalMove
from games.rules.history import Entry, Step, format_entry
from games.rules.layouts import format_layout
from games.rules.position import Position
from games.words import gettext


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
        name = self.start.variant.title
        if self.number:
            game = gettext("{variant} deal {number}", variant=name, number=self.number)
        else:
            game = gettext("a layout of {variant}", variant=name)
        if self.entries:
            game = gettext("{game} and its moves", game=game)
        if self.notes:
            return gettext(
                "Read as {game}, taking {notes}.", game=game, notes="; ".join(self.notes)
            )
        return gettext("Read as {game}.", game=game)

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
                problem = gettext(
                    "move {number} ({entry}): {reason}",
                    number=str(index + 1),
                    entry=format_entry(entry)[:40],
                    reason=error,
                )
                if self.lines:
                    line = str(self.lines[index])
                    problem = gettext("line {line}, {problem}", line=line, problem=problem)
                raise IllegalMove(problem) from None
        return steps

    def replay(self) -> Position:
        """The last position, or `IllegalMove` naming the first entry that fails."""
        return self.steps()[-1].position
