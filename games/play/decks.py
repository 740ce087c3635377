"""The decks' drawings, as pages inline them. See docs/deck.md."""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

from games.site.languages import ENGLISH_LETTERS


@cache
def sprite(deck: str, letters: str) -> str:
    """With these letters on Jack, Queen and King."""
    svg = Path(str(finders.find(f"decks/{deck}.svg"))).read_text()
    for rank, letter in zip(ENGLISH_LETTERS, letters, strict=False):
        svg = svg.replace(f'id="n{rank}" href="#l{rank}"', f'id="n{rank}" href="#l{letter}"')
    return svg


def sample_sprite(deck: str, letters: str) -> str:
    """Its ids start with the deck's name, so that several decks can share a page."""
    svg = sprite(deck, letters).replace(f' data-deck="{deck}"', "")
    return re.sub(r'( id="| href="#)', rf"\1{deck}-", svg)
