"""Finding a game: a stored one, or one that a deal's page offered."""

from django.http import Http404

from games.play import ids
from games.play.models import CASUAL, PACKED, Deal, Game
from games.players.models import Player
from games.players.visitors import Visitor
from games.rules import deal
from games.rules.packing import pack
from games.transactions import lock_until_commit
from games.words import gettext


def numbered_deal(variant: str, number: int) -> Deal:
    """The deal, not stored."""
    return Deal(variant=variant, number=str(number), cards=pack(deal(variant, number)))


def find_game(
    visitor: Visitor, public_id: str, *, lock: bool = False, offered_to: str = ""
) -> Game:
    """The stored game, or the one that was offered under that id.

    It was offered to this visitor's browser, unless that has lost its cookie and says what it was.
    """
    if game := _stored_game(public_id, lock):
        return game
    # Moves that release 0.1.0 left waiting are for an id that was made with the whole token.
    keys = [offered_to] if offered_to else [*visitor.browser_ids, visitor.token]
    offers = (ids.offered_deal(key, public_id) for key in keys)
    if offered := next(filter(None, offers), None):
        if lock:
            lock_until_commit(public_id)
        twin = _stored_game(public_id, lock) if lock else None
        return twin or offered_game(public_id, *offered)
    if not visitor.has_cookie and lock:
        raise Http404(
            gettext("Your browser did not send its cookie, which Yukon needs to keep your game.")
        )
    raise Http404(
        gettext("There is no game at this address. Check that the whole link was copied.")
    )


def _stored_game(public_id: str, lock: bool) -> Game | None:
    games = Game.objects.select_related("deal", "player")
    try:
        return (games.select_for_update(of=["self"]) if lock else games).get(public_id=public_id)
    except Game.DoesNotExist:
        return None


def game_in_hand(player: Player) -> Game | None:
    """The game that the player touched last, unless it is over."""
    latest = player.games.select_related("deal").order_by("-touched_at").first()
    return latest if latest and not latest.over else None


def offered_game(public_id: str, variant: str, number: int, packed: bool) -> Game:
    game = unstored_game(public_id, numbered_deal(variant, number))
    game.mode_key = PACKED if packed else CASUAL
    return game


def unstored_game(public_id: str, deal: Deal) -> Game:
    return Game(public_id=public_id, deal=deal, start=deal.cards, position=deal.cards)


def lock_contests(player: Player) -> None:
    """Inside `writing()`: wait for the player's moves that may go on to a race or a tally."""
    list(player.games.filter(due_at__isnull=False).select_for_update().values_list("pk"))


def begun_on(deal: Deal, player: Player | None) -> Game | None:
    """The player's latest game on this numbered deal that has moves and is not over."""
    if player is None:
        return None
    games = player.games.filter(deal__variant=deal.variant, deal__number=deal.number, version__gt=0)
    latest = games.filter(status=Game.Status.PLAYING).order_by("-touched_at").first()
    return latest if latest and not latest.over else None


def is_newcomer(player: Player | None) -> bool:
    """Whether they have yet to make a move."""
    return player is None or not player.games.filter(version__gt=0).exists()
