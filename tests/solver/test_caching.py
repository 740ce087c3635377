"""Damage to the compiled code on disk costs one compiling, for the solver and the coach alike."""

import errno

import pytest
from numba.core import caching, config

from games.coach.kernel import compiling as coach
from games.solver.kernel import caching as mending
from games.solver.kernel import compiling as solver

ANSWER = 0x1234_5678_9ABC


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path))
    mending._report_once.cache_clear()


def start(entry=solver.entry):
    """As a new process would: its answer, and whether that came from the disk."""

    def kernel():
        return ANSWER

    compiled = entry(kernel)
    return compiled(), bool(compiled.stats.cache_hits)


def changed_code(stored):
    return stored.replace(ANSWER.to_bytes(6, "little"), bytes(6))


@pytest.mark.parametrize(
    ("entry", "suffix", "damage"),
    [
        (solver.entry, "nbi", lambda stored: b""),
        (solver.entry, "nbi", lambda stored: stored[:-20]),
        (solver.entry, "nbc", lambda stored: bytes(len(stored))),
        (solver.entry, "nbc", changed_code),
        (coach.entry, "nbc", lambda stored: stored[:100]),
    ],
)
def test_a_damaged_file_is_replaced_and_never_run(tmp_path, caplog, entry, suffix, damage):
    start(entry)
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.write_bytes(damage(path.read_bytes()))
    assert [start(entry), start(entry)] == [(ANSWER, False), (ANSWER, True)]
    (said,) = caplog.messages
    assert f"{path.parent} is damaged" in said


@pytest.mark.parametrize("damaged", [False, True])
def test_a_full_disk_does_not_stop_the_kernel(tmp_path, monkeypatch, damaged):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if damaged:
        start()
        next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", full)
    assert start() == (ANSWER, False)
