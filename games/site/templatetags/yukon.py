"""Tags and filters that every template has."""

import secrets
from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext_lazy

from games.rules import Card
from games.rules.moves import HOME
from games.site import dates
from games.site.fragments import in_slot
from games.site.languages import ENGLISH_LETTERS
from games.site.listing import in_language
from games.site.places import Whereabouts
from games.words import gettext, grouped

_ENTRY_WORDS = {
    "undo": pgettext_lazy("in a list of moves", "undo"),
    "redo": pgettext_lazy("in a list of moves", "redo"),
    "resign": pgettext_lazy("in a list of moves", "gave up"),
    "draw": pgettext_lazy("in a list of moves", "draw"),
}
_PLACES = {
    HOME: pgettext_lazy("in a list of moves", "home"),
    "C": pgettext_lazy("in a list of moves", "cell"),
}

register = template.Library()
register.filter(grouped)
register.filter(in_language)
for _date_filter in (
    dates.day_and_month,
    dates.day_and_hour,
    dates.short_day,
    dates.with_weekday,
    dates.with_year,
    dates.month_and_year,
    dates.weekday,
    dates.weekday_and_hour,
):
    register.filter(_date_filter)


@register.filter
def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
@cache
def portrait(picture: str | None) -> str:
    """A player's picture, if they have one, to stand before their name."""
    if not picture:
        return ""
    return format_html(
        '<img class="portrait" src="{}" alt="">', static(f"img/players/{picture}.svg")
    )


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, **values: object) -> SafeString:
    """Includes what the apps above put here, so that this template need not know them."""
    with context.push(values):
        parts = map(template.Engine.get_default().get_template, in_slot(name))
        return mark_safe("".join(part.render(context) for part in parts))


@register.simple_tag
def command_id() -> str:
    return secrets.token_urlsafe(12)


@register.simple_tag
@cache
def styles(*names: str) -> SafeString:
    """A name with no folder is a list of imports, which `make bundles` has joined."""
    files = (f"css/{n}.css" if settings.DEBUG or "/" in n else f"built/css/{n}.css" for n in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', zip(map(static, files)))


@register.simple_tag
@cache
def scripts(*folders: str) -> SafeString:
    """Runs each folder's `main.js`."""
    files = (f"js/{each}/main.js" if settings.DEBUG else "built/js/bundle.js" for each in folders)
    element = '<script type="module" src="{}" data-runs="{}"></script>'
    return format_html_join("", element, zip(map(static, files), folders, strict=True))


@register.simple_tag(takes_context=True)
def whereabouts(context: template.Context) -> Whereabouts:
    """The last resort among the error pages has no request."""
    return Whereabouts.of(context.get("request"))


@register.filter
def entry(text: str, letters: str) -> str:
    """A history entry as people read it, such as 9♣→5. Its automatic moves are only counted."""
    first, *automatic = text.split("+")
    if first in _ENTRY_WORDS:
        first = str(_ENTRY_WORDS[first])
    else:
        card, _, to = first.partition("-")
        face = lettered(Card.parse(card).face, letters)
        first = f"{face}→{_PLACES.get(to[0], to)}"
    return f"{first} +{len(automatic)}" if automatic else first


@register.filter
def entries(line: str, letters: str) -> str:
    return " ".join(entry(each, letters) for each in line.split())


@register.filter
def kept_lines(text: str) -> SafeString:
    """For text in a fragment, which would otherwise be put on one line."""
    return mark_safe(escape(text).replace("\n", "&#10;"))


@register.filter
def percent(share: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    points = round(100 * share)
    if points == 0 and share > 0:
        return gettext("under {share}", share=_percent(1))
    if points == 100 and share < 1:
        return gettext("over {share}", share=_percent(99))
    return _percent(points)


@register.filter("with_percent_sign")
def _percent(points: object) -> str:
    return gettext("{points}%", points=points)


@register.filter
def translated(message: str) -> str:
    """One that was marked with `gettext_noop`."""
    return gettext(message) if message else ""


@register.filter
def isolated(names: list[str]) -> SafeString:
    """A list in which no name's direction of writing reaches its neighbours."""
    return format_html_join(", ", "<bdi>{}</bdi>", zip(names))


@register.simple_tag
def catalogue(language: str) -> str:
    """The address of the scripts' messages. It changes with them, so it is cached for ever."""
    return reverse("catalogue", args=[settings.RELEASE, language])


@register.filter
def lettered(face: str, letters: str) -> str:
    return face.translate(str.maketrans(ENGLISH_LETTERS, letters))
