"""Each test here runs in Firefox and in WebKit, at the real server."""

import os
import sys

import pytest

from tests.engines import drivers
from tests.engines.visitor import Visitor
from tests.server import Server

# The server's day begins at noon, so that no test meets midnight.
_SERVE_FROM_NOON = """
import runpy, time_machine
time_machine.travel("2030-03-10 12:00 +0000").start()
runpy.run_module("yukon_site", run_name="__main__")
"""


@pytest.fixture(scope="package", params=[drivers.firefox, drivers.webkit])
def driver(request):
    if os.environ.get("YUKON_TEST_ALL") != "1":
        pytest.skip("needs YUKON_TEST_ALL=1, and Firefox and WebKit as .ci/run installs them")
    with request.param() as running:
        yield running


@pytest.fixture(scope="package")
def site(driver, tmp_path_factory):
    """A server for each browser, whose Yukon daily is the golden deal."""
    command = [sys.executable, "-c", _SERVE_FROM_NOON, "serve", "--port"]
    server = Server(tmp_path_factory.mktemp("site"), command=command)
    with server.prepare("from tests.supply import supply_golden_deal; supply_golden_deal()"):
        yield server
    assert "ERROR" not in server.log.read_text()


@pytest.fixture
def visitor(driver, site):
    yield Visitor(driver, site.url)
    assert Visitor(driver, site.url).leave() == "", "no script may fail"
