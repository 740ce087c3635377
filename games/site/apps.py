from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import StringConverter

from games import words
from games.rules.variants import VARIANTS
from games.site.languages import ActiveLanguage

# The parts of an address that several features use.
_PATTERNS = {"variant": "|".join(VARIANTS), "game": "[a-z2-7]{32}", "code": "[0-9a-f]{20}"}


class SiteConfig(AppConfig):
    name = "games.site"

    def ready(self) -> None:
        for name, regex in _PATTERNS.items():
            register_converter(type(name, (StringConverter,), {"regex": regex}), name)
        words.speak(ActiveLanguage())
