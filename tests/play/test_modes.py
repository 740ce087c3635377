from games.play.models import CASUAL, MODES
from tests.people import text


def test_a_game_on_a_past_dailys_deal_is_practice_however_it_was_opened(daily, clock, ada):
    clock.shift(2 * 86_400)
    ada.open(daily.deal.link)
    ada.play("AD-F")
    assert "Daily Yukon 10 March · practice" in text(ada.get(ada.address))


def test_a_new_mode_is_asked_about_moves_and_names_the_game_in_every_list(ada, monkeypatch):
    monkeypatch.setitem(MODES, CASUAL, MODES[CASUAL])
    moved = []

    class Sprint(MODES[CASUAL]):
        key, title, outcome = CASUAL, "Sprint", "Winded"

        def move_refusal(self):
            return "One move only." if self.game.version else None

        def moved(self):
            moved.append(self.game.entry)

    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert "One move only." in text(ada.send("AS-7"))
    assert moved == ["5C-7"]
    assert all("Sprint" in text(ada.get(page)) for page in (ada.address, "/games", "/feedback"))
