import csv
import io
import json
import zipfile

from django.apps import apps

from games.accounts import deleting
from games.daily.tallies import field_shape
from games.play.models import Game
from games.players.models import Account, Player
from games.rules import read_record


def test_an_export_holds_every_game_but_no_sealed_deal(member, daily):
    member.arrange_daily()
    member.play("AD-F resign")
    archive = zipfile.ZipFile(io.BytesIO(member.get("/account/export").content))
    casual, ranked = csv.DictReader(io.StringIO(archive.read("games.csv").decode()))
    assert (
        str(read_record(archive.read(casual["record"]))) == "variant: yukon\ndeal: 1\nmoves: 5C-7\n"
    )
    assert (ranked["deal"], ranked["record"], ranked["score"]) == ("", "", "1")
    assert (len(archive.namelist()), json.loads(archive.read("player.json"))["name"]) == (3, "Ada")


def test_deleting_oneself_leaves_nothing_but_deals(member, ben, daily):
    member.arrange_daily()
    member.play("AD-F")
    member.arrange_friends(ben)
    member.arrange("/race")
    member.submit("/feedback", text="Hello", attach="on")
    assert member.submit("/account/delete").status_code == 400
    member.submit("/account/delete", sure="on")
    ben.submit("/account/delete", sure="on")
    ours = [model for model in apps.get_models() if model.__module__.startswith("games.")]
    left = {model.__name__ for model in ours if model.objects.exists()}
    assert left == {"Deal", "Daily", "ProvedDeal", "Tally", "Race", "Receipt", "FormerDevice"}
    assert (Account.objects.count(), sum(field_shape(daily))) == (0, 0)


def test_deleting_an_operators_player_keeps_their_way_into_the_admin(member):
    Account.objects.update(is_staff=True)
    member.submit("/account/delete", sure="on")
    assert (Player.objects.count(), Account.objects.count()) == (0, 1)


def test_many_games_are_deleted_a_batch_to_a_transaction(member, monkeypatch):
    for _ in range(4):
        member.arrange_game(f"{member.address}/restart")
        member.play("5C-7")
    left = []
    monkeypatch.setattr("games.play.player_data.BATCH", 2)
    monkeypatch.setattr(deleting.time, "sleep", lambda _: left.append(Game.objects.count()))
    member.submit("/account/delete", sure="on")
    assert (left, Player.objects.count()) == ([3, 1, 0], 0)


def test_exports_are_limited(member, clock):
    statuses = [member.get("/account/export").status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
