"""PostgreSQL and Redis servers of our own, on loopback.

python -m tests.services COMMAND… runs a command with YUKON_TEST_DATABASE_URL set to a new one.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import psycopg
import pytest

from tests.ports import reserved_port

HOW_TO_GET_THEM = (
    "needs YUKON_TEST_ALL=1 and 'apt install postgresql redis-server nginx caddy openssl'"
)
needs_services = pytest.mark.skipif(os.environ.get("YUKON_TEST_ALL") != "1", reason=HOW_TO_GET_THEM)


class _Service:
    """Stopping and starting again keeps the port and the data."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="yukon-service-"))
        self.port = reserved_port()
        self.process = None

    def _run(self, command, ready, **options):
        log = subprocess.PIPE
        self.process = subprocess.Popen(
            command, cwd=self.folder, stdout=log, stderr=subprocess.STDOUT, text=True, **options
        )
        said = []
        for line in self.process.stdout:
            said.append(line)
            if ready in line:
                # A pipe that nobody reads would fill up and stall the server.
                threading.Thread(target=self.process.stdout.read, daemon=True).start()
                return self
        raise RuntimeError("".join(said))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Redis(_Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return self._run(command, "Ready to accept connections")

    def stop(self):
        self.process.kill()
        self.process.wait()


class Postgres(_Service):
    def __init__(self):
        super().__init__()
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
        self.programs = Path(found[-1]).parent
        # It refuses to run as root.
        self._user = {"user": "postgres"} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder, "postgres")
        create = [
            self.programs / "initdb",
            "-D",
            "data",
            "-U",
            "yukon",
            "-A",
            "trust",
            "-E",
            "UTF8",
        ]
        create += ["--locale=C", "--no-sync"]
        subprocess.run(create, cwd=self.folder, check=True, capture_output=True, **self._user)

    def url(self, name="postgres"):
        return f"postgres://yukon@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"yukon_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [
            self.programs / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
        ]
        return self._run([*command, "-k", ""], "ready to accept connections", **self._user)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


if __name__ == "__main__":
    with Postgres() as postgres:
        env = {**os.environ, "YUKON_TEST_DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.run(sys.argv[1:], env=env).returncode)
