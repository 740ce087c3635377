"""Reading the fields of forms."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest

from games.words import gettext


class Paragraphs(forms.CharField):
    """Text of several lines. A browser counts a line break as one character, but sends two."""

    widget = forms.Textarea

    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value)
        return text and text.replace("\r\n", "\n")


def chosen(request: HttpRequest, field: str, choices: Iterable[object], default: str = "") -> str:
    """A posted field that only a program could get wrong."""
    value, allowed = request.POST.get(field, default), [str(choice) for choice in choices]
    if value not in allowed:
        choices = ", ".join(filter(None, allowed))
        raise BadRequest(
            gettext("'{field}' must be one of {choices}.", field=field, choices=choices)
        )
    return value
