"""Making the daily backup in a process of its own, so that no move waits for the interpreter."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import django
from django.conf import settings
from django.db import Error

from yukon_site.commands import CommandError
from yukon_site.ops import disk, locks
from yukon_site.ops.backups import daily

# Ctrl+C and a service manager may reach this process before the server knows that it is stopping.
_STOPPED = (130, -signal.SIGINT, -signal.SIGTERM)


def back_up(stopping: threading.Event) -> str:
    """Why it failed, or nothing."""
    # With the server's own import path, whatever folder it was started in.
    command = [sys.executable, "-P", "-m", __name__]
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "YUKON_BACKUPS": str(settings.DAILY_BACKUPS),
    }
    with subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, errors="replace"
    ) as process:
        while not stopping.is_set():
            with suppress(subprocess.TimeoutExpired):
                said = process.communicate(timeout=0.2)[1].strip().rpartition("\n")[2]
                if process.returncode in (0, *_STOPPED):
                    return ""
                return said or f"its process ended with status {process.returncode}"
        process.terminate()
    return ""


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    try:
        django.setup()
        locks.use_one_connection()
        daily.back_up()
    except (CommandError, Error, OSError) as error:
        sys.exit(disk.cause_of(error, settings.DATA_DIR))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    _main()
