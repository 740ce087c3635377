"""How kernel functions are compiled and cached."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from games.solver.kernel.caching import MendingCache

F = TypeVar("F", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without Numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """For a function that only the kernel calls. With no wrapper for Python it compiles faster."""
    return numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function)


def fingerprint(*folders: Path) -> str:
    """A digest of every source file in `folders`."""
    files = (path for folder in folders for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def entry_in(*folders: Path) -> Callable[[F], F]:
    """The decorator for functions that Python calls, which use the code here and in `folders`."""
    digest = fingerprint(Path(__file__).parent, *folders)

    def compiled(function: F) -> F:
        # Numba notices a change in this function's own file only, but names the cache after this.
        function.__qualname__ += f"_{digest}"
        kernel = numba.njit(nogil=True, **_OPTIONS)(function)
        # It is refused where neither the package's folder nor the user's cache can be written.
        with suppress(RuntimeError):
            kernel._cache = MendingCache(function)
        return cast(F, kernel)

    return compiled


entry = entry_in()
"""For a function that Python calls. It is cached on disk with everything that it calls."""
