"""The site's own settings, on a throwaway data folder, so that no test can touch real games."""

import atexit
import os
import shutil
import tempfile

os.environ["YUKON_DATA_DIR"] = tempfile.mkdtemp(prefix="yukon-test-")
atexit.register(shutil.rmtree, os.environ["YUKON_DATA_DIR"], ignore_errors=True)
# The first process of a run has a folder for what its workers share.
os.environ.setdefault("YUKON_TEST_SHARED", os.environ["YUKON_DATA_DIR"])
_KEPT = (
    "YUKON_DATA_DIR",
    "YUKON_TEST_",
    "YUKON_CHROMIUM",
    "YUKON_REFERENCE_DIR",
    "YUKON_SOLVER_CASES",
)
for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or (
        name.startswith("YUKON_") and not name.startswith(_KEPT)
    ):
        del os.environ[name]
# Or each process that a test starts would compile the whole site again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The database tests run on PostgreSQL when this names one. Real servers never inherit it.
if "YUKON_TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["YUKON_TEST_DATABASE_URL"]

from yukon_site.settings import *  # noqa: E402, F403

os.environ.pop("DATABASE_URL", None)

if "sqlite" in DATABASES["default"]["ENGINE"]:  # noqa: F405
    # One connection meets every page's statements, and would keep only 128 of them prepared.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 4000  # noqa: F405

# No test may post to a real one.
PUSH_SERVICES = ["https://push.invalid"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
