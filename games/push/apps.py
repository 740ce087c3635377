from django.apps import AppConfig


class PushConfig(AppConfig):
    name = "games.push"

    def ready(self) -> None:
        from games.notices.sending import notices_stored
        from games.push.queueing import queue_pushes

        notices_stored.connect(queue_pushes)
