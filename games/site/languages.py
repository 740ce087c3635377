"""Django's translation, for the code that knows no Django, and what else goes with a language."""

from django.conf import settings
from django.http import HttpRequest
from django.utils import formats, translation

from games import words
from games.words import pgettext

ENGLISH_LETTERS = "JQK"
LINK_PARAMETER = "lang"


class ActiveLanguage(words.Language):
    """That of the request or the socket at hand."""

    gettext = staticmethod(translation.gettext)
    ngettext = staticmethod(translation.ngettext)  # type: ignore[assignment]
    pgettext = staticmethod(translation.pgettext)

    def number(self, number: int) -> str:
        return formats.number_format(number, force_grouping=True)


def court_letters() -> str:
    # Translators: the letters on Jack, Queen and King. The deck has B, D, J, K, Q, R and V.
    return pgettext("card letters", "JQK")


def language_of_link(request: HttpRequest) -> str:
    """That of whoever sent the link, if it names one that the site speaks."""
    named = request.GET.get(LINK_PARAMETER, "")
    return named if named in dict(settings.LANGUAGES) else ""
