import re

from tests.reference import ROOT
from tests.server import Server

ACTIVATE = "\n. .venv/bin/activate"


def test_an_operator_can_be_made_before_the_first_start_but_not_under_a_look_alike_name(tmp_path):
    server = Server(tmp_path)

    def create(name):
        return server.yukon(
            "manage", "createsuperuser", "--noinput", "--username", name, "--email="
        )

    assert create("Keeper").returncode == 0
    assert create("KEEPER").stderr == "CommandError: Error: That name is already taken.\n"


def test_each_page_that_shows_a_command_first_puts_it_on_the_path():
    pages = {path.name: path.read_text() for path in (ROOT / "docs").glob("*.md")}
    before_a_command = {
        name: text[: found.start()]
        for name, text in pages.items()
        if (found := re.search(r"^yukon \w", text, re.MULTILINE))
    }
    assert "backups.md" in before_a_command
    assert [name for name, text in before_a_command.items() if ACTIVATE not in text] == []
