"""What every page's template may use about its visitor."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.players.looks import LOOKS
from games.players.names import is_given
from games.players.visitors import guest_name, visitor_of
from games.site.languages import ENGLISH_LETTERS, court_letters


def visitor(request: HttpRequest) -> dict[str, Any]:
    player, preferences = visitor_of(request).player, visitor_of(request).preferences
    own_letters = court_letters()
    return {
        "me": player,
        "my_circle": SimpleLazyObject(lambda: visitor_of(request).circle),
        "unnamed": player is None or is_given(player.name),
        "suggested_name": SimpleLazyObject(lambda: player.name if player else guest_name()),
        "preferences": preferences,
        "switch_groups": SimpleLazyObject(lambda: preferences.groups),
        "looks": LOOKS,
        "languages": settings.LANGUAGES,
        "own_letters": own_letters,
        "letters": ENGLISH_LETTERS if preferences.english_letters else own_letters,
    }
