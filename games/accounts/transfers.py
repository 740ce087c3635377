"""One-time links that let another device play as a guest."""

from datetime import datetime, timedelta

from django.http import Http404
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.accounts.models import Transfer
from games.players.models import Player
from games.players.visitors import Visitor, token_hash
from games.transactions import writing
from games.words import gettext

TRANSFER_LIFE = timedelta(minutes=15)
_STILL_FRESH = timedelta(minutes=14)


def open_transfer(*, visitor: Visitor) -> str:
    """The link's token. Asked again within a minute it is the same, and later it replaces that."""
    now = timezone.now()
    with writing():
        player = visitor.become_player()
        fresh = Transfer.objects.filter(player=player, expires_at__gt=now + _STILL_FRESH).first()
        expires_at = fresh.expires_at if fresh else now + TRANSFER_LIFE
        token = _token(visitor, expires_at)
        fields = {"token_hash": token_hash(token), "expires_at": expires_at}
        Transfer.objects.update_or_create(player=player, defaults=fields)
    return token


def find_transfer(token: str, *, use_up: bool = False) -> Player:
    """Use it up inside `writing()`."""
    transfers = Transfer.objects.filter(token_hash=token_hash(token), expires_at__gt=timezone.now())
    transfer = transfers.filter(player__account=None).select_related("player").first()
    if transfer is None or (use_up and not transfers.delete()[0]):
        raise Http404(
            gettext("This link has been used or has expired. Make a new one on your other device.")
        )
    return transfer.player


def _token(visitor: Visitor, expires_at: datetime) -> str:
    """It rests on the device's secret, so a copy of the database does not give it away."""
    made_of = f"{visitor.token} {expires_at.timestamp()}"
    return salted_hmac("transfer", made_of, algorithm="sha256").hexdigest()[:32]
