"""A viewer's friends and blocks, and what they let the viewer see of other players."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, Protocol

from django.db.models import Q

from games.players.models import Player, Relation

Audience = Player.Audience

companies: list[Callable[[Collection[int]], Iterable[tuple[int, int]]]] = []
"""Other ways to count as friends. Each pairs the given players with their companions."""


class Watched(Protocol):
    """As much of a player as decides who may watch them."""

    @property
    def pk(self) -> int: ...
    @property
    def audience(self) -> str: ...
    @property
    def banned(self) -> bool: ...


class Circle(NamedTuple):
    """Read once, so that a page can judge any number of rows."""

    me: int | None = None
    friends: frozenset[int] = frozenset()
    """All who count as friends, such as the members of one's clubs."""
    shunned: frozenset[int] = frozenset()
    """Those blocked, and those who block. A block works both ways."""
    befriended: frozenset[int] = frozenset()
    """The friends who were made by an invitation, and can be removed."""

    @classmethod
    def of(cls, player: Player | None) -> "Circle":
        return cls.of_each([player.pk])[player.pk] if player else cls()

    @classmethod
    def of_each(cls, pks: Collection[int]) -> dict[int, "Circle"]:
        befriended, shunned, company = (defaultdict[int, set[int]](set) for _ in range(3))
        rows = Relation.objects.filter(
            Q(player__in=pks) | Q(other__in=pks, kind=Relation.Kind.BLOCK)
        )
        for first, second, kind in rows.values_list("player", "other", "kind"):
            group = befriended if kind == Relation.Kind.FRIEND else shunned
            group[first].add(second)
            group[second].add(first)
        for companions_of in companies:
            for pk, companion in companions_of(pks):
                company[pk].add(companion)
        circles = {pk: cls(pk) for pk in pks}
        for pk in circles.keys() & {*befriended, *shunned, *company}:
            friends = (befriended[pk] | company[pk]) - shunned[pk] - {pk}
            circles[pk] = cls(pk, *map(frozenset, (friends, shunned[pk], befriended[pk])))
        return circles

    def may_watch(self, player: Watched) -> bool:
        """Whether the viewer may watch a game of `player`'s, given its address."""
        if player.pk == self.me:
            return True
        if player.pk in self.shunned or player.banned:
            return False
        if player.audience == Audience.FRIENDS:
            return player.pk in self.friends
        return player.audience != Audience.NOBODY

    def may_find(self, player: Watched) -> bool:
        """Whether a page may tell the viewer the address of a game of `player`'s."""
        close = player.pk == self.me or player.pk in self.friends
        return self.may_watch(player) and (close or player.audience == Audience.ANYONE)
