import pytest
from django.db import connection

from games import transactions
from tests.people import Person, notice, text


def test_a_banned_and_renamed_player_can_only_play_alone(daily, ada, ben, operator):
    ada.start_daily(name="Rude")
    ada.play("AD-F")
    operator.submit(f"/admin/players/player/{ada.player.pk}/change/", name="Polite", banned="on")
    assert ada.player.name == "Polite"
    assert "Nobody has played" in text(ben.get("/daily"))
    assert (
        ben.get(ada.address).status_code
        == ben.get(ada.player.get_absolute_url()).status_code
        == 403
    )
    assert ada.post("/me/name", name="Rude").status_code == ada.submit("/race").status_code == 403
    ada.open("/yukon/1")
    ada.play("5C-7")


def test_a_player_cannot_undo_the_operators_rename_until_allowed_to(operator):
    rude = Person("Rude")
    page = f"/admin/players/player/{rude.player.pk}/change/"
    assert "every daily result of theirs is struck" in text(operator.get(page))
    operator.submit(page, name="Polite", **{"initial-name": "Rude"})
    assert "has set your name" in notice(rude.post("/me/name", name="Rude"))
    operator.submit(
        page, name="Polite", **{"initial-name": "Polite", "initial-name_locked": "True"}
    )
    assert rude.post("/me/name", name="Kind").status_code == 200


def test_a_stale_form_saves_only_what_was_changed_on_it(operator):
    ada = Person("Ada")
    page = f"/admin/players/player/{ada.player.pk}/change/"
    assert 'name="initial-name" value="Ada"' in operator.get(page).text
    ada.post("/me/name", name="Addy")
    operator.submit(page, name="Ada", banned="on", **{"initial-name": "Ada"})
    assert (ada.player.name, ada.player.banned) == ("Addy", True)


def test_the_admin_offers_no_groups(operator):
    assert "Groups" not in text(operator.get("/admin/"))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the queue of writers is SQLite's")
def test_a_write_inside_the_admins_transaction_does_not_queue_behind_a_waiting_move(
    db, monkeypatch
):
    # The test's own transaction stands for the admin's, and entering this lock would fail.
    monkeypatch.setattr(transactions, "_sqlite_writer", None)
    assert Person("Ada").player.name == "Ada"
