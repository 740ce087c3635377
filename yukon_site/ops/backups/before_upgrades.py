"""The backups made before upgrades. They hold players who may since have deleted themselves.

Their time runs from the latest upgrade, so whoever upgrades has a month to keep any of them.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from yukon_site.ops import locks

MOST = 3
LASTING = timedelta(days=30)


def summary() -> str:
    if not (made := _made()):
        return ""
    return (
        f"The backups from before upgrades, in {locks.backups_folder()}, are kept until "
        f"{max(made) + LASTING:%Y-%m-%d}. Rename one to keep it longer."
    )


def expire() -> None:
    """Only for a server that is running: until then, the oldest may be the last good one."""
    made = _made()
    moments = sorted(made)
    in_time = moments and timezone.now() < moments[-1] + LASTING
    for moment in moments[:-MOST] if in_time else moments:
        made[moment].unlink(missing_ok=True)


def _made() -> dict[datetime, Path]:
    """Not one that was renamed, nor one from a time that the clock has yet to reach."""
    found = {}
    for path in locks.backups_folder().glob("before-upgrade-*"):
        with suppress(ValueError):
            moment = datetime.strptime(path.name, f"before-upgrade-{locks.MOMENT}.yukon")  # noqa: DTZ007
            found[moment.replace(tzinfo=UTC)] = path
    return {moment: path for moment, path in found.items() if moment <= timezone.now()}
