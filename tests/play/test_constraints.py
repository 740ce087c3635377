import pytest
from django.db import IntegrityError, transaction

from games.play.models import Deal, Game, Move


def copy_of_move(**changes):
    fields = Move.objects.values().get() | {"id": None} | changes
    return Move.objects.create(**fields)


BREACHES = {
    "changing a move": lambda: Move.objects.update(entry="undo"),
    "two moves with one number": lambda: copy_of_move(command_id="other"),
    "one command twice": lambda: copy_of_move(number=2),
    "a move numbered 0": lambda: copy_of_move(number=0, command_id="other", undo_to=None),
    "an undo that leads forward": lambda: copy_of_move(number=2, command_id="other", undo_to=2),
    "a win with cards out": lambda: Game.objects.update(status="won", running_since=None),
    "an unknown status": lambda: Game.objects.update(status="lost", running_since=None),
    "a clock that runs on after the end": lambda: Game.objects.update(status="resigned"),
    "one deal twice": lambda: Deal.objects.create(variant="yukon", number="1", cards="x"),
}


@pytest.mark.parametrize("breach", BREACHES)
def test_the_database_itself_refuses(ada, breach):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    with pytest.raises(IntegrityError), transaction.atomic():
        BREACHES[breach]()
