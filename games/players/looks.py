"""The looks that a player chooses among. See docs/deck.md."""

from django.utils.translation import gettext_lazy, pgettext_lazy

NO_PICTURE = "no_picture"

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
    "picture": {
        NO_PICTURE: pgettext_lazy("a player’s picture", "None"),
        "bear": pgettext_lazy("a player’s picture", "Bear"),
        "beaver": pgettext_lazy("a player’s picture", "Beaver"),
        "bison": pgettext_lazy("a player’s picture", "Bison"),
        "caribou": pgettext_lazy("a player’s picture", "Caribou"),
        "fox": pgettext_lazy("a player’s picture", "Fox"),
        "hare": pgettext_lazy("a player’s picture", "Hare"),
        "husky": pgettext_lazy("a player’s picture", "Husky"),
        "lynx": pgettext_lazy("a player’s picture", "Lynx"),
        "moose": pgettext_lazy("a player’s picture", "Moose"),
        "otter": pgettext_lazy("a player’s picture", "Otter"),
        "owl": pgettext_lazy("a player’s picture", "Owl"),
        "raven": pgettext_lazy("a player’s picture", "Raven"),
    },
}
"""By preference. No key stands twice or names a switch, as a form lists them all in `shown`."""

PATTERNED_TABLES = ("claret", "lake", "walnut", "slate")
