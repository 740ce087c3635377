""" "Beat my game": the same deal at leisure, against a finished game's pace."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games.notices.models import Notice
from games.notices.sending import notify, put_away
from games.play import access
from games.play.models import Game
from games.play.starting import start_game
from games.players.circles import Circle
from games.players.visitors import Visitor
from games.races.models import CHALLENGE, Challenge
from games.transactions import writing
from games.words import gettext

_MOST_TAKERS = 8


def require_open(visitor: Visitor, rival: Game) -> None:
    access.require_cards(visitor, rival)
    if not rival.over or rival.deal.sealed:
        raise PermissionDenied(
            gettext("A game can be challenged once it is over and its deal is unsealed.")
        )


def accept_challenge(*, visitor: Visitor, rival: Game, assisted: bool = False) -> Game:
    require_open(visitor, rival)
    with writing():
        start = rival.start_position
        game = start_game(
            visitor=visitor, deal=rival.deal, mode=CHALLENGE, start=start, assisted=assisted
        )
        Challenge.objects.create(game=game, rival=rival)
        if rival.timed:
            # The rival's clock ran from the deal, and not from the first move.
            game.running_since = timezone.now()
            game.save(update_fields=["running_since"])
        _tell(rival, game, "races/taken")
    return game


def tell_rival(game: Game, **_: object) -> None:
    """The verdict of a challenge that has just ended, in place of the word that it was taken."""
    if challenge := Challenge.objects.select_related("rival").filter(game=game).first():
        rival = challenge.rival
        about = {"sender": game.player_id, "about": rival.get_absolute_url()}
        put_away(Notice.objects.filter(player=rival.player_id, **about))
        # A second try has a verdict of its own.
        Notice.objects.filter(player=rival.player_id, kind="races/verdict", **about).delete()
        _tell(rival, game, "races/verdict", verdict=verdict(game, rival), assisted=game.assisted)


def _tell(rival: Game, game: Game, kind: str, **details: object) -> None:
    listens = rival.player_id != game.player_id and not rival.player.computer_level
    if listens and Circle.of(rival.player).may_watch(game.player):
        about, lasts = rival.get_absolute_url(), timedelta(days=14)
        notify([rival.player_id], kind, sender=game.player, about=about, lasts=lasts, **details)


def rival_of(visitor: Visitor, game: Game) -> Game | None:
    """The game that this one challenges, for as long as the visitor may see it."""
    challenges = Challenge.objects.select_related("rival__deal", "rival__player")
    challenge = challenges.filter(game=game).first() if game.pk else None
    return challenge.rival if challenge and access.may_watch(visitor, challenge.rival) else None


def pace_of(rival: Game) -> list[tuple[int, int]]:
    """The time at which it first had each count of cards home."""
    pace = [(0, rival.start_position.home)]
    for move in rival.history.order_by("number"):
        home = move.as_step(rival.deal.variant, move.number).position.home
        if home > pace[-1][1]:
            pace.append((move.played_ms, home))
    return pace


def verdict(game: Game, rival: Game) -> str:
    """Whether `game` `beat` its rival, `matched` it, or fell `short`."""
    mine, theirs = game.result.order, rival.result.order
    return "beat" if mine < theirs else "matched" if mine == theirs else "short"


def taken_on(visitor: Visitor, rival: Game | None = None) -> list[tuple[Challenge, str]]:
    """The latest finished challenges of one of the visitor's games, or of any, with verdicts."""
    circle = visitor.circle
    theirs = Challenge.objects.filter(rival__player=circle.me or 0).exclude(game__player=circle.me)
    theirs = theirs.filter(rival=rival) if rival else theirs
    finished = theirs.exclude(game__status=Game.Status.PLAYING).order_by("-game__touched_at")
    latest = finished.select_related("game__player", "rival__deal")[:_MOST_TAKERS]
    return [(c, verdict(c.game, c.rival)) for c in latest if circle.may_watch(c.game.player)]
