"""Which cards of a layout lie face down: by their marks, or else by the shape of a deal."""

from games.rules.errors import quoted
from games.rules.reading.shapes import Columns
from games.rules.reading.tokens import UNKNOWN, Token
from games.rules.variants import Variant
from games.words import gettext, gettext_noop, ngettext

# Two cards on the wrong lines leave four heights wrong by one.
_NEARLY = 4


def face_down(variant: Variant, columns: Columns, notes: list[str], *, exact: bool) -> list[int]:
    """How many cards begin each column face down. An `exact` layout is in the record's own form."""
    cards = [card for column in columns for card in column]
    # Brackets round every card are a list's, or a picture of a card, and mark nothing.
    common = frozenset.intersection(*(card.marks for card in cards)) if len(cards) > 1 else set()
    if marked := {card for card in cards if card.word == UNKNOWN or card.marks - (common - {"<"})}:
        if any(card.word != UNKNOWN and card.marks - common - {"<"} for card in cards):
            notes.append(gettext("marked cards as face down"))
        return [_leading(column, marked) for column in columns]
    dealt = tuple(down + up for down, up in enumerate(variant.dealt_face_up))
    if counts := as_dealt(columns, dealt, notes):
        notes.append(gettext("a fresh deal with its usual 21 cards face down"))
        return counts
    if counts := _by_case(columns):
        notes.append(gettext("cards with a small suit letter as face down"))
        return counts
    if counts := _by_divider(columns):
        notes.append(gettext("the cards before each divider as face down"))
        return counts
    if cards and not exact:
        _refuse_if_nearly_dealt(columns, dealt)
        notes.append(gettext("every card as face up, since none is marked"))
    return [0] * 7


def as_dealt(columns: Columns, dealt: tuple[int, ...], notes: list[str]) -> list[int] | None:
    """The face-down counts of a fresh deal, if the columns have the `dealt` heights."""
    if (heights := tuple(map(len, columns))) == dealt:
        return list(range(7))
    if heights == dealt[::-1]:
        notes.append(gettext("the longest column first"))
        return list(range(6, -1, -1))
    return None


def _leading(column: list[Token], down: set[Token]) -> int:
    count = next((n for n, card in enumerate(column) if card not in down), len(column))
    if late := next((card for card in column[count:] if card in down), None):
        problem = gettext_noop("{card} is face down on a face-up card; list the deepest card first")
    elif column and count == len(column):
        late, problem = column[-1], gettext_noop("{card} is uncovered, so it cannot be face down")
    else:
        return count
    shown = late.text.upper() if late.is_card else quoted(late.text)
    # A picker keeps face-down cards at the bottom, so only the second can come of it.
    untyped = gettext("A column has only face-down cards. Pick the card that lies on top of them.")
    raise late.line.error(gettext(problem, card=shown), untyped)


def _by_case(columns: Columns) -> list[int] | None:
    """Solvitaire's way. Letter case means nothing unless it is used so in every column."""
    small = [[card.text[-1] in "cdhs" for card in column] for column in columns]
    deepest = all(each == sorted(each)[::-1] and not each[-1] for each in small if each)
    return list(map(sum, small)) if deepest and any(map(any, small)) else None


def _by_divider(columns: Columns) -> list[int] | None:
    """`7S 8S | 2S 9C`, or a sheet with one cell for the face-down cards and one for the rest."""
    filled = [column for column in columns if column]
    if any(column[0].line != column[-1].line for column in filled):
        return None
    bars = [[card.line.text.count("|", card.start, c[-1].start) for card in c] for c in columns]
    counts = [sum(map(bool, after)) for after in bars]
    cells = {card.cell for column in filled for card in column}
    if len(cells) == 2 and all(column[-1].cell == max(cells) for column in filled):
        counts = [sum(card.cell == min(cells) for card in column) for column in columns]
    once = all(after[0] <= 1 for after in bars if after)
    # With no more than two cards a column, a divider could be there only to part the cards.
    return counts if any(counts) and once and max(map(len, columns)) > 2 else None


def _refuse_if_nearly_dealt(columns: Columns, usual: tuple[int, ...]) -> None:
    def distance(dealt: tuple[int, ...]) -> int:
        return sum(abs(len(column) - due) for column, due in zip(columns, dealt, strict=True))

    dealt = min(usual, usual[::-1], key=distance)
    if distance(dealt) <= _NEARLY or tuple(sorted(map(len, columns))) == usual:
        n = next(n for n in range(7) if len(columns[n]) != dealt[n])
        problem = ngettext(
            "column {column} has {count} card where a fresh deal has {due}; move the stray "
            "card, or mark the face-down cards like <9C>",
            "column {column} has {count} cards where a fresh deal has {due}; move the stray "
            "card, or mark the face-down cards like <9C>",
            len(columns[n]),
            column=n + 1,
            due=dealt[n],
        )
        untyped = gettext(
            "No card is face down, yet this looks like a fresh deal. Add those that are."
        )
        raise (columns[n] or max(columns, key=len))[-1].line.error(problem, untyped)
