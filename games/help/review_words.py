"""A review in two sentences, worded for the game's player and for onlookers alike."""

from games.help.coach_review import turns_of
from games.help.models import CoachReview
from games.play.models import Game
from games.site.templatetags.yukon import percent
from games.words import gettext

# Sums over a game of what was done to the win chance. They can pass 1, so no page shows them.
_NONE, _SOME, _MUCH = 0.005, 0.1, 0.4


def luck_in_words(review: CoachReview) -> str:
    swings = [turn.luck for turn in turns_of(review)]
    luck, both_ways = sum(swings), sum(map(abs, swings))
    if luck >= _MUCH:
        return gettext("The cards that turned up were very lucky.")
    if luck >= _SOME:
        return gettext("The cards that turned up were a little lucky.")
    if luck <= -_MUCH:
        return gettext("The cards that turned up were very unlucky.")
    if luck <= -_SOME:
        return gettext("The cards that turned up were a little unlucky.")
    if both_ways >= _MUCH:
        return gettext("Good and bad luck evened out.")
    if both_ways >= _NONE:
        return gettext("Luck made little difference.")
    return gettext("Luck played no part.")


def play_in_words(review: CoachReview) -> str:
    """Stopping is told apart from mistakes, since the time may have run out."""
    game, turns = review.game, turns_of(review)
    at_the_end = turns[-1].frame == game.version - (game.entry == "resign")
    stop = turns.pop() if at_the_end and game.status != Game.Status.WON else None
    if worst := next((each for each in review.mistakes.all() if each.played), None):
        if stop and stop.cost > worst.cost:
            return gettext(
                "Play stopped with a win chance of {chance}, which cost more than any move.",
                chance=percent(stop.chance),
            )
        return gettext(
            "Move {number} was the costliest: it cut the win chance from {before} to {after}.",
            number=worst.moves_before + 1,
            before=percent(worst.chance),
            after=percent(worst.chance_after),
        )
    if stop and stop.mistake:
        return gettext(
            "There was no clear mistake, but play stopped with a win chance of {chance}.",
            chance=percent(stop.chance),
        )
    if sum(turn.cost for turn in turns) >= _SOME:
        return gettext("There was no clear mistake, but small slips added up.")
    return gettext("There was no clear mistake in the play.")
