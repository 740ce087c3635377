"""Making friends, parting and blocking."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from games.players.changes import lock_players, note_change
from games.players.models import Player, Relation, new_code
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext, gettext_noop

FRIEND, BLOCK = Relation.Kind.FRIEND, Relation.Kind.BLOCK
BANNED = gettext_noop("Whoever runs this site has limited you to playing on your own.")


def inviter(visitor: Visitor, code: str) -> Player:
    """Whose invitation this is. Someone who is blocked is told only that it does not work."""
    player = Player.objects.filter(invite_code=code, banned=False).first()
    if player is None or player.pk in visitor.circle.shunned:
        raise Http404(gettext("This invitation no longer works. Ask your friend for a new link."))
    return player


def accept_invitation(*, visitor: Visitor, code: str) -> Player:
    with writing():
        lock_players(visitor.player, inviter(visitor, code))
        player, friend = visitor.become_player(), inviter(visitor, code)
        if player == friend:
            raise PermissionDenied(gettext("That is your own invitation. Send it to a friend."))
        require_good_standing(player)
        pairs = [(player, friend), (friend, player)]
        relations = [Relation(player=one, other=other, kind=FRIEND) for one, other in pairs]
        Relation.objects.bulk_create(relations, ignore_conflicts=True)
        note_change(player, friend)
    return friend


def renew_invitation(*, visitor: Visitor) -> None:
    """The old link stops working; the friends that it made stay."""
    with writing():
        Player.objects.filter(pk=visitor.become_player().pk).update(invite_code=new_code())


def part(*, player: Player, other: Player) -> bool:
    """End a friendship, if there is one, and replace the invitation that would bring it back."""
    with writing():
        lock_players(player, other)
        if parted := _friendship(player, other).delete()[0]:
            Player.objects.filter(pk=player.pk).update(invite_code=new_code())
            note_change(player, other)
    return bool(parted)


def block(*, player: Player, other: Player) -> None:
    with writing():
        if len(lock_players(player, other)) == 2:
            _friendship(player, other).delete()
            Relation.objects.get_or_create(player=player, other=other, kind=BLOCK)
            note_change(player, other)


def unblock(*, player: Player, other: Player) -> None:
    with writing():
        lock_players(player, other)
        player.relations.filter(other=other, kind=BLOCK).delete()
        note_change(player, other)


def _friendship(player: Player, other: Player) -> QuerySet[Relation]:
    return Relation.objects.filter(
        player__in=[player, other], other__in=[player, other], kind=FRIEND
    )


def related(player: Player, kind: Relation.Kind) -> QuerySet[Player]:
    others = player.relations.filter(kind=kind).values("other")
    return Player.objects.filter(pk__in=others).order_by("name_key")


def require_good_standing(player: Player) -> None:
    if player.banned:
        raise PermissionDenied(gettext(BANNED))
