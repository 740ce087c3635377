"""A key: a few words on paper, which bring their player back until they are replaced."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.accounts.hashing import NoWayIn, drawn, plain, slow_hash
from games.accounts.key_words import LENGTH, words_in
from games.players.models import Key, Player
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext, gettext_noop

SHOWN_FOR = timedelta(hours=1)
KEY_ENDED = gettext_noop("Your key no longer works. You can make a new one under Account.")


def key_of(player: Player | None) -> Key | None:
    return Key.objects.filter(player=player).first() if player else None


def make_key(*, visitor: Visitor, language: str, replace: bool) -> None:
    """Without `replace` a key stays, so that a stale page cannot void one that was printed."""
    now = timezone.now()
    hashed = _hash(_words(visitor, language, now))
    with writing():
        player = _answer_offer(visitor)
        if replace or not key_of(player):
            fields = {"words_hash": hashed, "language": language, "made_at": now}
            Key.objects.update_or_create(player=player, defaults=fields)


def decline_key(*, visitor: Visitor) -> None:
    with writing():
        _answer_offer(visitor)


def words_to_show(visitor: Visitor, key: Key) -> list[str] | None:
    """Only to the device that made it, and only for long enough to write them down."""
    if key.made_at + SHOWN_FOR < timezone.now():
        return None
    words = _words(visitor, key.language, key.made_at)
    return words if _hash(words) == key.words_hash else None


def find_key(words: list[str]) -> Key:
    """Raises `NoWayIn`."""
    keys = Key.objects.exclude(player__account__is_active=False).select_related("player")
    if key := keys.filter(words_hash=_hash(words)).first():
        return key
    raise NoWayIn(
        gettext(
            "No key has those words in that order. Check each one. A key ends when a newer key "
            "or a new password is made."
        )
    )


def _answer_offer(visitor: Visitor) -> Player:
    player = visitor.become_player()
    player.key_offered = True
    player.save(update_fields=["key_offered"])
    return player


def _words(visitor: Visitor, language: str, made_at: datetime) -> list[str]:
    return drawn(words_in(language), LENGTH, visitor, made_at)


def _hash(words: list[str]) -> str:
    return slow_hash(plain(" ".join(words)))
