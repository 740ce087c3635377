"""Browsers that keep pages, behind a cable that can be cut."""

import sqlite3
from contextlib import closing

import pytest

from tests.browser.offline.travelling import AWAY_ERRORS, TWO_DEALS, Profile, packing_site
from tests.cable import Cable


@pytest.fixture(scope="package")
def _shared_site(tmp_path_factory):
    with packing_site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def site(_shared_site):
    """One server for all, whose database is put back after each test."""
    with closing(sqlite3.connect(":memory:")) as before, _shared_site.database() as database:
        database.backup(before)
        yield _shared_site
        before.backup(database)
    assert "Traceback" not in _shared_site.log.read_text()


@pytest.fixture(scope="package")
def _shared_cable(_shared_site, tabs):
    with Cable(_shared_site) as made:
        tabs.lasting_sites.add(made.url)
        yield made


@pytest.fixture
def cable(site, _shared_cable):
    yield _shared_cable
    # Or the database would be put back under a request.
    _shared_cable.wait_for_answers()
    _shared_cable.mend()


@pytest.fixture
def traveller(site, cable, people):
    site.sql(TWO_DEALS)
    person = people(cable, keeps_pages=True, with_clock=True, service_workers="allow")
    person.excuse(AWAY_ERRORS)
    yield person
    cable.mend()


@pytest.fixture
def profile(browser, cable, tmp_path):
    """For a traveller who closes the browser. Each opening costs a Chromium."""
    made = Profile(browser, tmp_path / "profile", cable.url)
    yield made
    made.close()
