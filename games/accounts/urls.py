from django.urls import path

from games.accounts.views import account, getting_back, passwords, resets, ways_back

urlpatterns = [
    path("account", account.account, name="account"),
    path("account/register", passwords.register, name="register"),
    path("account/sign-in", getting_back.already_play, name="sign_in"),
    path("account/sign-out", passwords.sign_out, name="sign_out"),
    path("account/password", passwords.change_password, name="change_password"),
    path("account/email", passwords.change_email, name="change_email"),
    path("account/reset", resets.AskForReset.as_view(), name="ask_for_reset"),
    path("account/reset/<uidb64>/<token>", resets.Reset.as_view(), name="reset"),
    path("account/transfer", ways_back.code, name="open_transfer"),
    path("account/transfer/<token>", getting_back.by_link, name="transfer"),
    path("account/key", ways_back.key, name="key"),
    path("account/devices", account.sign_out_device, name="sign_out_device"),
    path("account/export", account.export, name="export"),
    path("account/delete", account.delete, name="delete"),
    path("me/audience", account.audience, name="audience"),
]
