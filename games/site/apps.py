from django.apps import AppConfig

from games.site import converters


class SiteConfig(AppConfig):
    name = "games.site"

    def ready(self) -> None:
        converters.register()
