"""The parts of an address that several features use."""

from django.urls import register_converter
from django.urls.converters import StringConverter

from games.rules.variants import VARIANTS

_PATTERNS = {"variant": "|".join(VARIANTS), "game": "[a-z2-7]{32}", "code": "[0-9a-f]{20}"}


def register() -> None:
    for name, regex in _PATTERNS.items():
        register_converter(type(name, (StringConverter,), {"regex": regex}), name)
