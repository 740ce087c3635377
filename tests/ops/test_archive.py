import gzip
import stat
import tracemalloc

import pytest

from yukon_site.commands import CommandError
from yukon_site.ops.backups import archive

HEADER = archive.Header("2030-03-10T12:00:00+00:00", "key", [("play", "0001_initial")])


def numbers(count):
    return [archive.Table("numbers", ["n", "text"], ([n, f"{n:0200}"] for n in range(count)))]


@pytest.fixture
def path(tmp_path):
    archive.write(tmp_path / "backup", HEADER, numbers(3))
    return tmp_path / "backup"


def test_a_backup_is_private_and_never_overwrites(path):
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    before = path.read_bytes()
    with pytest.raises(CommandError, match="already exists"):
        archive.write(path, HEADER, numbers(5))
    assert path.read_bytes() == before


def test_a_backup_that_fails_leaves_no_file(tmp_path):
    def failing():
        yield from numbers(3)
        raise OSError(28, "No space left on device")

    with pytest.raises(CommandError, match="No space"):
        archive.write(tmp_path / "backup", HEADER, failing())
    assert list(tmp_path.iterdir()) == []


def test_a_file_cut_at_any_byte_is_refused(path):
    whole = path.read_bytes()
    assert archive.check(path) == HEADER
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(CommandError, match=r"damaged|not a file made by"):
            archive.check(path)


def test_a_file_with_any_byte_changed_is_refused(path):
    whole = path.read_bytes()
    # gzip's first ten bytes include a time and a system name, which nothing depends on.
    for at in range(10, len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        with pytest.raises(CommandError, match=r"damaged|not a file made by"):
            archive.check(path)


@pytest.mark.parametrize("missing", range(4))
def test_a_file_packed_again_without_one_of_its_lines_is_refused(path, missing):
    lines = gzip.decompress(path.read_bytes()).splitlines(keepends=True)
    del lines[missing]
    path.write_bytes(gzip.compress(b"".join(lines)))
    with pytest.raises(CommandError):
        archive.check(path)


def test_a_later_format_is_named_as_such(tmp_path, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(archive, "FORMAT", archive.FORMAT + 1)
        archive.write(tmp_path / "backup", HEADER, [])
    with pytest.raises(CommandError, match="newer release"):
        archive.check(tmp_path / "backup")


def test_writing_and_reading_hold_only_a_few_rows_at_a_time(tmp_path):
    tracemalloc.start()
    try:
        archive.write(tmp_path / "backup", HEADER, numbers(30_000))
        archive.check(tmp_path / "backup")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2_000_000, "the rows come to 6 MB"
