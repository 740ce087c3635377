"""What search engines and link previews are told. Only the pages listed here are for search."""

from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language

from games.rules.variants import VARIANTS
from games.site.languages import LINK_PARAMETER, language_of_link

_PUBLIC = (
    "home",
    "learn",
    "new_race",
    "new_match",
    "rated",
    "puzzles",
    "solve",
    "about",
    "privacy",
)
_FOR_EACH_VARIANT = ("daily", "rules")


@cache
def canonical_paths() -> dict[str, str]:
    """By each address of a public page."""
    paths = [reverse(name) for name in _PUBLIC]
    paths += [reverse(name, args=[key]) for name in _FOR_EACH_VARIANT for key in VARIANTS]
    short = {reverse(name): reverse(name, args=["yukon"]) for name in _FOR_EACH_VARIANT}
    return dict(zip(paths, paths, strict=True)) | short


def in_language(address: str, language: str | None = None) -> str:
    """A link whose preview is in that language, or in the active one."""
    language = language or get_language()
    if language == settings.LANGUAGE_CODE:
        return address
    return f"{address}{'&' if '?' in address else '?'}{LINK_PARAMETER}={language}"


def translations_of(path: str) -> list[tuple[str, str]]:
    return [(code, in_language(path, code)) for code, _ in settings.LANGUAGES]


def keep_from_search(request: HttpRequest) -> None:
    """For a public page that this time has somebody's name or game on it."""
    vars(request)["kept_from_search"] = True


class Listing(NamedTuple):
    language: str
    """Of the preview: the sender's, if the link names it."""
    address: str
    """For the preview. A public page's is its canonical one."""
    translations: list[tuple[str, str]]
    """Empty unless the page is for search."""

    @property
    def for_search(self) -> bool:
        return bool(self.translations)

    @classmethod
    def of(cls, request: HttpRequest) -> "Listing":
        named, path = language_of_link(request), canonical_paths().get(request.path)
        language, query = named or get_language() or settings.LANGUAGE_CODE, request.GET.copy()
        query.pop(LINK_PARAMETER, None)
        if path and "kept_from_search" not in vars(request):
            address = in_language(path, named or settings.LANGUAGE_CODE)
            return cls(language, address, translations_of(path))
        address = escape_uri_path(request.path) + (f"?{query.urlencode()}" if query else "")
        return cls(language, in_language(address, language), [])
