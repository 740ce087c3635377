"""A stored game as a record of the rules."""

from collections.abc import Iterable

from games.play.models import Game
from games.rules import Record
from games.rules.history import parse_entry


def record_of(game: Game) -> Record:
    """The game so far. It holds the hidden cards, so check the seal before showing it."""
    entries = game.history.order_by("number").values_list("entry", flat=True) if game.pk else []
    return record_with(game, entries)


def record_with(game: Game, entries: Iterable[str]) -> Record:
    """The same, from a history that the caller has already read."""
    number = game.deal.number if game.start == game.deal.cards else None
    return Record(
        game.start_position, int(number) if number else None, tuple(map(parse_entry, entries))
    )
