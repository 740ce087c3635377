"""The looks that a player chooses among. See docs/deck.md."""

from django.utils.translation import gettext_lazy, pgettext_lazy

LOOKS = {
    "theme": {
        "system": gettext_lazy("Automatic"),
        "light": gettext_lazy("Green felt"),
        "dark": gettext_lazy("Night"),
        "claret": pgettext_lazy("a table", "Claret"),
        "lake": pgettext_lazy("a table", "Lake"),
        "walnut": pgettext_lazy("a table", "Walnut"),
        "slate": pgettext_lazy("a table", "Slate"),
    },
    "deck": {
        "northern": pgettext_lazy("a deck", "Northern"),
        "large_index": pgettext_lazy("a deck", "Large print"),
        "traditional": pgettext_lazy("a deck", "Traditional"),
    },
    "back": {
        "aurora": pgettext_lazy("a card’s back", "Aurora"),
        "lace": pgettext_lazy("a card’s back", "Lace"),
        "spruce": pgettext_lazy("a card’s back", "Spruce"),
        "frost": pgettext_lazy("a card’s back", "Frost"),
        "sun": pgettext_lazy("a card’s back", "Sun"),
        "fireweed": pgettext_lazy("a card’s back", "Fireweed"),
    },
    "celebration": {
        "ring": pgettext_lazy("a celebration", "Ring"),
        "cascade": pgettext_lazy("a celebration", "Cascade"),
        "fireworks": pgettext_lazy("a celebration", "Fireworks"),
    },
}
"""By preference. No key stands twice or names a switch, as a form lists them all in `shown`."""

PATTERNED_TABLES = ("claret", "lake", "walnut", "slate")
