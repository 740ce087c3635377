"""The tag with which a rules page draws a diagram, next to the words that explain it."""

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.learn.diagrams import Diagram

register = template.Library()


@register.simple_block_tag(takes_context=True)
def diagram(
    context: template.Context,
    content: SafeString,
    columns: str,
    play: str = "",
    home: str = "",
    waste: str = "",
) -> SafeString:
    """`{% diagram "? 9C 2H / TH" play="9C-2" %}The caption.{% enddiagram %}`"""
    drawn = Diagram.parse(context["variant"], columns, play, home, waste)
    return render_to_string(
        "learn/rules/parts/diagram.html", {"diagram": drawn, "caption": content}
    )
