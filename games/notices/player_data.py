"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet

from games.notices.models import Notice
from games.notices.sending import put_away
from games.players.circles import Circle
from games.players.data_policy import DataPolicy, Export
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    """Where the player has the same one already, the guest's goes with the guest."""
    pair = [guest, into]
    Notice.objects.filter(player__in=pair, sender__in=pair).exclude(
        player=into, sender=into
    ).delete()
    for moved, kept in (("player", "sender"), ("sender", "player")):
        same = {name: OuterRef(name) for name in ("kind", "about", kept)}
        twins = Notice.objects.filter(**same, **{moved: into})
        Notice.objects.filter(~Exists(twins), **{moved: guest}).update(**{moved: into})


def _export(export: Export) -> None:
    heard = export.player.notices.exclude(sender__in=Circle.of(export.player).shunned)
    notices = heard.order_by("pk").values_list("kind", "sender__name", "about")
    export.details["notices"] = [
        {"kind": kind, "from": sender, "about": about} for kind, sender, about in notices
    ]


def _delete(player: Player) -> None:
    put_away(Notice.objects.filter(sender=player))


def _expired(now: datetime) -> dict[str, QuerySet[Notice]]:
    return {"expired notices": Notice.objects.filter(expires_at__lt=now)}


POLICIES = [DataPolicy(Notice, _merge, _export, _delete, _expired, loose=("player", "sender"))]
