import re

import pytest

from tests.golden import DEAL
from tests.people import Person, text


@pytest.mark.parametrize(("audience", "first"), [("link", "beat"), ("nobody", "deal")])
def test_the_link_that_is_sent_at_once_opens_for_a_stranger(ada, audience, first):
    ada.post("/me/audience", audience=audience)
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    kind, link = re.search(r'id="(\w+)-link" value="([^"]+)"', ada.get(ada.address).text).groups()
    assert (kind, Person().get(link).status_code) == (first, 200)


def test_a_secret_deals_link_promises_no_cards_and_says_why(ada):
    page = text(ada.submit("/rated"))
    assert "A rated game is played alone" in page
    assert "sees each move" not in page
