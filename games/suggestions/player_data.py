"""How this app's rows are merged, exported, deleted and pruned."""

from django.db.models import F

from games.live.hub import hub
from games.players.circles import Circle
from games.players.data_policy import DataPolicy, Export, follows
from games.players.models import Player
from games.suggestions.changes import topic_for
from games.suggestions.models import Helper, Helping


def _merge(guest: Player, into: Player) -> None:
    """Nobody helps themselves. Where both helped with a game, their played moves add up."""
    pair = [guest, into]
    _refresh_tables(guest)
    Helper.objects.filter(player__in=pair, game__player__in=pair).delete()
    guests, theirs = (Helper.objects.filter(player=each) for each in pair)
    for twin in guests.filter(game__in=theirs.values("game")):
        link = {"by_link": True} if twin.by_link else {}
        theirs.filter(game=twin.game_id).update(taken=F("taken") + twin.taken, **link)
        twin.delete()
    # It was the guest whom the player let play.
    guests.update(player=into, plays=False)


def _export(export: Export) -> None:
    theirs = Helper.objects.filter(player=export.player).order_by("pk")
    theirs = theirs.exclude(game__player__in=Circle.of(export.player).shunned)
    export.details["helped"] = [
        {"player": name, "moves_played": taken}
        for name, taken in theirs.values_list("game__player__name", "taken")
    ]


def _refresh_tables(player: Player) -> None:
    """Those that may be showing the player's name."""
    theirs = Helper.objects.filter(player=player, game__status="playing")
    for helper in theirs.select_related("game"):
        hub.publish(topic_for(helper.game))


POLICIES = [
    DataPolicy(
        Helper,
        merge=_merge,
        export=_export,
        delete=_refresh_tables,
        prune="It goes with its game or its player.",
        loose=("game", "player"),
    ),
    follows(Helping, "game"),
]
