"""What a game is to its player: casual, a ranked daily, a race. Each game has one `Mode`."""

from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy

from games.play.access import Grant
from games.play.models import MODES, Deal, Game
from games.play.starting import start_game
from games.players.friends import BANNED
from games.players.models import Player
from games.players.visitors import Visitor
from games.words import gettext, gettext_noop

_OUTCOMES = {
    "playing": gettext_noop("Unfinished"),
    "expired": gettext_noop("Out of time"),
    "won": gettext_noop("Won"),
    "resigned": gettext_noop("Given up"),
}


class Link(NamedTuple):
    url: str
    label: str


class Mode:
    """Subclass it in an app's `modes.py`, and pass its key to `start_game`.

    Pages, lists and shared texts all ask the mode, so they cannot disagree.
    """

    key: ClassVar[str]
    """Stored with each game, so it never changes."""
    related: ClassVar[tuple[str, ...]] = ()
    """What a list of games selects and prefetches, so that naming them costs no query."""
    prefetched: ClassVar[tuple[str, ...]] = ()
    parts: ClassVar[dict[str, str]] = {}
    """Templates, by place: `head`, `caption`, `beside`, `result`, `next`, `share`, `sealed`."""
    sends_safe_cards_home = True
    """Whether it heeds that preference."""
    branches = False
    """Whether moves that another window has overtaken go on in a game of their own."""
    undo_limit: ClassVar[object] = None
    """If undo stops at the last card turned, the words that say so."""
    competes = False
    """Whether it is played for its result, which then shows in place of the score."""
    best_point_counts = True
    """Whether it is judged by the furthest that it got, and how soon."""
    compares_friends = True
    """Whether friends' games on the same cards are listed beside it."""
    struck: ClassVar[Q | None] = None
    """Finds those of its games whose results are no longer compared with anyone's."""
    why_sealed = gettext_lazy(
        "Everyone gets the same cards, so they stay secret until all have finished."
    )

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            MODES[cls.key] = cls

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def adopts(cls, deal: Deal) -> bool:
        """Whether games on this once sealed deal are of this mode when none is asked for."""
        return False

    # Who may do what

    def grant(self, viewer: Visitor) -> Grant:
        """Asked when the seal or the player's audience would keep a viewer out."""
        return Grant.NOTHING

    def move_refusal(self) -> str | None:
        """Why the game cannot be started or moved in, in words for the player."""
        if self.game.deal.sealed and not self.game.deadline:
            return gettext("You can play these cards again once they are no longer secret.")
        return None

    def help_refusal(self) -> str | None:
        """Why there are no hints, and nothing from the solver."""
        if self.game.deal.sealed:
            return gettext("Others may still play these cards, so there are no hints.")
        return None

    def review_refusal(self, viewer: Visitor) -> str | None:
        """Why the finished game has no review by the coach, who sees only what its player saw."""
        return self.help_refusal()

    def restart_refusal(self) -> str | None:
        """Why the same cards cannot be played again now."""
        return None

    # What follows

    def starts_assisted(self, player: Player | None) -> bool:
        """Whether the player has had help with these cards before. Asked until it is stored."""
        return False

    def moved(self) -> None:
        """Runs inside each move's transaction. What follows the last is `game_finished`'s."""

    def play_on(self) -> datetime | None:
        """For a game that plays itself: make the moves that are due, and say when the next is."""
        return None

    def restart(self, visitor: Visitor) -> Game:
        """The same cards again, in a new game."""
        game = self.game
        return start_game(
            visitor=visitor, deal=game.deal, start=game.start_position, assisted=game.assisted
        )

    # What it is called

    @property
    def title(self) -> str:
        return self.game.deal.rules.title

    @property
    def detail(self) -> str:
        game = self.game
        if number := game.deal.public_number:
            if game.start == game.deal.cards:
                return gettext("Deal {number}", number=number)
            return gettext("Deal {number} · from a later position", number=number)
        return gettext("Your own layout")

    @property
    def deal_link(self) -> str | None:
        """Where a friend can play the same cards."""
        return self.game.deal.link

    @property
    def contest(self) -> Link | None:
        """The page that compares it with others."""
        return None

    # Its result

    @property
    def won(self) -> bool:
        return self.game.status == Game.Status.WON

    @property
    def is_settled(self) -> bool:
        """Whether its outcome is known, which it may be while play goes on."""
        return self.game.over

    @property
    def outcome(self) -> str:
        """In a word or two, for a list."""
        return gettext(_OUTCOMES[self.game.state])

    # What stands beside the board

    @property
    def warning(self) -> str | None:
        """What its player must be told in mid-game."""
        return gettext(BANNED) if self.game.deadline and self.game.player.banned else None

    @property
    def why_play_on(self) -> str | None:
        """What resigning would mean, if it is more than that the result stands."""
        return None

    def context(self, visitor: Visitor) -> dict[str, Any]:
        """What its `parts` use."""
        return {}


def with_modes(games: QuerySet[Game]) -> QuerySet[Game]:
    """The games, with all that their modes need to name them."""
    related = [path for mode in MODES.values() for path in mode.related]
    prefetched = [path for mode in MODES.values() for path in mode.prefetched]
    return games.select_related("deal", *related).prefetch_related(*prefetched)
