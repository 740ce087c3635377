import pytest
from django.template.loader import render_to_string


@pytest.mark.parametrize(
    ("count", "names", "words"),
    [
        (1, [], "1 visitor watching"),
        (1200, [], "1,200 visitors watching"),
        (3, ["Ada"], "and 2 others watching"),
    ],
)
def test_spectators_with_no_name_are_counted(count, names, words):
    context = {"count": count, "names": names, "others": count - len(names)}
    assert words in render_to_string("play/crowd.html", context)
