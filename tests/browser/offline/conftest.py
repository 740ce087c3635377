"""A browser that keeps its profile when it is closed, behind a cable that can be cut."""

import pytest

from tests.browser.offline.travelling import DEALS, Profile
from tests.cable import Cable
from tests.server import QUICK_PASSWORDS, Server

_SUPPLY = f"""
from games.supply.models import ProvedDeal
for number in {list(DEALS)}:
    ProvedDeal.objects.create(variant="yukon", number=number, grade="easy")
"""


@pytest.fixture
def site(tmp_path):
    # A journey signs in far more often than a person does.
    limits = {"YUKON_RATE_SIGN_INS_BY_NAME": "1000"}
    with Server(tmp_path / "site", env=limits | QUICK_PASSWORDS).prepare(_SUPPLY) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def cable(site):
    with Cable(site) as made:
        yield made


@pytest.fixture
def profile(browser, cable, tmp_path):
    made = Profile(browser, tmp_path / "profile", cable.url)
    yield made
    made.close()
