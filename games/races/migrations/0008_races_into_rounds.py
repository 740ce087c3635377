from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def give_each_race_its_round(apps: Apps, _: object) -> None:
    races, rounds, runs = (apps.get_model("races", name) for name in ("Race", "Round", "Run"))
    firsts: dict[int, int] = {}
    for pk in list(races.objects.order_by("pk").values_list("pk", flat=True)):
        race = races.objects.select_related("deal").get(pk=pk)
        seats = list(race.racers.select_related("player", "game").order_by("pk"))
        people = [seat.player for seat in seats if seat.player and not seat.player.computer_level]
        race.host, race.host_since = next(iter(people), None), race.created_at
        race.begun, race.series_id = int(race.deal is not None), firsts.pop(pk, None)
        race.save()
        if race.rematch_id:
            firsts[race.rematch_id] = race.series_id or pk
        if race.deal:
            only = rounds.objects.create(
                race=race, number=1, deal=race.deal, starts_at=race.starts_at
            )
            runs.objects.bulk_create(
                runs(round=only, racer=seat, **_run_of(seat, race.deal.by_home)) for seat in seats
            )
    apps.get_model("races", "Racer").objects.filter(player=None).update(gone="left")


def _run_of(seat: Any, by_home: bool) -> dict[str, object]:
    game, reached, ms = seat.game, seat.left_with, seat.left_with_ms
    if seat.script:
        ms, _, reached = max(seat.script, key=lambda beat: beat[2])
    elif game:
        reached, ms = (game.score, game.score_ms) if by_home else (game.progress, game.progress_ms)
    return {
        "game": game,
        "played": bool(game or seat.script or seat.player is None),
        "reached": reached,
        "ms": ms if reached else 0,
        "stopped": bool(game and not seat.script and game.status == "resigned"),
        "script": seat.script,
    }


class Migration(migrations.Migration):
    dependencies = [("races", "0007_rounds")]
    operations = [migrations.RunPython(give_each_race_its_round)]
