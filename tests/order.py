"""Which files go to a worker together, and in what order."""

from functools import cache

from xdist.scheduler import LoadFileScheduling

from tests.reference import ROOT

# The first compiles the kernels. Meanwhile the other worker has tests that need none, or else it
# and each of its servers would compile them too. It begins with a server's first start, which all
# later servers and both workers' databases copy.
_COMPILING = ["help/test_advice.py"]
_MEANWHILE = ["serving/test_serving.py", "serving/test_limits.py"]
_MEANWHILE += ["accounts", "clubs", "daily", "lobby", "notices", "players", "live", "rules"]
# These have long files, which at the end would leave one worker with nothing to do.
_LONG = ["browser", "solver", "coach", "simulation", "ops", "releases", "site"]
_FIRST = [ROOT / "tests" / name for name in (*_COMPILING, *_MEANWHILE, *_LONG)]


@cache
def turn(path):
    places = (n for n, first in enumerate(_FIRST) if path.is_relative_to(first))
    return next(places, len(_FIRST)), path


class Shares(LoadFileScheduling):
    """A file at a time, but the browser's tests together: they share a server, Chromium and tabs.

    They keep more than one core busy, and so fill the other worker's waits.
    """

    def _split_scope(self, nodeid):
        return "browser" if nodeid.startswith("tests/browser/") else super()._split_scope(nodeid)
