"""Form fields that count text as the browser does."""

from typing import Any

from django import forms


class Paragraphs(forms.CharField):
    """Text of several lines. A browser counts a line break as one character, but sends two."""

    widget = forms.Textarea

    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value)
        return text and text.replace("\r\n", "\n")
