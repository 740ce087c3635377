"""A player's browsers: what to call them, and signing them out."""

from django.db.models import QuerySet

from games.players.changes import note_change
from games.players.models import Device, FormerDevice, Player, Relation
from games.words import gettext, gettext_noop

# In this order, because each browser also names those that it descends from.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": gettext_noop("an iPhone"),
    "iPad": gettext_noop("an iPad"),
    "Android": "Android",
    "CrOS": gettext_noop("a Chromebook"),
    "Windows": "Windows",
    "Macintosh": gettext_noop("a Mac"),
    "Linux": "Linux",
}
_SIGNED_IN = Device.objects.exclude(player__account__is_active=False)


def kind_of(user_agent: str) -> str:
    """In our own words only, so nothing that a browser sent is stored."""
    browser, system = (
        next((name for sign, name in names.items() if sign in user_agent), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return f"{browser or 'A browser'} on {system}" if system else browser


def kind_in_words(kind: str) -> str:
    """What `kind_of` stored, in the reader's language."""
    browser, _, system = kind.partition(" on ")
    browser = browser if browser in _BROWSERS.values() else gettext("A browser")
    if not system:
        return browser
    return gettext("{browser} on {system}", browser=browser, system=gettext(system))


def signed_in() -> QuerySet[Device]:
    """All devices but those of an account that the operator has switched off."""
    return _SIGNED_IN.all()


def sign_out(devices: QuerySet[Device]) -> int:
    """Inside `writing()`. Returns how many there were."""
    players = list(Player.objects.filter(pk__in=devices.values("player")))
    # With their revision raised, no move of theirs fits an open socket until it is checked again.
    friends = Relation.objects.filter(player__in=players, kind=Relation.Kind.FRIEND)
    hosts = Player.objects.filter(pk__in=friends.values("other"), audience=Player.Audience.FRIENDS)
    note_change(*players, *hosts)
    former = [FormerDevice(token_hash=device.token_hash) for device in devices]
    FormerDevice.objects.bulk_create(former, ignore_conflicts=True)
    devices.delete()
    return len(former)
