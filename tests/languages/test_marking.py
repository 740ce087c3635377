"""Every word that a player reads goes through a catalogue.

`tests/site/test_access.py` also reads every page in a pseudo-language.
"""

import re

import pytest

from tests.languages.unmarked import in_python, in_script, in_template
from tests.reference import ROOT

# For the operator, the command line and other programs.
_NOT_FOR_PLAYERS = re.compile(
    r"migrations/|admin.py|/admin/|/solver/|training.py|data_policy.py"
    r"|coach/(puzzles|reviewing|styles|weights)|reading/vocabulary.py"
)


@pytest.mark.parametrize(
    ("folder", "pattern", "find"),
    [
        ("games", "*.py", in_python),
        ("templates", "*.html", in_template),
        ("templates", "*.txt", in_template),
        ("static/js", "*.js", in_script),
    ],
)
def test_the_source_has_no_unmarked_words(folder, pattern, find):
    paths = [p for p in (ROOT / folder).rglob(pattern) if not _NOT_FOR_PLAYERS.search(p.as_posix())]
    found = {path.name: find(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (in_python, 'messages.info(request, f"You have left {club}.")'),
        (in_python, 'raise line.error("no cards follow")'),
        (in_template, "{% if won %}<b>Well done</b>{% endif %}"),
        (in_template, '<a aria-label="Close"></a>'),
        (in_template, '{% include "x" with note="A link." %}'),
        (in_script, 'notify("Saved.");'),
        (in_script, "notify(`${count} moves are waiting`);"),
    ],
)
def test_the_search_finds_unmarked_words(find, source):
    assert find(source)
