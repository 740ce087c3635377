"""The stock and the waste. Together they are one row of cards, whose order never changes."""

from games.rules.cards import Card

MAX_STOCK = 24


def draws_to(waste: tuple[Card, ...], stock: tuple[Card, ...], draw: int) -> dict[Card, int]:
    """Each card that drawing alone can bring to the top of the waste, and the fewest draws."""
    row, drawn = waste + stock, len(waste)
    draws: dict[int, int] = {}
    while drawn not in draws:
        draws[drawn] = len(draws)
        drawn = 0 if drawn == len(row) else min(drawn + draw, len(row))
    return {row[drawn - 1]: count for drawn, count in draws.items() if drawn}
