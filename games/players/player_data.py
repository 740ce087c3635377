"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.players.bans import set_banned
from games.players.changes import note_change
from games.players.data_policy import GRACE, DataPolicy, Export, follows, shared
from games.players.devices import sign_out
from games.players.friends import BLOCK, FRIEND, related
from games.players.models import (
    Account,
    Device,
    FormerDevice,
    Key,
    Player,
    Presence,
    Receipt,
    Relation,
)
from games.players.names import given_names
from games.players.preferences import Preferences
from games.words import gettext

# As long as their cookie lasts, and a day for `seen_at`, which is written once a day.
NAMED_GUEST_GRACE = timedelta(days=367)


def _merge_relations(guest: Player, into: Player) -> None:
    """Give `into` the guest's friends and blocks. Where the two differ, a block wins."""
    kinds = {}
    both = Q(player__in=[guest, into]) | Q(other__in=[guest, into])
    for relation in Relation.objects.filter(both).order_by("-kind"):
        pair = [into.pk if pk == guest.pk else pk for pk in (relation.player_id, relation.other_id)]
        kinds[pair[0], pair[1]] = relation.kind
    Relation.objects.filter(both).delete()
    Relation.objects.bulk_create(
        Relation(player_id=one, other_id=other, kind=kind)
        for (one, other), kind in kinds.items()
        if one != other and (kind == BLOCK or kinds.get((other, one)) == FRIEND)
    )


def _export_friends(export: Export) -> None:
    export.details["friends"] = [friend.name for friend in related(export.player, FRIEND)]


def _tell_friends(player: Player) -> None:
    note_change(*related(player, FRIEND))


def _drop_devices(guest: Player, into: Player) -> None:
    """The guest's other devices have not shown that they may act as the other player."""
    _sign_out(guest)


def _sign_out(player: Player) -> None:
    sign_out(player.devices.all())


def _export_devices(export: Export) -> None:
    export.details["devices"] = list(export.player.devices.values_list("kind", flat=True))


def _drop_key(guest: Player, into: Player) -> None:
    """As with their devices, whoever holds it has not shown that they are the other player."""
    if Key.objects.filter(player=guest).delete()[0]:
        Player.objects.filter(pk=into.pk, key=None).update(key_offered=False)


def _warn_of_key(guest: Player, into: Player | None) -> str | None:
    if not Key.objects.filter(player=guest).exists():
        return None
    return gettext("The key of the guest {name} ends.", name=guest.name)


def _export_key(export: Export) -> None:
    key = Key.objects.filter(player=export.player).first()
    export.details["key_made"] = key and key.made_at.isoformat(timespec="seconds")


def _export_email(export: Export) -> None:
    export.details["email"] = export.player.account.email if export.player.account else ""


def _delete_account(player: Player) -> None:
    # An operator's account is also their way into the admin.
    Account.objects.filter(player=player, is_staff=False).delete()


def _merge_player(guest: Player, into: Player) -> None:
    into.preferences = Preferences.chosen(guest.preferences) | Preferences.chosen(into.preferences)
    revisions = Player.objects.filter(pk__in=[guest.pk, into.pk]).values_list("audience_revision")
    # Sockets on the guest's games must not meet a version that they have seen.
    (into.audience_revision,) = max(revisions)
    into.former_ids = sorted({*into.former_ids, *guest.all_ids})
    into.save(update_fields=["preferences", "audience_revision", "former_ids"])
    note_change(into)
    # A ban is not shed by signing in.
    if guest.banned or into.banned:
        set_banned(into, banned=True)


def _export_player(export: Export) -> None:
    player = export.player
    export.details |= {
        "name": player.name,
        "since": player.created_at.isoformat(timespec="seconds"),
        "who_may_watch": player.audience,
        "preferences": player.preferences,
        "time_zone": player.zone,
    }


def _absent_guests(now: datetime) -> dict[str, QuerySet[Player]]:
    guests = Player.objects.filter(seen_at__lt=now - GRACE, account=None, banned=False)
    unchanged = Q(name__in=given_names(), preferences={}, audience=Player.Audience.LINK)
    unchanged |= Q(computer_level__isnull=False)
    return {"empty guests": guests.filter(Q(seen_at__lt=now - NAMED_GUEST_GRACE) | unchanged)}


def _forgotten_devices(now: datetime) -> dict[str, QuerySet[FormerDevice]]:
    """By then their cookies have expired."""
    return {"former devices": FormerDevice.objects.filter(ended_at__lt=now - NAMED_GUEST_GRACE)}


POLICIES = [
    follows(Presence, "player"),
    shared(Receipt, lambda now: {"expired receipts": Receipt.objects.filter(expires_at__lt=now)}),
    shared(FormerDevice, _forgotten_devices),
    DataPolicy(
        Key,
        merge=_drop_key,
        merge_warning=_warn_of_key,
        export=_export_key,
        delete="It goes with its player.",
        prune="It lasts until it is replaced, and keeps its player.",
    ),
    DataPolicy(
        Relation,
        merge=_merge_relations,
        export=_export_friends,
        delete=_tell_friends,
        prune="It lasts until one of them ends it.",
    ),
    DataPolicy(
        Device,
        merge=_drop_devices,
        export=_export_devices,
        delete=_sign_out,
        prune="It goes with its player.",
        loose=("player",),
    ),
    DataPolicy(
        Account,
        merge="A guest has none.",
        export=_export_email,
        delete=_delete_account,
        prune="An account is kept for good.",
    ),
    DataPolicy(
        Player,
        merge=_merge_player,
        export=_export_player,
        delete="It is the row that goes last.",
        prune=_absent_guests,
    ),
]
