"""Founding a club, joining it and leaving it."""

from collections.abc import Collection, Iterable

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404

from games import rates
from games.clubs import nights
from games.clubs.changes import NO_CLUB, changing
from games.clubs.models import LONGEST_NAME, MOST_CLUBS, MOST_MEMBERS, Club, Member
from games.clubs.news import withdraw_news
from games.clubs.weeks import catch_up
from games.players.changes import lock_players, note_change
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.names import clean_name
from games.players.visitors import Visitor
from games.rated.ladder import Group
from games.transactions import writing
from games.words import gettext


def fellow_members(pks: Collection[int]) -> Iterable[tuple[int, int]]:
    members = Member.objects.filter(player__in=pks)
    return members.values_list("player", "club__members__player")


def club_groups(player: Player) -> list[Group]:
    clubs = Club.objects.filter(members__player=player).order_by("name", "pk")
    return [Group(each.public_id, each.name, each.members.values("player")) for each in clubs]


def club_of(visitor: Visitor, public_id: str) -> Club:
    """A stranger gets the same answer whether or not it exists."""
    mine = Club.objects.filter(members__player=visitor.player.pk if visitor.player else 0)
    club = mine.filter(public_id=public_id).first()
    if club is None:
        raise Http404(gettext(NO_CLUB))
    return club


def invited_to(visitor: Visitor, code: str) -> Club:
    """Someone who is blocked by its founder is told only that the link does not work."""
    club = Club.objects.select_related("founder").filter(invite_code=code).first()
    shut_out = club and club.founder_id in visitor.circle.shunned
    if club is None or (shut_out and not is_member(visitor, club)):
        raise Http404(gettext("This club's link no longer works. Ask a member for the new one."))
    return club


def is_member(visitor: Visitor, club: Club) -> bool:
    return club.members.filter(player=visitor.circle.me or 0).exists()


def found(*, visitor: Visitor, name: str, variant: str) -> Club:
    """Raises `BadName`."""
    name = clean_name(name, LONGEST_NAME)
    with writing():
        founder = visitor.become_player()
        rates.spend("games", founder.pk)
        club = Club.objects.create(name=name, variant=variant, founder=founder)
        _admit(club, founder)
    return club


def join(*, visitor: Visitor, code: str) -> Club:
    with writing():
        player = visitor.become_player()
        with changing(invited_to(visitor, code).pk) as club:
            # The link may have been replaced while this waited for the lock.
            invited_to(visitor, code)
            if not is_member(visitor, club):
                _admit(club, player)
    return club


def _admit(club: Club, player: Player) -> None:
    require_good_standing(player)
    if club.members.count() >= MOST_MEMBERS:
        raise PermissionDenied(
            gettext("This club is full: it has {most} members.", most=MOST_MEMBERS)
        )
    if player.memberships.count() >= MOST_CLUBS:
        raise PermissionDenied(
            gettext("You are in {most} clubs already. Leave one first.", most=MOST_CLUBS)
        )
    catch_up(club)
    club.members.create(player=player)
    its_races = Q(race=club.race_id or 0) | Q(race__club_night__club=club, race__begun=0)
    player.race_bars.filter(its_races).delete()
    note_change(player)


def leave(player: Player, club_pk: int) -> None:
    """The longest-standing member takes over from a founder. The last one out ends the club."""
    with writing():
        lock_players(player)
        with changing(club_pk) as club:
            take_out(club, player)


def take_out(club: Club, player: Player) -> None:
    """Inside `changing`, with the player locked."""
    catch_up(club)
    club.members.filter(player=player).delete()
    withdraw_news(club, player)
    nights.withdraw_reminder(club, player)
    note_change(player)
    if (heir := club.members.order_by("pk").first()) is None:
        nights.stop_nights(club)
        club.delete()
    elif club.founder_id == player.pk:
        club.founder_id = heir.player_id
        club.save(update_fields=["founder"])
        nights.follow_the_club(club, former_founder=player.pk)
