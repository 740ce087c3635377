"""How a player likes the table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy

from games.players.looks import LOOKS, NO_PICTURE, PATTERNED_TABLES

SWITCHES = {
    "large": (
        gettext_lazy("Large and steady"),
        gettext_lazy("Bigger cards, text and buttons. Slow or shaky taps count, once."),
    ),
    "four_colours": (
        gettext_lazy("Four-colour deck"),
        gettext_lazy("Orange diamonds and blue clubs."),
    ),
    "left_handed": (
        gettext_lazy("Left-handed layout"),
        gettext_lazy("Foundations and Undo on the left."),
    ),
    "safe_moves": (
        gettext_lazy("Send safe cards home"),
        gettext_lazy("Only cards that nothing could still need."),
    ),
    "show_targets": (
        gettext_lazy("Light up matches"),
        gettext_lazy("Where a card can go, and what can land on it."),
    ),
    "show_movable": (
        gettext_lazy("Mark cards that can move"),
        gettext_lazy("A gold edge on each one."),
    ),
    "show_chance": (
        gettext_lazy("Show the win chance"),
        gettext_lazy("The coach’s, from here. Such games count as assisted."),
    ),
    "hide_clock": (gettext_lazy("Hide the clock"), gettext_lazy("It still runs, out of sight.")),
    "vegas": (gettext_lazy("Vegas-style score"), gettext_lazy("Start at −52 and earn 5 a card.")),
    "mute_cheers": (gettext_lazy("Mute cheers"), gettext_lazy("Spectators can still watch.")),
    "mute_suggestions": (
        gettext_lazy("Mute suggestions"),
        gettext_lazy("Friends’ moves show only when you ask for help."),
    ),
    "mute_notices": (
        gettext_lazy("Mute notices"),
        gettext_lazy("They wait in the menu, and show nowhere else."),
    ),
    "english_letters": (
        gettext_lazy("Cards with J, Q and K"),
        gettext_lazy("In place of this language’s letters."),
    ),
    "sounds": (gettext_lazy("Card sounds"), gettext_lazy("Cards slide, snap and turn over.")),
}
GROUPS = {
    "large": ["large"],
    "looks": ["four_colours", "left_handed", "english_letters", "sounds"],
    "play": [
        *("show_targets", "show_movable", "safe_moves", "show_chance"),
        *("hide_clock", "vegas"),
    ],
    "company": ["mute_cheers", "mute_suggestions", "mute_notices"],
    "at_the_table": ["show_targets", "safe_moves", "sounds"],
}
"""The switches that stand together: on the settings page, and the last in a table's menu."""


class Switch(NamedTuple):
    key: str
    label: object
    note: object
    on: bool


@dataclass(frozen=True)
class Preferences:
    theme: str = "system"
    deck: str = "northern"
    back: str = "aurora"
    celebration: str = "ring"
    picture: str = NO_PICTURE
    language: str = ""
    """Empty for the browser's."""
    large: bool = False
    four_colours: bool = False
    left_handed: bool = False
    safe_moves: bool = False
    show_targets: bool = True
    show_movable: bool = False
    show_chance: bool = False
    hide_clock: bool = False
    vegas: bool = False
    mute_cheers: bool = False
    mute_suggestions: bool = False
    mute_notices: bool = False
    english_letters: bool = False
    sounds: bool = False

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Preferences":
        return cls(**{name: stored[name] for name in stored if name in cls.__dataclass_fields__})

    @classmethod
    def chosen(cls, stored: Mapping[str, Any]) -> dict[str, Any]:
        """Those that differ from a newcomer's."""
        return dict(asdict(cls.load(stored)).items() - asdict(cls()).items())

    @property
    def looks(self) -> dict[str, str]:
        return {look: getattr(self, look) for look in LOOKS}

    @property
    def files(self) -> list[str]:
        """The static files that these looks need, and that only styles or scripts ask for."""
        files = [f"img/backs/{self.back}.svg"]
        if self.theme in PATTERNED_TABLES:
            files.append(f"img/tables/{self.theme}.svg")
        if self.celebration != Preferences.celebration:
            files.append(f"js/looks/{self.celebration}.js")
        if self.sounds:
            files.append("js/looks/card-sounds.js")
        return files

    @property
    def switched_on(self) -> list[str]:
        return sorted(name for name in SWITCHES if getattr(self, name))

    @property
    def groups(self) -> dict[str, list[Switch]]:
        return {
            group: [Switch(key, *SWITCHES[key], getattr(self, key)) for key in keys]
            for group, keys in GROUPS.items()
        }
