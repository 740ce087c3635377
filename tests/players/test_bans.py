from tests.people import text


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
