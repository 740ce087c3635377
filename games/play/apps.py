from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlayConfig(AppConfig):
    name = "games.play"

    def ready(self) -> None:
        from games.play.publishing import refresh_watchers
        from games.players.changes import player_changed

        autodiscover_modules("modes")
        player_changed.connect(refresh_watchers)
