"""The links that a game can be shared by, the likeliest first."""

from typing import NamedTuple

from django.urls import reverse

from games.play.models import Game
from games.players.models import Player
from games.words import gettext

_CLOSED = (Player.Audience.FRIENDS, Player.Audience.NOBODY)


class Share(NamedTuple):
    id: str
    path: str
    heading: str
    note: str


def links_to_share(game: Game, *, own: bool) -> list[Share]:
    links = []
    if own and game.over and not game.deal.sealed:
        path = reverse("challenge", args=[game.public_id])
        note = gettext("A friend plays these cards against your pace, whenever they like.")
        links.append(Share("beat-link", path, gettext("Beat my game"), note))
    if deal := game.mode.deal_link:
        note = gettext("A friend gets the same cards, in a game of their own.")
        links.append(Share("deal-link", deal, gettext("Play this deal"), note))
    if own and game.over and game.player.audience in _CLOSED:
        # The first is sent at once, so it must open for whoever gets it.
        links.reverse()
    if game.over:
        heading, note = gettext("Watch the replay"), gettext("The whole game, move by move.")
    else:
        heading = gettext("Watch me") if own else gettext("Watch this game")
        note = gettext("A friend sees each move as you make it.")
    if game.deal.sealed:
        note = gettext("A friend sees how far the game has come.")
    watching = Share("watch-link", game.get_absolute_url(), heading, note)
    return [*links, watching] if own else [watching, *links]
