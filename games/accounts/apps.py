from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "games.accounts"

    def ready(self) -> None:
        from django.db.models.signals import post_save

        from games.accounts.credentials import account_saved
        from games.players.models import Account

        post_save.connect(account_saved, Account)
