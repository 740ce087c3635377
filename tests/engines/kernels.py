"""For solver processes: a kernel that compiles in a moment, and what a process has loaded."""

import gc
import threading
from functools import cache

# Two lanes may ask at once, and a second `entry` would give the function another name in the cache.
_ONE_AT_A_TIME = threading.Lock()


def _double(number):
    return 2 * number


def _kernel():
    with _ONE_AT_A_TIME:
        return _made_once()


@cache
def _made_once():
    from games.solver.kernel.compiling import entry

    return entry(_double)


def double(number=21):
    return _kernel()(number)


def came_from_the_cache():
    return bool(_kernel().stats.cache_hits)


def loaded_kernels():
    from numba.core.dispatcher import Dispatcher

    kernels = (each for each in gc.get_objects() if isinstance(each, Dispatcher))
    return sorted(f"{each.__module__}.{each.__name__}" for each in kernels for _ in each.overloads)
