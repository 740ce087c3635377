"""The site's four places, and the pages of each."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from games.words import gettext, gettext_noop

# By the names of their addresses. A place leads to its first page.
_PLACES = {
    gettext_noop("Play"): {"home": ""},
    gettext_noop("Daily"): {"daily": ""},
    gettext_noop("Friends"): {
        "friends": gettext_noop("Friends"),
        "live": gettext_noop("Live"),
        "new_race": gettext_noop("Race"),
    },
    gettext_noop("You"): {
        "games": gettext_noop("Games"),
        "rated": gettext_noop("Rating"),
        "puzzles": gettext_noop("Puzzles"),
        "settings": gettext_noop("Settings"),
    },
}
# Other addresses, by their first word: the page that they lie under.
_UNDER = {
    "daily": "daily",
    "club": "friends",
    "live": "live",
    "race": "new_race",
    "puzzles": "puzzles",
    "account": "settings",
    "notifications": "settings",
}


class Way(NamedTuple):
    url: str
    label: str
    current: bool


class Whereabouts(NamedTuple):
    places: list[Way]
    pages: list[Way]
    """Those of the current place, if this is one of several."""

    @classmethod
    def of(cls, request: HttpRequest | None) -> "Whereabouts":
        name = request.resolver_match.url_name if request and request.resolver_match else ""
        under = _UNDER.get(request.path.split("/")[1], name) if request else ""
        places = [
            Way(reverse(next(iter(pages))), gettext(place), under in pages)
            for place, pages in _PLACES.items()
        ]
        own = next((pages for pages in _PLACES.values() if name in pages and len(pages) > 1), {})
        return cls(places, [Way(reverse(key), gettext(own[key]), key == name) for key in own])
