"""What each release stored, today's code still reads."""

import json
import tomllib

import pytest

from tests.reference import ROOT
from tests.releases.make import FOLDER, NAME, PASSWORD
from tests.remote import Remote
from tests.server import Server

SURVEY = """
import json
from django.contrib.auth.models import Permission
from games.accounts.models import Transfer
from games.daily.models import Daily
from games.feedback.models import Feedback
from games.analysis.models import Review
from games.play.models import Game, Move
from games.players.models import Player
from games.races.models import Challenge, Race
from tests.audit import replay_every_game

assert all(m.objects.exists() for m in (Daily, Race, Challenge, Review, Feedback, Transfer))
assert Game.objects.filter(status="won").values("deal__variant").distinct().count() >= 4
assert all(Move.objects.filter(entry__contains=e).exists() for e in ("undo", "redo", "resign", "+"))
assert not Game.objects.filter(attempt__isnull=False).exclude(mode_key="ranked")
assert not Game.objects.filter(racer__isnull=False).exclude(mode_key="race")
assert not Game.objects.filter(challenge__isnull=False).exclude(mode_key="challenge")
assert not Game.objects.filter(deal__sealed_until=None, challenge=None).exclude(mode_key="casual")
assert Permission.objects.get(codename="view_feedback").content_type.model_class() is Feedback
others = [row.get_absolute_url() for model in (Daily, Race, Player) for row in model.objects.all()]
print(json.dumps([replay_every_game(), others]))
"""


def test_this_release_has_a_fixture():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert (FOLDER / f"{version}.yukon").exists(), "run: python -m tests.releases.make"


@pytest.mark.parametrize("fixture", sorted(FOLDER.glob("*.yukon")), ids=lambda path: path.stem)
def test_a_releases_database_is_migrated_and_every_game_replays_and_is_served(
    fixture, database, tmp_path
):
    server = Server(tmp_path, env=database)
    assert server.yukon("restore", fixture).stderr == ""
    games, others = json.loads(server.shell(SURVEY))
    with server:
        ada = Remote(server)
        ada.open("/account/sign-in")
        ada.post("/account/sign-in", name=NAME, password=PASSWORD).raise_for_status()
        assert "/account/sign-out" in ada.open("/account").text
        assert "Bén Example ♠" in ada.open("/friends").text
        for page in [*games, *others, "/games", "/account/export"]:
            assert ada.open(page).status_code == 200, page
        ada.open("/yukon/1")
        ada.play("5C-7")
    assert server.log.read_text() == ""
