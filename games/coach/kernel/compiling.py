"""The solver's way to compile and cache, with this folder's sources in the cache's name too."""

from pathlib import Path

from games.solver.kernel import compiling
from games.solver.kernel.compiling import F, inner

__all__ = ["entry", "inner"]

_FINGERPRINT = compiling.fingerprint(Path(__file__).parent)


def entry(function: F) -> F:
    """For a function that Python calls, or that is too large to copy into each of its callers."""
    function.__qualname__ += f"_{_FINGERPRINT}"
    return compiling.entry(function)
