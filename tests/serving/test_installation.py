"""The site installed away from the checkout. These fetch the build tool, so CI alone runs them."""

import os
import subprocess
import sys

import pytest

from tests.reference import ROOT
from tests.server import Server
from tests.serving.test_serving import assert_whole_site

needs_index = pytest.mark.skipif(
    os.environ.get("YUKON_TEST_ALL") != "1", reason="needs the package index; set YUKON_TEST_ALL=1"
)


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def from_a_wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("yukon-*.whl"))


def from_a_git_url(folder):
    return f"git+{ROOT.as_uri()}"


@needs_index
@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_copy_serves_the_same_site(tmp_path, source):
    target = tmp_path / "installed"
    pip("install", "--no-deps", "--target", target, source(tmp_path))
    assert sorted(path.name for path in target.glob("[a-z]*") if "dist-info" not in path.name) == [
        "bin",
        "games",
        "yukon_site",
    ]
    command = [sys.executable, target / "bin" / "yukon", "serve", "--port"]
    with Server(tmp_path, command=command, env={"PYTHONPATH": str(target)}) as server:
        assert_whole_site(server)
    assert "make" not in server.greeting.replace(str(tmp_path), "")
    assert list(target.glob("games/play/__pycache__/views*")), "the installed copy is what ran"
