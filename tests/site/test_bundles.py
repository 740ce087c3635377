"""The browser tests run on the bundles, and `make lint` says when those are stale."""

import re

import pytest
from django.contrib.staticfiles import finders

from games.site.templatetags import yukon
from tests.reference import ROOT

PAGES = "".join(path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html"))


@pytest.mark.parametrize("debug", [False, True])
@pytest.mark.parametrize("tag", ["styles", "scripts"])
def test_every_style_and_script_that_a_template_names_exists(tag, debug, settings):
    settings.DEBUG = debug
    names = " ".join(re.findall(rf"\{{% {tag} (.*?) %\}}", PAGES)).replace('"', "").split()
    files = re.findall(f'"{settings.STATIC_URL}(.*?)"', getattr(yukon, tag).__wrapped__(*names))
    assert len(files) == len(names) > 10
    assert [file for file in files if not finders.find(file)] == []
