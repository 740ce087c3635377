import gc
import os
import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from django.core.cache import cache
from django.db import transaction
from django.template import Template

from games.accounts import hashing
from games.chores import stopping
from games.daily.dates import unsealed_at
from games.daily.models import Daily
from games.engines.compiler import warm_up
from games.engines.pool import pool
from games.help import review_queue
from games.live.feeds import CHANGED
from games.live.hub import hub
from games.play.finding import numbered_deal
from games.players.models import Account
from tests.golden import WINS
from tests.order import Shares, turn
from tests.people import Person
from tests.push.service import PushService
from tests.server import NOON, copy_tables, first_start
from tests.services import Postgres, Redis, needs_services
from yukon_site.cli import main

_RENDER = Template._render


def pytest_configure():
    """Give each test's calls one large piece of Python's own stack, by starting with a large frame.

    Python maps that stack 16 KB at a time, and unmaps a piece as soon as it is left. Under pytest,
    Django's deep calls cross such an edge thousands of times a test.
    """
    start = pytest.CallInfo.from_call.__func__
    start.__code__ = start.__code__.replace(co_stacksize=2**17)
    # New objects are looked at while they are still in the processor's cache, and old ones seldom.
    gc.set_threshold(2000, 300, 1000)
    if sys.platform == "linux":
        # A browser, its driver and a server wake each other all the time. Now none interrupts.
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_xdist_make_scheduler(config, log):
    return Shares(config, log)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """CI runs `-m uses_db` again on PostgreSQL."""
    for item in items:
        if "_django_db_helper" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker("uses_db")
    yield
    # After pytest-django, which would put every test of the database first.
    items.sort(key=lambda item: turn(item.path))


def pytest_collection_finish():
    """What was loaded so far lives to the end, so the collector need not look at it again."""
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, request):
    """A run that has a first start anyway takes its tables from that, and need not migrate."""
    with closing(sqlite3.connect("file:memorydb_default?mode=memory&cache=shared", uri=True)) as db:
        if any(item.path.parent.name == "serving" for item in request.session.items):
            copy_tables(first_start(), db)
        yield


@pytest.fixture(autouse=True)
def _a_fresh_start(request):
    cache.clear()  # It holds the rate limits.
    if request.node.get_closest_marker("uses_db"):
        # Like passwords, keys and codes get a quick hash. A test with no database pins the real.
        request.getfixturevalue("monkeypatch").setattr(hashing, "_ROUNDS", 1)
        # Whatever is stored is stored from noon on, so no test meets midnight or a new hour.
        request.getfixturevalue("time_machine").move_to(NOON)


@pytest.fixture(scope="session", autouse=True)
def _plain_templates(django_test_environment):
    """Django's client would copy the context of each template that it renders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "_render", _RENDER)
        yield


@pytest.fixture
def yukon(capsys, tmp_path, monkeypatch):
    """Run the command in an empty folder, and give its status, output lines and error lines."""
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        try:
            status = main(arguments.split())
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


@pytest.fixture
def ada(db):
    """A visitor who has only looked so far."""
    return Person()


@pytest.fixture
def ben(db):
    return Person()


@pytest.fixture
def clock(time_machine):
    """Time stands at noon until a test calls `clock.shift(seconds)`."""
    time_machine.move_to(NOON, tick=False)
    return time_machine


@pytest.fixture
def published(monkeypatch):
    """Everything sent to sockets, as (topic, update)."""
    sent = []
    monkeypatch.setattr(hub, "publish", lambda topic, update=CHANGED: sent.append((topic, update)))
    monkeypatch.setattr(hub, "nudge", hub.publish)
    return sent


@pytest.fixture
def daily(db, clock):
    """Today's Yukon daily, on a deal whose winning moves the tests know."""
    deal = numbered_deal("yukon", WINS["yukon"][0])
    deal.sealed_until = unsealed_at(NOON.date())
    deal.save()
    return Daily.objects.create(day=NOON.date(), variant="yukon", deal=deal)


@pytest.fixture(scope="session")
def postgres():
    """For tests marked `needs_services`. One that stops it must start it again."""
    with Postgres() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def push_service(settings):
    """The only one that the site may then post to."""
    stopping.clear()
    with PushService() as running:
        settings.PUSH_SERVICES = [running.url]
        yield running


@pytest.fixture
def operator(db):
    Account.objects.create_superuser("Keeper", password="seven tall columns")
    person = Person()
    person.get("/admin/login/")
    person.submit("/admin/login/?next=/admin/", username="keeper", password="seven tall columns")
    return person


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=needs_services)])
def database(request):
    """The environment for a new, empty database of each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def committing(monkeypatch):
    """What waits for a commit runs at once, since a test's own transaction never commits."""
    monkeypatch.setattr(transaction, "on_commit", lambda action, **_: action())


@pytest.fixture(scope="session")
def _kernels():
    warm_up()  # Or compiling would use up a search's time.


@pytest.fixture
def solver(monkeypatch, _kernels):
    """The real solver, in this process. A review is done as it is asked for.

    The list holds the jobs that it was given.
    """
    jobs, one_at_a_time = [], threading.Lock()

    def run(job, *arguments):
        jobs.append(job)
        return job(*arguments)

    def ask_and_wait(*arguments, ask=review_queue.ask, **options):
        with one_at_a_time:
            ask(*arguments, **options)
            while review_queue.do_the_next():
                pass

    for lane in ("run", "search", "run_behind", "run_for_supply"):
        monkeypatch.setattr(pool, lane, run)
    monkeypatch.setattr(review_queue, "ask", ask_and_wait)
    return jobs
