"""Each test here runs in Firefox and in WebKit, at the real server."""

import os

import pytest

from tests.other_browsers import drivers
from tests.other_browsers.visitor import Visitor
from tests.server import Server


@pytest.fixture(scope="package", params=[drivers.firefox, drivers.webkit])
def driver(request):
    if os.environ.get("YUKON_TEST_ALL") != "1":
        pytest.skip("needs YUKON_TEST_ALL=1, and Firefox and WebKit as .ci/run installs them")
    with request.param() as running:
        yield running


@pytest.fixture(scope="package")
def site(driver, tmp_path_factory):
    """A server for each browser, whose Yukon daily is the golden deal."""
    server = Server(tmp_path_factory.mktemp("site"))
    with server.prepare("from tests.supply import supply_golden_deal; supply_golden_deal()"):
        yield server
    assert "ERROR" not in server.log.read_text()


@pytest.fixture
def visitor(driver, site):
    yield Visitor(driver, site.url)
    assert Visitor(driver, site.url).leave() == "", "no script may fail"
