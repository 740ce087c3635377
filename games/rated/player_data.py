"""How this app's rows are merged, exported, deleted and pruned."""

from django.db.models import Q, QuerySet

from games.play.handing_over import hand_over_games
from games.play.models import Game
from games.players.data_policy import MERGE_BATCH, DataPolicy, Export
from games.players.models import Player
from games.rated.ladder import rating_of
from games.rated.models import RATED, RatedGame, Rating
from games.rated.scoring import set_struck
from games.words import gettext

_UNDER_WAY = Q(game__status=Game.Status.PLAYING)


def _merge(guest: Player, into: Player) -> bool:
    """The rating with more games goes on. Adding them up would pay whoever brings only the good."""
    some = list(guest.games.filter(mode_key=RATED).values_list("pk", flat=True)[:MERGE_BATCH])
    hand_over_games(Game.objects.filter(pk__in=some), guest, into)
    if len(some) == MERGE_BATCH:
        return True
    list(Rating.objects.filter(player__in=[guest, into]).select_for_update().order_by("pk"))
    if _outweighs(guest, into):
        Rating.objects.filter(player=into).delete()
        Rating.objects.filter(player=guest).update(player=into)
    return False


def _counted(player: Player) -> QuerySet[RatedGame]:
    return RatedGame.objects.filter(rating__player=player, struck=False)


def _outweighs(guest: Player, into: Player) -> bool:
    """By finished games. One under way weighs only against none at all."""
    guests, others = (_counted(each).exclude(_UNDER_WAY).count() for each in (guest, into))
    return guests > others or (_counted(guest).exists() and not _counted(into).exists())


def _merge_warning(guest: Player, into: Player | None) -> str | None:
    if not _counted(guest).exists() or (into and not _counted(into).exists()):
        return None
    if into is None:
        return gettext(
            "This device has played rated games. If your account has too, the rating with more "
            "games goes on."
        )
    if _outweighs(guest, into):
        return gettext("This device’s rating has more games, so it takes the other’s place.")
    return gettext("This device’s rated games are kept, but do not count in the other rating.")


def _export_rating(export: Export) -> None:
    rating = rating_of(export.player)
    export.details["rating"] = rating and rating.points


def _export_games(export: Export) -> None:
    export.game_columns["rating"] = dict(_counted(export.player).values_list("game", "points"))


def _strike(player: Player) -> None:
    set_struck(RatedGame.objects.filter(rating__player=player), struck=True)


POLICIES = [
    DataPolicy(
        RatedGame,
        merge="It goes with its game.",
        export=_export_games,
        delete="It goes with its game.",
        prune="Even a game with no move counts.",
        ban=_strike,
    ),
    DataPolicy(
        Rating,
        merge=_merge,
        merge_warning=_merge_warning,
        export=_export_rating,
        delete="It goes with its player.",
        prune="It lasts as long as its player.",
    ),
]
