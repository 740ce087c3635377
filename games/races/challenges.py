""" "Beat my game": the same deal at leisure, against a finished game's pace."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils import timezone

from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting, store_notices
from games.play import access
from games.play.climbs import climb_of
from games.play.models import Game
from games.play.starting import start_game
from games.players.visitors import Visitor
from games.races.models import CHALLENGE, Challenge
from games.transactions import writing
from games.words import gettext

TAKEN, VERDICT = "races/taken", "races/verdict"
_MOST_TAKERS = 8


def require_open(visitor: Visitor, rival: Game) -> None:
    access.require_cards(visitor, rival)
    if not rival.over or rival.deal.sealed:
        raise PermissionDenied(
            gettext("You can take this game on once it is over and its cards are no longer secret.")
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
        if not _word_of(rival, game).exists():
            _tell(rival, game, TAKEN)
    return game


def give_verdict(game: Game, **_: object) -> None:
    """Once, as soon as it is certain: someone who has passed the rival may never end their game."""
    challenge = _challenge_of(game)
    if challenge is None or challenge.decided or challenge.verdict == "trying":
        return
    challenge.decided = True
    challenge.save(update_fields=["decided"])
    rival = challenge.rival
    earlier = _word_of(rival, game)
    put_away(earlier.filter(kind=TAKEN))
    # A second try has a verdict of its own, but hides no defeat that has yet to be read.
    unread = still_waiting(earlier).first()
    if unread is None or unread.details["verdict"] != "beat":
        put_away(earlier)
        _tell(rival, game, VERDICT, verdict=challenge.verdict, assisted=game.assisted)


def _word_of(rival: Game, game: Game) -> QuerySet[Notice]:
    theirs = Notice.objects.filter(player=rival.player_id, sender=game.player_id)
    return theirs.filter(kind__in=[TAKEN, VERDICT], about=rival.get_absolute_url())


def _tell(rival: Game, game: Game, kind: str, **details: object) -> None:
    """Whoever may watch the taker: taking a game on is agreeing that its player hears of it."""
    if rival.player_id != game.player_id and not rival.player.computer_level:
        about, lasts = rival.get_absolute_url(), timedelta(days=14)
        store_notices(
            [rival.player_id], kind, sender=game.player, about=about, lasts=lasts, **details
        )


def _challenge_of(game: Game) -> Challenge | None:
    challenges = Challenge.objects.select_related("rival__deal", "rival__player")
    if challenge := challenges.filter(game=game).first() if game.pk else None:
        # As it is now, which may be in the middle of a move.
        challenge.game = game
    return challenge


def challenge_seen(visitor: Visitor, game: Game) -> Challenge | None:
    """For as long as the visitor may see its rival."""
    challenge = _challenge_of(game)
    return challenge if challenge and access.may_watch(visitor, challenge.rival) else None


def pace_of(challenge: Challenge) -> list[tuple[int, int]]:
    """The time at which the rival first got to each point."""
    return [(each.ms, each.reached) for each in climb_of(challenge.rival, challenge.target.measure)]


def taken_on(visitor: Visitor, rival: Game | None = None) -> list[tuple[Challenge, bool]]:
    """The latest challenges of one of the visitor's games, or of any, and if each may be opened."""
    circle = visitor.circle
    theirs = Challenge.objects.filter(rival__player=circle.me or 0, game__version__gt=0)
    theirs = theirs.filter(rival=rival) if rival else theirs
    theirs = theirs.exclude(game__player__in=[circle.me or 0, *circle.shunned])
    latest = theirs.filter(game__player__banned=False).order_by("-game__touched_at")
    latest = latest.select_related("game__player", "rival__deal")[:_MOST_TAKERS]
    return [(each, circle.may_watch(each.game.player)) for each in latest]
