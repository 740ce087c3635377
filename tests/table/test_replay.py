import json
import re

from games.play import replay
from tests.golden import BLUNDER, DEAL
from tests.people import attribute, text


def test_the_list_counts_moves_as_the_header_does(ada):
    ada.post("/me/preferences", safe_moves="on")
    ada.arrange_deal(DEAL)
    ada.play("9S-2 undo resign")
    page = ada.get(ada.address, move=1)
    count = ada.game.history.get(number=1).move_count
    assert count > 1
    assert attribute(page, "data-count") == [str(count), str(count + 1)]
    assert f"move {count} " in text(page)


def test_after_undos_the_review_and_its_win_name_the_same_move(ada, solver):
    ada.arrange_deal(f"/yukon/{BLUNDER[0]}")
    ada.play(f"AD-F undo {BLUNDER[1]} resign")
    assert "Move 5, 9♠\ufe0e→1 , lost the game" in text(ada.post(f"{ada.address}/review"))
    assert "from move 5 the solver’s line" in text(ada.get(f"{ada.address}/win"))


def test_a_long_games_page_holds_only_a_stretch_around_the_move_asked_for(ada, monkeypatch):
    monkeypatch.setattr(replay, "STRETCH", 4)
    ada.arrange_deal(DEAL)
    ada.play("AD-F undo " * 6 + "resign")
    for asked, first in ((0, 0), (7, 5), (13, 9)):
        page = ada.get(ada.address, move=asked)
        frames = json.loads(re.search(r'id="frames"[^>]*>(.*?)</script>', page.text)[1])
        assert attribute(page, "data-first") == [str(first)]
        assert [frame["moves"] for frame in frames] == [min(n, 12) for n in range(first, first + 5)]
