"""Moves that the table makes for the player. Each is decided from face-up cards alone."""

from functools import reduce

from games.rules.cards import KING, SUITS, Card
from games.rules.moves import DRAW, HOME, Move
from games.rules.position import Position
from games.rules.stock import draws_to


def with_safe_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """`move`, then each card that is safe to send home after it."""
    after = position.play(move)
    moves = [move]
    if after.home < position.home:
        # The player has just taken a card back, and must want it where it is.
        return (move,)
    while card := next((card for card in after.uncovered() if is_safe(after, card)), None):
        moves.append(Move(card, HOME))
        after = after.play(moves[-1])
    return tuple(moves)


def is_safe(position: Position, card: Card) -> bool:
    """Whether an uncovered `card` can go home, and no card still out could ever want it back."""
    if not position.goes_home(card):
        return False
    if position.variant.draw > 1 and position.stock and card in position.waste:
        # Taking it would change which of the cards behind it come to the top in the next pass.
        return False
    if position.variant.either_way:
        # The next card up always wants this one, unless the whole suit can leave right now.
        return _suit_runs_home(position, card)
    if position.variant.same_suit:
        return True
    # The opposite colour lands on it directly; its twin's suit through a card taken back.
    return all(
        rank >= card.rank - (2 if Card(1, suit).red == card.red else 1)
        for suit, rank in zip(SUITS, position.foundations, strict=True)
    )


def _suit_runs_home(position: Position, card: Card) -> bool:
    # Only cards that are face up now count: what a flip would show must not sway the answer.
    piles = [list(column.up) for column in position.columns]
    piles += [[held] for held in position.cells if held]
    for rank in range(card.rank, KING + 1):
        pile = next((pile for pile in piles if pile[-1:] == [Card(rank, card.suit)]), None)
        if pile is None:
            return False
        pile.pop()
    return True


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win by only drawing and sending cards home, or none if that does not win.

    All cards face up is not enough, so the finish is played out. With any card yet to be seen
    there is none, because offering it would tell the player what that card is.
    """
    if any(column.down for column in position.columns) or position.seen < len(position.stock):
        return ()
    moves: list[Move] = []
    while line := _next_home(position):
        moves += line
        position = reduce(Position.play, line, position)
    return tuple(moves) if position.won else ()


def _next_home(position: Position) -> list[Move]:
    if card := min(filter(position.goes_home, position.uncovered()), default=None):
        return [Move(card, HOME)]
    for card, draws in draws_to(position.waste, position.stock, position.variant.draw).items():
        if position.goes_home(card):
            return [*[DRAW] * draws, Move(card, HOME)]
    return []
