"""The real server, as its own process on a loopback port of its own."""

import atexit
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import httpx
import psycopg

from tests.ports import reserved_port
from tests.reference import ROOT

NOON = datetime(2030, 3, 10, 12, tzinfo=UTC)
# All servers share one clock, which starts at noon: no test meets midnight or a new hour.
_FROM_NOON = {
    "PYTHONPATH": str(ROOT / "tests" / "noon"),
    "YUKON_TEST_CLOCK_SHIFT": str(NOON.timestamp() - time.time()),
}
BRISK = {"DJANGO_SETTINGS_MODULE": "tests.server_settings"}
IDLE_SOLVER = "from tests.supply import *; overfill_supply(); fill_puzzles()"
"""For `prepare`: it leaves the solver nothing to search for between requests."""
_MIGRATE = "from django.core.management import call_command; call_command('migrate', verbosity=0)"


class Server:
    def __init__(self, folder, *, command=None, env=None, options=(), real_clock=False):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        self.port = reserved_port()
        self.env = {
            **os.environ,
            "YUKON_DATA_DIR": str(self.folder / "data"),
            "DJANGO_SETTINGS_MODULE": "yukon_site.settings",
            "YUKON_SOLVER_WORKERS": "0",
            "YUKON_BACKUPS": "0",
            **(env or {}),
        }
        if not real_clock:
            paths = filter(None, [_FROM_NOON["PYTHONPATH"], self.env.get("PYTHONPATH")])
            self.env |= _FROM_NOON | {"PYTHONPATH": os.pathsep.join(paths)}
        self.command = command or [sys.executable, "-m", "yukon_site", "serve", *options, "--port"]
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def prepare(self, code="from tests.supply import overfill_supply; overfill_supply()"):
        """Migrate and fill the database, for a server that has to offer dailies at once."""
        data = Path(self.env["YUKON_DATA_DIR"])
        from_noon = self.env.get("YUKON_TEST_CLOCK_SHIFT") == _FROM_NOON["YUKON_TEST_CLOCK_SHIFT"]
        if self.env.get("DATABASE_URL") or data.exists() or not from_noon:
            self.shell(f"{_MIGRATE}\n{code}")
        else:
            _copy_data(_filled(code), self)
        return self

    def borrow_static_files(self):
        """They are hundreds, so it gets a link to those that the first start collected."""
        (collected,) = (first_start().folder / "data" / "static-cache").iterdir()
        (own := Path(self.env["YUKON_DATA_DIR"], "static-cache")).mkdir()
        (own / collected.name).symlink_to(collected)
        return self

    def start(self):
        """Returns once it listens. After a stop, it comes back on the same port."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, str(self.port)],
                cwd=ROOT,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl+C" in line:
                return self
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def move_clock(self, seconds):
        """For its next start."""
        self.env["YUKON_TEST_CLOCK_SHIFT"] = str(
            float(self.env["YUKON_TEST_CLOCK_SHIFT"]) + seconds
        )

    def wait_for_solver(self):
        """A first start compiles it. Nothing announces the end of that, so this polls."""
        deadline = time.monotonic() + 240
        with httpx.Client(base_url=self.url, trust_env=False, timeout=60) as client:
            while "Winnable" not in client.get("/solve?game=1&variant=klondike").text:
                assert time.monotonic() < deadline, "the solver did not warm up"
                time.sleep(0.2)

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()

    def shell(self, code):
        """Run Python against the server's database, and return what it prints."""
        command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", code]
        done = subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def database(self):
        path = Path(self.env["YUKON_DATA_DIR"], "yukon.sqlite3")
        return closing(sqlite3.connect(path, timeout=60, isolation_level=None))

    def sql(self, statement):
        """On its database, where `shell` would take a second to start."""
        if url := self.env.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                return database.execute(statement).fetchall()
        with self.database() as database:
            return database.execute(statement).fetchall()

    def yukon(self, *words):
        """Run the `yukon` command with the server's settings."""
        command = [sys.executable, "-m", "yukon_site", *map(str, words)]
        return subprocess.run(
            command, cwd=ROOT, env=self.env, capture_output=True, text=True, timeout=120
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


@contextmanager
def shared_server(folder, code="", env=None):
    """One for many tests, none of which stops it. It must log no error."""
    with Server(folder, env=env).prepare(code) as running:
        yield running
    assert "ERROR" not in running.log.read_text()


@cache
def first_start():
    """A server that started from nothing, and stopped. Others start from a copy of its folder."""
    if not (shared := os.environ.get("YUKON_TEST_SHARED")):
        shared = tempfile.mkdtemp(prefix="yukon-test-")
        atexit.register(shutil.rmtree, shared, ignore_errors=True)
    server = Server(Path(shared, "first-start"))
    greeting = server.folder / "greeting"
    with closing(sqlite3.connect(server.folder / "lock", timeout=600)) as one_worker:
        one_worker.execute("BEGIN EXCLUSIVE")
        if not greeting.exists():
            with server:
                httpx.get(f"{server.url}/healthz", trust_env=False, timeout=60)
            greeting.write_text(server.greeting)
    server.greeting = greeting.read_text()
    return server


@cache
def _filled(code):
    """One whose database has had this code run on it, once for all who ask."""
    if not code:
        return first_start()
    server = Server(tempfile.mkdtemp(dir=first_start().folder))
    _copy_data(first_start(), server)
    server.shell(code)
    return server


def copy_tables(server, target):
    """Into an empty SQLite database, with no rows but the list of migrations."""
    with server.database() as source:
        made = (
            "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY type != 'table'"
        )
        target.executescript(";".join(sql for (sql,) in source.execute(made)))
        applied = source.execute("SELECT * FROM django_migrations")
        target.executemany("INSERT INTO django_migrations VALUES (?, ?, ?, ?)", applied)
        target.commit()


def _copy_data(source, server):
    folders = (each.env["YUKON_DATA_DIR"] for each in (source, server))
    shutil.copytree(*folders, ignore=shutil.ignore_patterns("secret_key", "static-cache"))
    server.borrow_static_files()
