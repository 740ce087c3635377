import pytest

from games.players.models import Player
from games.players.names import BadName, clean_name
from tests.people import attribute, notice, text


@pytest.mark.parametrize("name", ["Zoë", "山田 花子", "مه\u200cرو", "Ann-Marie 🂡", "O'Hara & Co"])
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f"  {name}\n") == name


def test_a_name_loses_control_and_direction_characters():
    assert clean_name("A\u202e\0d\u200ba") == "Ada"


@pytest.mark.parametrize("name", ["", " \t", "\u200b\u3164", "\u0301\u200d", "x" * 25])
def test_an_invisible_or_overlong_name_is_refused(name):
    with pytest.raises(BadName):
        clean_name(name)


def test_a_refused_name_creates_nobody(ada):
    reply = ada.post("/me/name", name="x" * 30)
    assert (reply.status_code, notice(reply)) == (
        422,
        "A name can have 24 characters, and this has 30.",
    )
    assert not Player.objects.exists()


def test_a_name_is_shown_as_text_everywhere(ada, ben):
    name = '"><script>x()</script>'
    ada.start_daily(name=name)
    pages = [ada.post("/me/name", name=name), ben.get(ada.address), ben.get("/daily")]
    ada.open("/yukon/1")
    ada.play("5C-7")
    pages.append(ben.get(ada.address))
    ada.play("resign")
    pages += [ben.get(ada.address), ben.get(f"{ada.address}/result")]
    for page in pages:
        assert "<script>x" not in page.text
        assert name in text(page)


def test_preferences_come_back_on_the_next_page(ada):
    assert attribute(ada.get("/"), "data-prefers") == ["show_targets"]
    ada.post("/me/preferences", theme="dark", vegas="on", left_handed="on")
    page = ada.get("/daily")
    assert attribute(page, "data-prefers") == ["left_handed vegas"]
    assert attribute(page, "data-theme") == ["dark"]
    assert ada.post("/me/preferences", theme="neon").status_code == 400


def test_a_stale_page_saves_only_the_preferences_that_were_changed_on_it(ada):
    ada.post("/me/preferences", only="theme vegas", theme="dark", vegas="on")
    reply = ada.post("/me/preferences", only="show_targets", show_targets="off").json()["stored"]
    assert (reply["theme"], reply["vegas"], reply["show_targets"]) == ("dark", "on", "off")
    stale = {"shown": "system show_targets", "theme": "system", "show_targets": "on"}
    page = ada.submit("/me/preferences", **stale, sounds="on")
    assert attribute(page, "data-prefers") == ["sounds vegas"]
    assert attribute(page, "data-theme") == ["dark"]


@pytest.mark.parametrize(
    "elsewhere", ["//cards.example/", "https://cards.example/", "/\\x.example"]
)
def test_a_form_never_returns_to_another_site(ada, elsewhere):
    assert ada.submit("/me/name", name="Ada", next=elsewhere).redirect_chain[0] == ("/", 302)
