from django.urls import path

from games.accounts.views import account, passwords, resets

urlpatterns = [
    path("account", account.account, name="account"),
    path("account/register", passwords.register, name="register"),
    path("account/sign-in", passwords.sign_in, name="sign_in"),
    path("account/sign-out", passwords.sign_out, name="sign_out"),
    path("account/password", passwords.change_password, name="change_password"),
    path("account/email", passwords.change_email, name="change_email"),
    path("account/reset", resets.AskForReset.as_view(), name="ask_for_reset"),
    path("account/reset/<uidb64>/<token>", resets.Reset.as_view(), name="reset"),
    path("account/transfer", account.open_transfer, name="open_transfer"),
    path("account/transfer/<token>", account.transfer, name="transfer"),
    path("account/devices", account.sign_out_device, name="sign_out_device"),
    path("account/export", account.export, name="export"),
    path("account/delete", account.delete, name="delete"),
    path("me/audience", account.audience, name="audience"),
]
