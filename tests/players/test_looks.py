"""Each look is saved, shown, named for offline pages, and can be read."""

import re
from itertools import product

import pytest

from games.players.looks import LOOKS
from games.players.preferences import SWITCHES, Preferences
from tests.reference import ROOT

STATIC = ROOT / "static"
STYLES = "".join((STATIC / f"css/site/{name}.css").read_text() for name in ("tokens", "looks"))
TABLES = [theme for theme in LOOKS["theme"] if theme != "system"]


def declared(look, choice):
    block = STYLES.split(f'[data-{look}="{choice}"] {{')[1].split("}")[0]
    return dict(re.findall(r"--([\w-]+): (.*);", block))


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", TABLES)
@pytest.mark.parametrize(
    ("inks", "grounds", "least"),
    [
        ("cream cream-dim", "felt-lit felt felt-deep bar", 4.5),
        ("gold", "felt felt-deep bar", 4.5),
        # Only a race screen's headings and countdowns are gold on the middle of the felt.
        ("gold", "felt-lit", 3),
        ("ink ink-dim link danger", "paper paper-sunk gold-wash", 4.5),
        ("edge", "paper", 3),
    ],
)
def test_text_stands_out_on_every_table(theme, inks, grounds, least):
    colours = declared("theme", "light") | declared("theme", theme)
    for pair in product(inks.split(), grounds.split()):
        darker, lighter = sorted(luminance(colours[name]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= least, pair


def test_a_tables_pattern_only_darkens_it():
    drawings = "".join(path.read_text() for path in STATIC.glob("img/tables/*.svg"))
    assert set(re.findall(r'(?:fill|stroke|color)="(.*?)"', drawings)) == {"#000", "none"}


def test_a_page_names_the_pictures_that_its_styles_will_ask_for():
    for theme, back in product(TABLES, LOOKS["back"]):
        values = str(declared("theme", theme) | declared("back", back))
        asked_for = re.findall(r'url\("\.\./\.\./(.*?)"', values)
        assert sorted(Preferences(theme=theme, back=back).files) == sorted(asked_for)
        assert all((STATIC / file).exists() for file in asked_for)


def test_a_page_names_the_scripts_of_its_celebration_and_sounds_only_if_chosen():
    def scripts(**chosen):
        return [file for file in Preferences(**chosen).files if file.endswith(".js")]

    assert scripts() == []
    for celebration in LOOKS["celebration"].keys() - {"ring"}:
        files = scripts(celebration=celebration, sounds=True)
        assert files == [f"js/looks/{celebration}.js", "js/looks/card-sounds.js"]
        # What one imported would be missing offline, or run a second time beside the bundle.
        assert not any(re.search("^import ", (STATIC / file).read_text(), re.M) for file in files)


def test_no_key_stands_for_two_things():
    keys = [*SWITCHES, *(key for choices in LOOKS.values() for key in choices)]
    assert len(keys) == len(set(keys))


def test_a_table_comes_with_the_chosen_looks_and_no_others(ada):
    ada.post(
        "/me/preferences", only="deck back theme", deck="large_index", back="sun", theme="lake"
    )
    html = ada.get("/rules/yukon").content.decode()
    assert re.findall(r'data-deck="(\w+)"', html) == ["large_index", "large_index"]
    assert re.findall(r"img/(\w+/\w+)\.svg", html) == ["backs/sun", "tables/lake"]


def test_a_plain_form_changes_only_the_look_that_was_changed_on_it(ada):
    ada.post("/me/preferences", only="deck vegas", deck="large_index", vegas="on")
    usual = Preferences().looks
    ada.submit("/me/preferences", shown=" ".join(usual.values()), **usual | {"back": "frost"})
    assert ada.visitor.preferences == Preferences(deck="large_index", back="frost", vegas=True)


def test_others_see_a_players_picture_until_it_is_taken_off(ada, ben):
    def pictures():
        html = ben.get(ada.visitor.player.get_absolute_url()).content.decode()
        return re.findall(r"img/players/(\w+)", html)

    ada.post("/me/preferences", only="picture", picture="lynx")
    assert pictures() == ["lynx"]
    ada.post("/me/preferences", only="picture", picture="no_picture")
    assert pictures() == []


@pytest.mark.parametrize("look", LOOKS)
def test_an_unknown_look_is_refused(ada, look):
    assert ada.post("/me/preferences", only=look, **{look: "../neon"}).status_code == 400
