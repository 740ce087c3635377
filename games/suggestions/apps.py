from django.apps import AppConfig


class SuggestionsConfig(AppConfig):
    name = "games.suggestions"

    def ready(self) -> None:
        from games.play.finishing import game_finished
        from games.play.starting import game_taken_up
        from games.players.changes import player_changed
        from games.suggestions import ending

        game_taken_up.connect(ending.on_next_game)
        game_finished.connect(ending.on_game_over)
        player_changed.connect(ending.on_player_change)
