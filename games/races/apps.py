from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games.players.changes import player_changed
        from games.races.feeds import refresh_races
        from games.races.seating import unseat_the_unwelcome

        player_changed.connect(unseat_the_unwelcome)
        player_changed.connect(refresh_races)
