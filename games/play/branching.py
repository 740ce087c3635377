"""Keeping both games when two windows have played one deal differently."""

from games import rates
from games.play.models import Game, Move, StepFields
from games.play.starting import start_game
from games.players.visitors import Visitor


def builds_on(game: Game, version: int, after: str | None) -> bool:
    """Whether a command comes next in the game. It may name the one that it was given `after`."""
    if version != game.version:
        return False
    if after and game.pk:
        return game.history.filter(number=version, command_id=after).exists()
    return not after


def branch_for(visitor: Visitor, game: Game, command_id: str, version: int, after: str) -> Game:
    """Inside `writing()`: the game, locked, for a command that does not come next in `game`.

    That is the one which has it already, or in which it comes next, or else a new copy of the
    history that it builds on. With no such history, it is `game`.
    """
    twins = game.player.games.filter(deal=game.deal, mode_key=game.mode_key).order_by("pk")
    twins = twins.select_for_update(of=["self"]).select_related("deal", "player")
    if had := twins.filter(history__command_id=command_id).first():
        return had
    if after:
        stems = list(twins.filter(history__number=version, history__command_id=after))
    else:
        stems = [game] if version < game.version else []
    ready = next((stem for stem in stems if stem.version == version), None)
    return ready or (_copy(visitor, stems[0], version) if stems else game)


def _copy(visitor: Visitor, stem: Game, version: int) -> Game:
    """The game as it stood at that version. Its entries keep their ids, and so count once."""
    rates.spend("branches", stem.player_id)
    game = start_game(visitor=visitor, deal=stem.deal, mode=stem.mode_key)
    moves = list(stem.history.filter(number__lte=version).order_by("number"))
    for move in moves:
        move.pk, move.game = None, game
        for field in StepFields._meta.fields:
            setattr(game, field.name, getattr(move, field.name))
        game.version = move.number
        game.note_best(game.step.position)
    Move.objects.bulk_create(moves)
    game.save()
    return game
