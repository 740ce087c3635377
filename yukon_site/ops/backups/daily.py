"""One backup for each day on which the server runs, and only the last few.

The files' names are the only record, so restarts and other workers need no telling.
"""

import re
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.utils import timezone

from yukon_site.commands import CommandError
from yukon_site.ops import disk, locks
from yukon_site.ops.backups import archive
from yukon_site.ops.backups.saving import save

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-[0-9a-f]{8}\.yukon")
# A backup must not take the room that moves need.
_ROOM_FOR_PLAY = 100_000_000


def folder() -> Path:
    return locks.backups_folder() / "daily"


def made() -> list[Path]:
    """Oldest first. A file that was put here or renamed by hand is not among them."""
    try:
        paths = sorted(folder().iterdir())
    except OSError:
        return []
    return [p for p in paths if (day := _NAME.fullmatch(p.name)) and p == _path_for(day[1])]


def is_due() -> bool:
    return _todays() not in made() or _is_outgrown(_todays())


def _is_outgrown(backup: Path) -> bool:
    """A new site's first backup is empty. So a backup is made afresh if there are moves since, and
    it covers less than half the time since the site's first move. After a day or two, none does."""
    moves = apps.get_model("play", "Move").objects.order_by("pk")
    times = moves.values_list("created_at", flat=True)
    try:
        made_at, now = archive.made_at(backup), timezone.now()
    except CommandError:
        return True
    first, last = times.first(), times.last()
    if not (first and last and made_at <= last <= now and now - made_at > made_at - first):
        return False
    # Moves that are older than all of ours are from a database that was lost, and this is its copy.
    return first < made_at or not _holds(backup, moves.model._meta.db_table)


def _holds(backup: Path, table: str) -> bool:
    with suppress(CommandError):
        return any(each.name == table for each in archive.tables(backup))
    return False


def summary() -> str:
    if not settings.DAILY_BACKUPS:
        return "Daily backups are off."
    newest = f" The newest is from {paths[-1].name[:10]}." if (paths := made()) else ""
    return f"Daily backups go to {folder()}, which keeps the last {settings.DAILY_BACKUPS}.{newest}"


def back_up() -> None:
    """Make today's, unless it is made or being made. Older ones go only once it has been read."""
    with suppress(locks.Taken), locks.shared(), locks.backing_up():
        if not is_due():
            return
        path, unfinished = _todays(), folder() / ".unfinished"
        for each in (folder().parent, folder()):
            each.mkdir(mode=0o700, exist_ok=True)
        # A process that was killed leaves its half file there.
        shutil.rmtree(unfinished, ignore_errors=True)
        _require_room()
        unfinished.mkdir(mode=0o700)
        try:
            save(unfinished / path.name)
            archive.check(unfinished / path.name)
            (unfinished / path.name).replace(path)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
        disk.sync_names(folder())
        # Any with a later date come from a clock that was wrong, then or now, and are left alone.
        so_far = [each for each in made() if each <= path]
        for old in so_far[: -settings.DAILY_BACKUPS]:
            old.unlink(missing_ok=True)


def _todays() -> Path:
    return _path_for(f"{timezone.now():%Y-%m-%d}")


def _path_for(day: str) -> Path:
    """The check digits tell it from a file that a person has named by its date."""
    return folder() / f"{day}-{zlib.crc32(day.encode()):08x}.yukon"


def _require_room() -> None:
    if paths := made():
        likely_size = 2 * paths[-1].stat().st_size
    elif connection.vendor == "sqlite" and Path(locks.database_name()).is_file():
        likely_size = Path(locks.database_name()).stat().st_size
    else:
        likely_size = 0
    needed = likely_size + _ROOM_FOR_PLAY
    if shutil.disk_usage(folder()).free < needed:
        raise CommandError(
            f"the disk that holds {folder()} is nearly full; "
            f"make room, so that {needed / 1e6:,.0f} MB are free"
        )
