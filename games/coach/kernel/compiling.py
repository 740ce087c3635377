"""The solver's way to compile and cache, with this folder's sources in the cache's name too."""

from pathlib import Path

from games.solver.kernel.compiling import entry_in, inner

__all__ = ["entry", "inner"]

entry = entry_in(Path(__file__).parent)
"""For a function that Python calls, or that is too large to copy into each of its callers."""
