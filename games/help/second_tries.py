"""Where "Try again" starts, and what can truly be said of that place."""

from typing import NamedTuple

from games.help.models import HintLine, Mistake
from games.help.solver_review import Findings, findings_of
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.play.starting import start_game
from games.players.visitors import Visitor
from games.rules import Move, Position, Record
from games.rules.moves import format_moves
from games.rules.packing import unpack
from games.transactions import writing
from games.words import gettext


class Start(NamedTuple):
    position: Position
    words: str
    win: tuple[Move, ...] = ()


def at_a_mistake(game: Game, mistake: Mistake) -> Start:
    """If the game was lost by then, it goes back to where it was not."""
    position, found = unpack(game.deal.variant, mistake.position), findings_of(game)
    if game.status == Game.Status.WON:
        return _winnable(position, record_of(game), mistake.frame)
    if game.deal.sealed:
        words = gettext(
            "The game may already be lost here. That stays secret while others play these cards."
        )
        return Start(position, words)
    winnable = found.can_be_won_at(mistake) if found else None
    if found and found.win:
        if winnable:
            return _winnable(position, found.win, mistake.frame)
        if winnable is None:
            words = gettext(
                "The game may have been lost by then, so this goes back to before move {number}, "
                "where it can still be won.",
                number=found.moves_before + 1,
            )
        else:
            words = gettext(
                "The game was lost by then, so this goes back to before move {number}, "
                "where it can still be won.",
                number=found.moves_before + 1,
            )
        return at_the_turning_point(found)._replace(words=words)
    if winnable is None:
        return Start(position, gettext("It is not known whether the game can be won from here."))
    return Start(position, gettext("The game cannot be won from here, so play for the best score."))


def at_the_turning_point(found: Findings) -> Start:
    assert found.position
    assert found.win
    return _winnable(found.position, found.win, found.before)


def try_again(*, visitor: Visitor, game: Game, start: Start) -> Game:
    with writing():
        again = start_game(visitor=visitor, deal=game.deal, start=start.position, assisted=True)
        if start.win:
            HintLine.objects.create(game=again, start=again.start, moves=format_moves(start.win))
    return again


def _winnable(position: Position, win: Record, frame: int) -> Start:
    line = tuple(move for number, move in kept_line(win).moves if number > frame)
    return Start(position, gettext("The game can still be won from here."), line)
