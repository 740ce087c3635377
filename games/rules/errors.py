"""What the rules raise. Every message is fit to show to a player."""

MAX_WORD = 100
"""Longer text is no card, move, variant or number, and is refused before any work on it."""


class RulesError(ValueError):
    """Anything the rules refuse."""


class NotationError(RulesError):
    """Text that cannot be read as a card, move, deal or record."""

    def __init__(self, *message: object, untyped: str = "") -> None:
        super().__init__(*message)
        self.untyped = untyped
        """What to say in its place to someone who picked the cards, and so wrote no lines."""


class UnknownCards(NotationError):
    """A sound layout that does not name its face-down cards, so only `read_visible` takes it."""


class IllegalMove(RulesError):
    """A readable move that cannot be played here."""


def quoted(text: str, limit: int = 30) -> str:
    """A piece of the user's input, short and printable enough for a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
