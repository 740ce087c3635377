"""The sentences for the coach's claims. Each says what its fields say, and no more."""

from collections.abc import Sequence

from games.coach.claims import Claim, Claims, Kind
from games.coach.contrasts import contrast
from games.coach.plans import fair_plan
from games.coach.reasons import hint, instruction, way_to_win
from games.rules import Move, Position, Visible
from games.words import Noun, gettext, gettext_noop, ngettext, pgettext

# What two lines are called. Each is only ever a sentence's subject, so one form does.
BETTER, PLAYED = gettext_noop("the better line"), gettext_noop("the played line")

_SENTENCES = {
    Kind.DRAW: gettext_noop("Draw from the stock."),
    Kind.TURN_WASTE: gettext_noop("Turn the waste over."),
    Kind.SEND_HOME: gettext_noop("Send {card} home."),
    Kind.PUT_IN_CELL: gettext_noop("Put {card} in a cell."),
    Kind.MOVE_ONTO: gettext_noop("Move {card} onto {base}."),
    Kind.MOVE_TO: gettext_noop("Move {card} to column {column}."),
    Kind.BRING_ONTO: gettext_noop("Bring {card} back onto {base}."),
    Kind.BRING_TO: gettext_noop("Bring {card} back to column {column}."),
    Kind.TURNS: gettext_noop("That turns over a card in column {column}."),
    Kind.WINS: gettext_noop("That wins the game."),
    Kind.EMPTIES: gettext_noop("That empties column {column}."),
    Kind.EMPTIES_FOR: gettext_noop("That empties column {column}, where {card} goes {when}."),
    Kind.UNCOVERS: gettext_noop("That uncovers {base}."),
    Kind.UNCOVERS_FOR: gettext_noop("That uncovers {base}, where {card} lands {when}."),
    Kind.FREES_FOR_HOME: gettext_noop("That uncovers {card}, which goes home {when}."),
    Kind.FREES_FOR_CELL: gettext_noop("That uncovers {card}, which goes to a cell {when}."),
    Kind.FREES_CELL: gettext_noop("That frees a cell, where {card} goes {when}."),
    Kind.LETS_LAND: gettext_noop("That lets {card} land on {base} {when}."),
    Kind.LETS_FOLLOW: gettext_noop("{card} follows {when}."),
    Kind.LETS_COME_BACK: gettext_noop("That lets {card} come back too, {when}."),
    Kind.BRINGS_IN_REACH: gettext_noop("That brings {card} within reach. It is played {when}."),
    Kind.BUILT_ON: gettext_noop("A card lands on {base} {when}."),
    Kind.SPARE: gettext_noop("No card needs to land on {card} any more."),
    Kind.LAST_CHANCE: gettext_noop("Drawing on would not bring {card} to the top again."),
    Kind.GOES_ONTO: gettext_noop("It then goes onto {base}."),
    Kind.GOES_TO: gettext_noop("It then goes to column {column}."),
    Kind.GOES_HOME: gettext_noop("It then goes home."),
    Kind.CAN_WAIT: gettext_noop("Moving {card} can wait."),
    Kind.HAS_NO_PLACE: gettext_noop("{card} has nowhere to go yet."),
    Kind.COULD_WIN: gettext_noop("Every card had been seen, and the game could still be won."),
    Kind.COULD_TURN: gettext_noop("There was still a way to turn over a card in column {column}."),
    Kind.COULD_DRAW: gettext_noop("There were still cards to draw."),
    Kind.COULD_MOVE: gettext_noop("There was something to do before drawing."),
    Kind.LOOKS_FIRST: gettext_noop(
        "{worse} moves {card} before the whole stock has been seen. Drawing first shows more, and "
        "leaves the columns as they are."
    ),
    Kind.SPARES_MOVE: gettext_noop("{better} gets there without moving {card}."),
    Kind.TAKES_BASE: gettext_noop(
        "{worse} puts {other} on {base}, and leaves {card} nowhere to land."
    ),
    Kind.SENDS_BASE_HOME: gettext_noop(
        "{worse} sends {base} home, and leaves {card} nowhere to land."
    ),
    Kind.OTHER_KING: gettext_noop("{worse} gives an empty column to {other}; {better}, to {card}."),
    Kind.KEEPS_COLUMN: gettext_noop(
        "{better} leaves an empty column for a King, and {worse} leaves none."
    ),
    Kind.NEXT_HOME: gettext_noop("{card} is the next of its suit to go home."),
    Kind.AWAITED: gettext_noop("{card} is waiting to land on {base}."),
    Kind.GETS_OFF: gettext_noop(
        "{better} gets {card} off {base}; {worse} leaves it there, with nowhere to land."
    ),
    Kind.DIGS_DEEPER: gettext_noop(
        "{better} digs into column {column}, which hides {count} cards; column {other_column} "
        "hides only {other_count}."
    ),
    Kind.KEEPS_IN_REACH: gettext_noop(
        "{better} lets drawing bring up {card}, and {worse} does not."
    ),
    Kind.KEEPS_IN_STOCK: gettext_noop("{worse} takes {card} from the waste; {better} does not."),
    Kind.ESTIMATE: gettext_noop(
        "The coach has no plain reason, but reckons that {better} wins more often."
    ),
}


def explain(table: Visible, line: Sequence[Move]) -> str:
    """The first move of the coach's `line`, why it is worth making, and where the line leads."""
    return in_words(hint(fair_plan(table, line)))


def compare(table: Visible, better: Sequence[Move], played: Sequence[Move]) -> str:
    """Why `better` beats `played`."""
    return in_words(contrast(table, better, played))


def better_play(position: Position, line: Sequence[Move]) -> str:
    return in_words(way_to_win(position, line))


def describe(position: Position, move: Move) -> str:
    return in_words((instruction(position, move),))


def in_words(claims: Claims, better: str = BETTER, worse: str = PLAYED) -> str:
    lines = {"better": Noun(gettext(better)), "worse": Noun(gettext(worse))}
    return " ".join(_sentence(claim, lines) for claim in claims)


def _sentence(claim: Claim, lines: dict[str, Noun]) -> str:
    cards = {"card": claim.card, "base": claim.base, "other": claim.other}
    values: dict[str, object] = {name: card.the for name, card in cards.items() if card}
    values |= {"column": claim.column, "other_column": claim.other_column, **lines}
    values["other_count"] = claim.other_count or pgettext("cards", "none")
    if counted := _counted(claim, values):
        return counted
    later = ngettext("with the next move", "{count} moves later", claim.after)
    when = later if claim.after else gettext("by itself")
    return gettext(_SENTENCES[claim.kind], count=claim.count, when=when, **values)


def _counted(claim: Claim, values: dict[str, object]) -> str | None:
    """The sentences that have a plural."""
    count = claim.count or claim.after
    match claim.kind:
        case Kind.TURNS if count:
            return ngettext(
                "After this move and one more, a card turns over in column {column}.",
                "After this move and {count} more, a card turns over in column {column}.",
                count,
                **values,
            )
        case Kind.WINS if count:
            return ngettext(
                "This move and one more win the game.",
                "This move and {count} more win the game.",
                count,
            )
        case Kind.HOME_FIRST:
            return ngettext(
                "Send {card} home first.",
                "Send {count} cards home first, beginning with {card}.",
                count,
                **values,
            )
        case Kind.REACHES:
            return ngettext(
                "One draw reaches {card}.", "In all, {count} draws reach {card}.", count, **values
            )
        case Kind.REACHES_UNSEEN:
            return ngettext(
                "One draw reaches a new card.", "In all, {count} draws reach a new card.", count
            )
        case Kind.UNSEEN:
            return ngettext(
                "One card in the stock is still unseen.",
                "{count} cards in the stock are still unseen.",
                count,
            )
        case Kind.BURIES:
            return ngettext(
                "{worse} buries {base} under one card.",
                "{worse} buries {base} under {count} cards.",
                count,
                **values,
            )
        case Kind.LEAVES_BURIED:
            return ngettext(
                "{worse} leaves {base} under one card.",
                "{worse} leaves {base} under {count} cards.",
                count,
                **values,
            )
        case Kind.KEEPS_CELLS:
            left = pgettext("cells", "only one") if claim.other_count else pgettext("cells", "none")
            return ngettext(
                "{better} leaves one cell free, and {worse} {left}.",
                "{better} leaves {count} cells free, and {worse} {left}.",
                count,
                left=left,
                **values,
            )
        case Kind.MORE_PLACES:
            return ngettext(
                "{better} has a place ready for one of the unseen cards; {worse}, for "
                "{other_count}.",
                "{better} has a place ready for {count} of the unseen cards; {worse}, for "
                "{other_count}.",
                count,
                **values,
            )
    return None
