"""How this app's rows are merged, exported, deleted and pruned."""

from games.players.data_policy import DataPolicy, Export, follows
from games.players.models import Player
from games.push.models import Push, Refusal, Subscription

_WITH_DEVICE, _WITH_PLAYER = "It goes with its device.", "It goes with its player."


def _export_subscriptions(export: Export) -> None:
    """Without their addresses and keys, which are as good as a password to the device's screen."""
    theirs = Subscription.objects.filter(device__player=export.player).select_related("device")
    export.details["notifications"] = [
        {"device": each.device.kind, "service": each.service, "chosen": each.choices}
        for each in theirs.order_by("pk")
    ]


def _merge_refusal(guest: Player, into: Player) -> None:
    if Refusal.objects.filter(player=guest).exists():
        Refusal.objects.get_or_create(player=into)


def _export_refusal(export: Export) -> None:
    export.details["notifications_declined"] = Refusal.objects.filter(player=export.player).exists()


POLICIES = [
    follows(Push, "notice"),
    DataPolicy(
        Subscription,
        merge="It ends with the guest's device. The browser that goes on subscribes again.",
        export=_export_subscriptions,
        delete=_WITH_DEVICE,
        prune=_WITH_DEVICE,
        loose=("device",),
    ),
    DataPolicy(
        Refusal, _merge_refusal, _export_refusal, _WITH_PLAYER, _WITH_PLAYER, loose=("player",)
    ),
]
