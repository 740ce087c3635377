from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.play.finding import is_newcomer
from games.play.playing_now import some_at_play
from games.site.languages import ENGLISH_LETTERS

register = template.Library()
register.filter(is_newcomer)
register.filter(some_at_play)


@register.simple_tag
@cache
def sprite(letters: str) -> SafeString:
    """The deck, with these letters on Jack, Queen and King."""
    svg: str = render_to_string("play/sprite.svg")
    for rank, letter in zip(ENGLISH_LETTERS, letters, strict=False):
        svg = svg.replace(f'id="n{rank}" href="#l{rank}"', f'id="n{rank}" href="#l{letter}"')
    return mark_safe(svg)
