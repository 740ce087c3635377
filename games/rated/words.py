"""A rated game's change, and its reason."""

from games.play.models import Game
from games.rated.models import RatedGame
from games.words import gettext


def change_text(rated: RatedGame) -> str:
    return f"{rated.change:+}".replace("-", "−") if rated.change else "±0"


def why_left_out(rated: RatedGame) -> str | None:
    if rated.struck:
        return gettext("Whoever runs this site took this game out of the rating.")
    if not rated.counts:
        return gettext("This game is not part of the rating, which came from another device.")
    return None


def reason_for(rated: RatedGame) -> str:
    """To play well is to beat one's own rating, once luck is taken out."""
    if rated.stopped:
        if rated.game.status == Game.Status.EXPIRED:
            return gettext("Left unfinished for a week, with a way still open.")
        return gettext("Stopped with a way still open.")
    if rated.game.status == Game.Status.WON:
        if rated.change > 0:
            return gettext("Won, and played well.")
        return gettext("Won, but the cards did most of the work.")
    if rated.change > 0:
        return gettext("Lost, but played well.")
    if rated.change == 0:
        return gettext("Lost, and played as well as expected.")
    return gettext("Lost, and made less of the cards than expected.")
