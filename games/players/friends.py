"""Making friends, parting and blocking."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404

from games.live.hub import hub
from games.players.audience import revise_audience
from games.players.models import Player, Relation, new_code
from games.players.visitors import Visitor
from games.transactions import writing

FRIEND, BLOCK = Relation.Kind.FRIEND, Relation.Kind.BLOCK


def inviter(visitor: Visitor, code: str) -> Player:
    """Whose invitation this is. Someone who is blocked is told only that it does not work."""
    player = Player.objects.filter(invite_code=code, banned=False).first()
    if player is None or player.pk in visitor.circle.shunned:
        raise Http404("This invitation no longer works. Ask your friend for a new link.")
    return player


def accept_invitation(*, visitor: Visitor, code: str) -> Player:
    with writing():
        friend, player = inviter(visitor, code), visitor.become_player()
        if player == friend:
            raise PermissionDenied("That is your own invitation. Send it to a friend.")
        require_good_standing(player)
        pairs = [(player, friend), (friend, player)]
        relations = [Relation(player=one, other=other, kind=FRIEND) for one, other in pairs]
        Relation.objects.bulk_create(relations, ignore_conflicts=True)
        revise_audience(player, friend)
    _tell(player, friend)
    return friend


def renew_invitation(*, visitor: Visitor) -> None:
    """The old link stops working; the friends that it made stay."""
    with writing():
        Player.objects.filter(pk=visitor.become_player().pk).update(invite_code=new_code())


def part(*, player: Player, other: Player, block: bool = False) -> bool:
    """End a friendship or lift `player`'s block; with `block`, set one.

    True if `player`'s invitation was replaced, so that the other cannot just accept it again.
    """
    with writing():
        renewed = not block and player.relations.filter(other=other, kind=FRIEND).exists()
        if renewed:
            Player.objects.filter(pk=player.pk).update(invite_code=new_code())
        mine, theirs = Q(player=player, other=other), Q(player=other, other=player, kind=FRIEND)
        Relation.objects.filter(mine | theirs).delete()
        if block:
            Relation.objects.create(player=player, other=other, kind=BLOCK)
        revise_audience(player, other)
    _tell(player, other)
    return renewed


def topic_of(player: Player) -> str:
    return f"friends.{player.pk}"


def _tell(*players: Player) -> None:
    for player in players:
        hub.publish(topic_of(player))


def related(player: Player, kind: Relation.Kind) -> QuerySet[Player]:
    others = player.relations.filter(kind=kind).values("other")
    return Player.objects.filter(pk__in=others).order_by("name_key")


def require_good_standing(player: Player) -> None:
    if player.banned:
        raise PermissionDenied("This site's operator has limited you to playing on your own.")
