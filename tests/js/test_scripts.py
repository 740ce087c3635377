"""Runs each file of the JavaScript's unit tests under Node.js."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_scripts_unit_tests_pass(path):
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("YUKON_TEST_ALL") == "1" else pytest.skip)(
            "needs Node.js 18 or later"
        )
    done = subprocess.run([node, path], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
