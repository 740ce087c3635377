from django import template
from django.utils.safestring import SafeString, mark_safe

from games.play import decks
from games.play.finding import is_newcomer
from games.play.playing_now import some_at_play

register = template.Library()
register.filter(is_newcomer)
register.filter(some_at_play)


@register.simple_tag(takes_context=True)
def sprite(context: template.Context) -> SafeString:
    """The visitor's deck."""
    return mark_safe(decks.sprite(context["preferences"].deck, context["letters"]))


@register.simple_tag(takes_context=True)
def sample_sprite(context: template.Context, deck: str) -> SafeString:
    return mark_safe(decks.sample_sprite(deck, context["letters"]))
