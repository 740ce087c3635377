"""Numba's cache on disk, made to mend itself.

Numba trusts its files: one that was cut short fails every later start, and a changed byte of
machine code is run. It has no option for this and does not document these classes, so
`pyproject.toml` bounds its version.
"""

import hashlib
import logging
import pickle
from contextlib import suppress
from functools import cache
from typing import Any

from numba.core import caching, serialize

logger = logging.getLogger(__name__)


class _WithChecksum(caching.CompileResultCacheImpl):
    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        packed = serialize.dumps(super().reduce(compiled))
        return hashlib.sha256(packed).digest(), packed

    def rebuild(self, context: Any, stored: tuple[bytes, bytes]) -> Any:
        checksum, packed = stored
        if hashlib.sha256(packed).digest() != checksum:
            raise ValueError("the checksum does not match")
        return super().rebuild(context, pickle.loads(packed))


class MendingCache(caching.FunctionCache):
    _impl_class = _WithChecksum

    def load_overload(self, signature: Any, context: Any) -> Any:
        """None has the function compiled and saved afresh."""
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            _report_once(self.cache_path)
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # On a full disk, the function still runs from memory.
        with suppress(OSError):
            super().save_overload(signature, compiled)


@cache
def _report_once(folder: str) -> None:
    logger.warning("The compiled code in %s is damaged, so it is being compiled again.", folder)
