"""A stored game as a record of the rules. It holds the hidden cards, so check the seal first."""

from dataclasses import replace

from games.play.models import Game
from games.rules import Record
from games.rules.history import parse_entry


def record_of(game: Game) -> Record:
    entries = game.history.order_by("number").values_list("entry", flat=True) if game.pk else []
    return replace(_start_of(game), entries=tuple(map(parse_entry, entries)))


def record_text(game: Game, entries: list[str]) -> str:
    """`str(record_of(game))`, from entries as they are stored. Parsing them takes far longer."""
    moves = f"moves: {' '.join(entries)}\n" if entries else ""
    return f"{_start_of(game)}{moves}"


def _start_of(game: Game) -> Record:
    number = game.deal.number if game.start == game.deal.cards else None
    return Record(game.start_position, int(number) if number else None)
