from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "games.notices"

    def ready(self) -> None:
        from games.notices.sending import refresh_recipients
        from games.players.changes import player_changed

        player_changed.connect(refresh_recipients)
