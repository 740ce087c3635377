"""People in a real Chromium, at the real server."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOW_TO_GET_ONE, TEST_ARGUMENTS, find_chromium, find_lightest
from tests.browser.dealer import Dealer
from tests.browser.person import PHONE
from tests.browser.reuse import Tabs
from tests.browser.tab import PATIENCE_MS
from tests.golden import DEAL
from tests.remote import Remote
from tests.server import BRISK, IDLE_SOLVER, shared_server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Playwright keeps an event loop running in this thread, where Django's ORM then refuses to
    work. The package scope stops it before any test from another folder runs."""
    with sync_playwright() as playwright:
        if not find_chromium(playwright.chromium):
            (pytest.fail if os.environ.get("YUKON_TEST_ALL") == "1" else pytest.skip)(
                HOW_TO_GET_ONE
            )
        path = find_lightest(playwright.chromium)
        chromium = playwright.chromium.launch(executable_path=path, args=TEST_ARGUMENTS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    env = BRISK | {"YUKON_SOLVER_WORKERS": "1"}
    with shared_server(tmp_path_factory.mktemp("server"), IDLE_SOLVER, env) as running:
        yield running


@pytest.fixture(scope="package")
def tabs(browser, server):
    return Tabs(browser, server.url)


@pytest.fixture
def people(tabs, server, request):
    """`people()` is a new Person, with cookies of their own. See `Person` for the options."""
    made, failures = [], request.session.testsfailed

    def arrive(site=server, **options):
        made.append(tabs.person(site.url, **options))
        return made[-1]

    yield arrive
    faults = [fault for person in made for fault in person.faults]
    for person in made:
        tabs.take_back(person, spoilt=request.session.testsfailed > failures)
    assert faults == [], "the console must stay clean"


@pytest.fixture
def player(people):
    return people()


@pytest.fixture
def remote(server):
    """A player whose screen does not matter, one move into the golden deal."""
    player = Remote(server)
    player.open(DEAL)
    player.play("AD-F")
    return player


@pytest.fixture(scope="package")
def dealer(server):
    with Dealer(server) as running:
        yield running


@pytest.fixture
def friends(people):
    """Ada and Ben. Neither has a page open yet."""
    ada = people().named("Ada")
    return ada, people(size=PHONE).named("Ben").befriend(ada)


@pytest.fixture
def three(friends, people):
    """With Cy, another friend of Ada's."""
    return *friends, people().named("Cy").befriend(friends[0])
