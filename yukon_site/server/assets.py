"""Where templates and static files are, and the compressed copy that gets served."""

import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path

from yukon_site.commands import CommandError
from yukon_site.ops import disk

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside yukon_site; a checkout has them beside it.
ASSET_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
CATALOGUES = _PACKAGE.parent / "games" / "site" / "locale"


def fingerprint() -> str:
    """Changes when any static file does.

    It goes in the static address as a folder, not in file names, so that ES modules can import
    each other by their plain names and still be cached for ever.
    """
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    files = [*(ASSET_ROOT / "static").rglob("*.*"), *CATALOGUES.rglob("djangojs.mo")]
    # A browser renews the pages that it keeps when the fingerprint changes.
    files += (ASSET_ROOT / "templates").rglob("*.html")
    for path in sorted(files):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def collect(root: Path) -> None:
    """Fill `root`, the folder for this fingerprint, and remove those of other versions."""
    from django.core.management import call_command

    done = root / ".complete"
    if done.exists():
        return
    shutil.rmtree(root.parent, ignore_errors=True)
    try:
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*-4.*"])
        done.touch()
    except OSError as error:
        cause = disk.cause_of(error, root.parent.parent)
        raise CommandError(f"cannot write the static files: {cause}") from None
