"""How a player likes the table."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

THEMES = {"system": "Automatic", "light": "Green felt", "dark": "Night"}

SWITCHES = {
    "four_colours": ("Four-colour deck", "Orange diamonds and blue clubs."),
    "left_handed": ("Left-handed layout", "Foundations and Undo on the left."),
    "safe_moves": ("Send safe cards home", "Only cards that nothing could still need."),
    "show_targets": ("Light up matches", "Where a card can go, and what can land on it."),
    "show_movable": ("Mark cards that can move", "A gold edge on each one."),
    "show_chance": ("Show the win chance", "The coach’s, from here. Such games count as assisted."),
    "hide_clock": ("Hide the clock", "It still runs, out of sight."),
    "vegas": ("Vegas-style score", "Start at −52 and earn 5 a card."),
    "mute_cheers": ("Mute cheers", "Spectators can still watch."),
    "mute_notices": ("Mute notices", "They wait in this menu, and show nowhere else."),
    "sounds": ("Quiet sounds", "A soft tap as cards land."),
}


@dataclass(frozen=True)
class Preferences:
    theme: str = "system"
    four_colours: bool = False
    left_handed: bool = False
    safe_moves: bool = False
    show_targets: bool = True
    show_movable: bool = False
    show_chance: bool = False
    hide_clock: bool = False
    vegas: bool = False
    mute_cheers: bool = False
    mute_notices: bool = False
    sounds: bool = False

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Preferences":
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    @property
    def switched_on(self) -> list[str]:
        return [name for name in SWITCHES if getattr(self, name)]
