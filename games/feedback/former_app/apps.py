from django.apps import AppConfig


class FormerConfig(AppConfig):
    name = "games.feedback.former_app"
    label = "pages"
