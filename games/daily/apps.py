from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from games.daily.feeds import refresh_boards
        from games.players.changes import player_changed

        player_changed.connect(refresh_boards)
