from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.utils.translation import gettext_lazy

from games.players.details import available_name
from games.players.models import Account, Player
from games.players.names import BadName
from games.words import gettext


def _password(kind: str = "current-password", **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": kind})
    return forms.CharField(label=gettext_lazy("Password"), strip=False, widget=widget, **options)


class RegistrationForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"), widget=forms.TextInput({"autocomplete": "username"})
    )
    password = _password("new-password", help_text=gettext_lazy("At least 8 characters."))
    email = forms.EmailField(
        label=gettext_lazy("Email (optional)"),
        required=False,
        help_text=gettext_lazy("Used only to reset your password."),
    )

    def __init__(self, *args: Any, player: Player | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_name(self) -> str:
        try:
            return available_name(self.cleaned_data["name"], self.player)
        except BadName as error:
            raise forms.ValidationError(str(error)) from None

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        account = Account(username=self.cleaned_data.get("name", ""))
        password_validation.validate_password(password, account)
        return password


class SignInForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username"}),
    )
    password = _password()


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Your code, or the words of your key"),
        max_length=500,
        # All of a key can be read over, and Enter after a word does not send the rest unwritten.
        widget=forms.Textarea(
            {
                "rows": 3,
                "autocomplete": "off",
                "autocapitalize": "none",
                "autocorrect": "off",
                "spellcheck": "false",
            }
        ),
    )


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        help_text=gettext_lazy("Used only to reset your password."),
    )
    password = _password()

    def __init__(self, *args: Any, account: Account, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = account

    def clean_password(self) -> None:
        if not self.account.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password."))
