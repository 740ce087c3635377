"""The site installed away from the checkout. These fetch the build tool, so CI alone runs them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reference import ROOT
from tests.server import Server
from tests.serving.test_serving import assert_whole_site

needs_index = pytest.mark.skipif(
    os.environ.get("YUKON_TEST_ALL") != "1", reason="needs the package index; set YUKON_TEST_ALL=1"
)

# What a server has imported leaves its bytecode behind, which shows whose copy ran.
LEAVING_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@needs_index
def test_an_installed_wheel_serves_the_same_site(tmp_path):
    target = tmp_path / "installed"
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("yukon-*.whl")
    pip("install", "--no-deps", "--no-compile", "--target", target, wheel)
    assert sorted(path.name for path in target.glob("[a-z]*") if "dist-info" not in path.name) == [
        "bin",
        "games",
        "yukon_site",
    ]
    command = [sys.executable, target / "bin" / "yukon", "serve", "--port"]
    env = {"PYTHONPATH": str(target), **LEAVING_BYTECODE}
    with Server(tmp_path, command=command, env=env) as server:
        assert_whole_site(server)
    assert "make" not in server.greeting.replace(str(tmp_path), "")
    assert list(target.glob("games/play/__pycache__/views*")), "the installed copy is what ran"


@needs_index
def test_the_readmes_line_for_uv_serves_the_site_from_a_git_address(tmp_path):
    (line,) = re.findall(r"^uvx .*", (ROOT / "README.md").read_text(), re.MULTILINE)
    # The index has no Pythons, so it gets this one. Every package is installed afresh.
    ours = {
        "uvx": Path(sys.executable).with_name("uvx"),
        "3.13": Path(sys.executable).resolve(),
        "git+REPOSITORY": f"git+{ROOT.as_uri()}",
    }
    assert set(ours) <= set(line.split())
    command = [*(ours.get(word, word) for word in line.split()), "--port"]
    cache = tmp_path / "uv"
    env = {"UV_CACHE_DIR": str(cache), "UV_TOOL_DIR": str(tmp_path), "UV_NATIVE_TLS": "1"}
    with Server(tmp_path, command=command, env=env | LEAVING_BYTECODE, real_clock=True) as server:
        assert_whole_site(server)
    assert list(cache.rglob("games/play/__pycache__/views*")), "the installed copy is what ran"
