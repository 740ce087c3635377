import sys
import threading

from tests.server import Server
from tests.services import needs_services

ABANDON_A_GAME = """
from datetime import timedelta
from django.utils import timezone
from games.play.starting import start_game
from games.play.finding import numbered_deal
from games.play.models import Game, Player
from games.players.visitors import Visitor

start_game(visitor=Visitor({}), deal=numbered_deal("yukon", 1))
long_ago = timezone.now() - timedelta(days=31)
Game.objects.update(created_at=long_ago, touched_at=long_ago)
Player.objects.update(seen_at=long_ago, name="Calm Owl")
"""
# The server as it is, but with no first wait, and printing its log where the test can follow it.
EAGER_SERVER = """
import logging, sys, django
django.setup()
from games.accounts import chores
from yukon_site.cli import main

chores.CHORES[:] = [chore._replace(first=0) for chore in chores.CHORES]
chores.logger.setLevel(logging.INFO)
chores.logger.addHandler(logging.StreamHandler(sys.stdout))
main(["serve", "--port", sys.argv[1]])
"""


@needs_services
def test_a_server_prunes_by_itself(database, tmp_path):
    server = Server(tmp_path, env=database, command=[sys.executable, "-c", EAGER_SERVER])
    with server.prepare(ABANDON_A_GAME):
        # If it never prunes, this ends the wait.
        (limit := threading.Timer(60, server.process.kill)).start()
        said = server.process.stdout.readline()
        limit.cancel()
    for kind in ("untouched games", "empty guests", "unused deals"):
        assert f"'{kind}': 1" in said
