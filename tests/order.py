"""The order in which files are handed to the workers."""

from functools import cache

from tests.reference import ROOT

# The first compiles the kernels. Meanwhile the other worker has tests that need none, or else it
# and each of its servers would compile them too.
_COMPILING = ["help/test_advice.py"]
_MEANWHILE = ["accounts", "clubs", "daily", "lobby", "notices", "players", "live", "rules"]
# These have long files, which at the end would leave one worker with nothing to do.
_LONG = ["solver", "coach", "simulation", "browser", "ops", "releases", "site"]
_FIRST = [ROOT / "tests" / name for name in (*_COMPILING, *_MEANWHILE, *_LONG)]


@cache
def turn(path):
    places = (n for n, first in enumerate(_FIRST) if path.is_relative_to(first))
    return next(places, len(_FIRST)), path
