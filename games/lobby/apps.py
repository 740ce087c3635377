from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        from games.lobby.friend_list import refresh_friends, refresh_friends_of
        from games.lobby.playing_feed import refresh_playing
        from games.players.changes import player_changed
        from games.players.presence import came_online

        player_changed.connect(refresh_friends_of)
        player_changed.connect(refresh_playing)
        came_online.connect(refresh_friends)
