from django import template

from games.suggestions import access, showing
from games.suggestions.models import Helper

register = template.Library()
register.filter(access.may_suggest)
register.simple_tag(showing.panel, name="suggestions_panel")
register.simple_tag(showing.thanked)


@register.inclusion_tag("suggestions/panel.html")
def show_suggestions(panel: dict[str, object]) -> dict[str, object]:
    return panel


@register.filter
def names(helpers: list[Helper]) -> list[str]:
    return [helper.player.name for helper in helpers]
