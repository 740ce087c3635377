"""Templates keep the order that import-linter holds the Python to."""

import re
import tomllib

from tests.reference import ROOT

CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"][
    "contracts"
]
(LAYERS,) = (each["layers"] for each in CONTRACTS if each["type"] == "layers")
DEPTH = {app: depth for depth, row in enumerate(LAYERS) for app in row.split(" | ")}
LIBRARIES = {path.stem: path.parts[-3] for path in ROOT.glob("games/*/templatetags/*.py")}
TEMPLATES = sorted(ROOT.glob("templates/*/**/*.html"))


def apps_used(text):
    """By a template's tags, or by Python that names a template."""
    yield from re.findall(r"""["'](\w+)/[\w/]+\.(?:html|svg|txt)["']""", text)
    for tag, names in re.findall(r"\{% (load|styles|scripts) (.*?) %\}", text):
        for name in names.split():
            yield LIBRARIES.get(name) if tag == "load" else name.strip('"').split("/")[0]


def test_an_app_uses_only_its_own_templates_tags_styles_and_scripts_or_those_below():
    upward = []
    for path in [*TEMPLATES, *ROOT.glob("games/*/**/*.py")]:
        app = path.relative_to(ROOT).parts[1]
        for used in set(apps_used(path.read_text("utf-8"))) & DEPTH.keys() - {app}:
            if DEPTH[used] <= DEPTH[app]:
                upward.append(f"{path.relative_to(ROOT)} uses {used}")
    assert upward == []


def test_every_slot_is_filled_and_every_filling_is_shown():
    sources = [*TEMPLATES, *ROOT.glob("games/*/**/*.py")]
    text = "".join(path.read_text("utf-8") for path in sources)
    slots = set(re.findall(r'(?:\{% slot |in_slot\()"([a-z_]+)"', text))
    assert slots == {path.stem for path in ROOT.glob("templates/*/slots/*.html")}
