"""Why one stretch beats another, in sentences that a player can check at the table.

The coach judges by a network, which gives no reasons. These are the plain differences between
the tables that the two stretches leave, the most telling first.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from games.coach.reasons import better_play, explain
from games.coach.stretches import (
    ends_in_new_cards,
    hidden,
    loose_cards,
    play_stretch,
    stand_in,
    turning,
)
from games.rules import Card, Move, Visible
from games.rules.cards import DECK, KING, SUITS
from games.rules.moves import COLUMNS
from games.rules.stock import draws_to
from games.words import gettext, gettext_noop, ngettext, pgettext

_SENTENCES = 2
_NO_SINGLE_REASON = gettext_noop(
    "No one card explains it: over all the cards that could turn up, the coach wins more often "
    "after the better line."
)
_LOOK_FIRST = gettext_noop(
    "Your line settles on a move before the stock has been seen. Drawing to its end first shows "
    "which cards there are, and leaves the columns as they were."
)


def compare(table: Visible, better: Sequence[Move], played: Sequence[Move]) -> str:
    """Why `better` beats `played`. Each is taken as far as its first turn-over."""
    if not hidden(table):
        start = gettext("Every card was face up, and the game could still be won.")
        return (
            f"{start} {better_play(stand_in(table), better)}"
            if better
            else gettext(_NO_SINGLE_REASON)
        )
    ours, theirs = play_stretch(table, better)[1], play_stretch(table, played)[1]
    if ends_in_new_cards(table, better):
        return gettext(_LOOK_FIRST) if played else gettext("There were still cards to draw.")
    if ends_in_new_cards(table, played) and len(played) == 1:
        start = gettext("There was something to do before drawing.")
        return f"{start} {explain(table, better)}"
    kinds = (
        _stopping,
        _used_bases,
        _columns,
        _burials,
        _left_behind,
        _cells,
        _help,
        _depth,
        _stock,
    )
    said = list(_needless(better, played))
    for kind in kinds:
        named = _cards_in(" ".join(said))
        # A second sentence of one kind, or about the same card, would tell of the same move.
        fresh = (it for it in kind(table, ours, theirs) if not named & _cards_in(it))
        said += islice(fresh, 1)
    if said and not played:
        # Someone who stopped saw no way on, and needs to be shown how it begins.
        return f"{said[0]} {explain(table, better)}"
    return " ".join(said[:_SENTENCES]) or gettext(_NO_SINGLE_REASON)


def _needless(better: Sequence[Move], played: Sequence[Move]) -> Iterator[str]:
    """The same line, but for a detour."""
    extra = [move for move in played if move not in better and move.to in COLUMNS]
    spared = [move.card for move in extra if all(move.card != each.card for each in better)]
    if better and spared and set(better) < set(played):
        yield gettext("The better line gets there without moving {card}.", card=spared[0].the)


def _cards_in(text: str) -> set[Card]:
    return {card for card in DECK if card.the.lower() in text.lower()} if text else set()


def _stopping(_: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    if turning(theirs) is None and (column := turning(ours)) is not None:
        yield gettext(
            "There was still a way to turn over a card in column {column}.", column=column + 1
        )


def _used_bases(start: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    """A base that went to one card, or home, while another still waits for it."""
    before, kept, taken = _covers(start), _covers(ours), _covers(theirs)
    for card in _stranded(theirs):
        for base in start.variant.bases(card):
            if kept.get(base) != card and base not in _tops(ours):
                continue
            rival = taken.get(base)
            if rival and rival not in (card, before.get(base)):
                fact = gettext(
                    "Your line uses up {base} for {rival}.", base=base.the, rival=rival.the
                )
            elif _is_home(theirs, base) and not _is_home(start, base):
                fact = gettext("Your line sends {base} home.", base=base.the)
            else:
                continue
            if card in _roots(theirs):
                need = gettext(
                    "But {card} needs that place to get off its face-down cards.", card=card.the
                )
            else:
                need = gettext("But {card} needs that place.", card=card.the)
            yield f"{fact} {need}"


def _columns(start: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    placed = [king for king in _grounded(theirs) if king not in _grounded(start) + _grounded(ours)]
    waiting = [card for card in _waiting(theirs) if card.rank == KING]
    rivals = [king for king in waiting if king in _grounded(ours)]
    if placed and rivals:
        yield (
            gettext(
                "Your line gives an empty column to {card}; the better line gives one to {other}.",
                card=placed[0].the,
                other=rivals[0].the,
            )
        )
    needed = waiting or any(card.rank == KING for card in start.unseen)
    if needed and _empty(ours) and not _empty(theirs):
        yield gettext("The better line leaves an empty column for a King, and yours leaves none.")


def _burials(start: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    """A wanted card that one line leaves uncovered or gets home, and the other leaves covered."""
    waiting = _stranded(theirs)
    for _, up in sorted(theirs.columns, key=lambda column: -len(column.up)):
        for index, card in enumerate(up[:-1]):
            load = up[index + 1 :]
            if (card not in _tops(ours) and not _is_home(ours, card)) or _can_move(theirs, load[0]):
                continue
            if card in _tops(start):
                fact = ngettext(
                    "Your line buries {card} under one card.",
                    "Your line buries {card} under {count} cards.",
                    len(load),
                    card=card.the,
                )
            else:
                fact = ngettext(
                    "Your line leaves {card} under one card.",
                    "Your line leaves {card} under {count} cards.",
                    len(load),
                    card=card.the,
                )
            landers = [c for c in waiting if start.variant.lands_on(c, card) and c not in load]
            if _is_next_home(theirs, card):
                need = gettext("It is next to go home.")
            elif landers:
                need = gettext("{card} needs it to land on.", card=landers[0].the)
            else:
                continue
            yield f"{fact} {need}"


def _left_behind(_: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    """A card that the better line moves in time."""
    under = {card: base for base, card in _covers(theirs).items()}
    for card in _stranded(theirs):
        if card in under and card not in _waiting(ours):
            yield (
                gettext(
                    "The better line gets {card} off {base}; after yours it has nowhere to land.",
                    card=card.the,
                    base=under[card].the,
                )
            )


def _cells(_: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    free, left = ours.cells.count(None), theirs.cells.count(None)
    if free > left:
        yield ngettext(
            "The better line leaves one cell free, and yours {yours}.",
            "The better line leaves {count} cells free, and yours {yours}.",
            free,
            yours=pgettext("cells", "only one") if left else pgettext("cells", "none"),
        )


def _help(start: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    if turning(ours) is None or turning(theirs) is None:
        return
    more, fewer = (sum(_can_move(end, card) for card in start.unseen) for end in (ours, theirs))
    if more > fewer:
        yield ngettext(
            "After the better line, {count} of the {unseen} unseen cards would have somewhere to "
            "go on turning up; after yours, {fewer}.",
            "After the better line, {count} of the {unseen} unseen cards would have somewhere to "
            "go on turning up; after yours, {fewer}.",
            more,
            unseen=hidden(start),
            fewer=fewer or pgettext("cards", "none"),
        )


def _depth(start: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    deep, shallow = turning(ours), turning(theirs)
    if deep is None or shallow is None:
        return
    more, fewer = start.columns[deep].down, start.columns[shallow].down
    if more > fewer:
        yield (
            gettext(
                "The better line digs into column {deep}, which hides {more} cards; column "
                "{shallow} hides only {fewer}.",
                deep=deep + 1,
                more=more,
                shallow=shallow + 1,
                fewer=fewer,
            )
        )


def _stock(_: Visible, ours: Visible, theirs: Visible) -> Iterator[str]:
    """A card that has a place to go, and that only the better line leaves within reach."""
    for card in sorted(_within_reach(ours)):
        if _can_move(ours, card) and card in {*theirs.stock, *theirs.waste} - _within_reach(theirs):
            yield gettext(
                "After the better line you can draw {card}; after yours you cannot.", card=card.the
            )
    spent = sorted({*ours.waste, *filter(None, ours.stock)} - {*theirs.waste, *theirs.stock})
    if spent:
        yield gettext(
            "Your line takes {card} from the waste, and the better line keeps it.",
            card=spent[0].the,
        )


def _within_reach(table: Visible) -> set[Card]:
    if not table.variant.has_stock or None in table.stock:
        return set()
    return set(draws_to(table.waste, tuple(filter(None, table.stock)), table.variant.draw))


def _waiting(table: Visible) -> list[Card]:
    """The cards that have yet to find a base, those on face-down cards first."""
    cards = [*loose_cards(table), *filter(None, table.cells)]
    return sorted(cards, key=lambda card: card not in _roots(table))


def _stranded(table: Visible) -> list[Card]:
    return [card for card in _waiting(table) if not _can_move(table, card)]


def _covers(table: Visible) -> dict[Card, Card]:
    """The card that lies on each face-up card."""
    return {under: card for _, up in table.columns for under, card in pairwise(up)}


def _tops(table: Visible) -> list[Card]:
    return [up[-1] for _, up in table.columns if up]


def _roots(table: Visible) -> list[Card]:
    return [up[0] for down, up in table.columns if down and up]


def _grounded(table: Visible) -> list[Card]:
    return [up[0] for down, up in table.columns if up and not down and up[0].rank == KING]


def _empty(table: Visible) -> bool:
    return any(not down and not up for down, up in table.columns)


def _is_home(table: Visible, card: Card) -> bool:
    return card.rank <= table.foundations[SUITS.index(card.suit)]


def _is_next_home(table: Visible, card: Card) -> bool:
    return card.rank == table.foundations[SUITS.index(card.suit)] + 1


def _can_move(table: Visible, card: Card) -> bool:
    """To a column or home. An unseen card is taken to have just turned up."""
    others = [up[-1] for _, up in table.columns if up and card not in up]
    return (
        any(table.variant.lands_on(card, top) for top in others)
        or (card.rank == KING and _empty(table))
        or (_is_next_home(table, card) and card not in _covers(table))
    )
