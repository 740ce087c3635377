"""A match on a real server that is killed. `make bench PARTS=blackout` does it to a full room."""

import re

from games.races.models import PAUSE
from tests.golden import LINE
from tests.ops.load import stored_games
from tests.remote import Remote, frame_with
from tests.server import Server

SUPPLY = "from tests.supply import *; supply_golden_deal(); fill_supply()"


def test_a_kill_in_a_round_or_a_pause_loses_no_move_or_point_and_the_match_goes_on(
    database, tmp_path
):
    with Server(tmp_path, env=database).prepare(SUPPLY) as server:

        def kill_for(seconds):
            server.stop(kill=True)
            server.move_clock(seconds)
            server.start()

        ada, ben = Remote(server), Remote(server)
        ada.open("/race/night")
        race = ada.post("/race", rounds=2, name="Ada").url.path
        ben.open(race)
        ben.post(f"{race}/join", name="Ben")
        ada.post(f"{race}/start")
        for racer in (ada, ben):
            racer.post(f"{race}/cards", early=1)
        kill_for(5)

        *earlier, last = LINE.split()[:10]
        ada.play(" ".join(earlier))
        assert ada.send(last, id="twice").status_code == 200
        kill_for(1)
        assert ada.send(last, id="twice", version=len(earlier)).status_code == 200
        ada.post(f"{race}/end")

        kill_for(PAUSE.total_seconds())
        with ben.socket("/notices") as notices:
            frame_with(notices, "Your cards for round 2 are waiting.")
        kill_for(20 * 60)
        points = re.findall(r'(?s)id="total-.*?(Ada|Ben).*?(\d+) point', ada.open(race).text)
    assert points == [("Ada", "2"), ("Ben", "1")]
    assert stored_games(server)[ada.address][len(earlier) :] == ["twice"]
    assert server.log.read_text() == ""
