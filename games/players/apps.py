from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        from games.players.changes import player_changed
        from games.players.feeds import refresh_friends

        player_changed.connect(refresh_friends)
