from django.apps import AppConfig


class HelpConfig(AppConfig):
    name = "games.help"
    # Databases and backups name its migrations and tables by this.
    label = "analysis"
