"""How this app's rows are merged, exported, deleted and pruned."""

from django.contrib.sessions.models import Session

from games.accounts.models import Transfer
from games.players.data_policy import DataPolicy, shared

POLICIES = [
    shared(Session, lambda now: {"expired sessions": Session.objects.filter(expire_date__lt=now)}),
    DataPolicy(
        Transfer,
        merge="The guest's code must not lead to the other player.",
        export="It is a secret, and soon void.",
        delete="It goes with its player.",
        prune=lambda now: {"expired transfers": Transfer.objects.filter(expires_at__lt=now)},
    ),
]
