from django.apps import AppConfig

from games import words
from games.site import converters
from games.site.languages import ActiveLanguage


class SiteConfig(AppConfig):
    name = "games.site"

    def ready(self) -> None:
        converters.register()
        words.speak(ActiveLanguage())
