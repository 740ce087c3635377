"""Joining modules and styles. The browser tests run on the result."""

import re
import shutil
import subprocess

import pytest

from games.site.bundles import every_bundle
from games.site.linking import CannotLink, link, needed_by
from tests.reference import ROOT

MODULES = {
    "a/main.js": """/** Imports {@link import("./x.js")} in a comment. */
import "../b/log.js";
import {
  Log,
  note as say,
} from "../b/log.js";
import { one, two } from "./pair.js";

// A remark.
say(/** @type {string} */ (`http://${one}/*${two}*/`));
console.log(Log.lines.join());
""",
    "a/pair.js": 'import { note } from "../b/log.js";\nnote("pair");\n'
    "export const { one, two } = { one: 1, two: 2 };\n",
    "b/log.js": "/**\n * A list.\n */\nexport class Log {\n  static lines = [];\n}\n"
    'export function note(line) {\n  Log.lines.push(line);\n}\nnote("log");\n',
}


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_modules_run_in_a_browsers_order_and_once_each_across_bundles():
    read = MODULES.__getitem__
    bundles = [link(needed_by([entry], read), read) for entry in ("a/pair.js", "a/main.js")]
    script = "".join(f"{{{bundle}}}" for bundle in bundles)
    done = subprocess.run(["node"], input=script, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("log,pair,http://1/*2*/\n", "")


@pytest.mark.parametrize(
    "source",
    [
        "export let changing = 1;",
        "export default 1;",
        'import * as all from "./other.js";',
        'if (late) import("./other.js");',
        "await ready;",
        'import "./main.js";',
    ],
)
def test_a_form_that_would_change_its_meaning_is_refused(source):
    with pytest.raises(CannotLink, match=r"main\.js"):
        link(needed_by(["main.js"], lambda _: source), lambda _: source)


def test_every_tag_has_its_bundle_and_no_script_repeats_the_table_or_the_site():
    bundles = dict(every_bundle())
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html"))
    assert len(set(re.findall(r"\{% (?:styles|scripts) .*?%\}", pages))) == len(bundles) - 1
    for module, bundle in [("site/dom", "site-offline"), ("table/game", "table")]:
        holders = [name for name, text in bundles.items() if f'["js/{module}.js"] ??=' in text]
        assert holders == [f"js/bundles/{bundle}.js"]
