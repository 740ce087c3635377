from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "games.analysis"

    def ready(self) -> None:
        from games.analysis import supply
        from games.play import access

        access.moved_hooks.append(supply.moved)
