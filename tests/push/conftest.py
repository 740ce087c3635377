import pytest

from tests.people import Person


@pytest.fixture
def ada(db, clock, committing):
    return Person("Ada")


@pytest.fixture
def ben(ada):
    """Ada's friend, in the middle of a game."""
    ada.arrange_friends(person := Person("Ben"))
    person.arrange_deal("/cells/743")
    person.play("AD-F")
    return person


@pytest.fixture
def inbox(push_service, ada):
    """Ada's, with everything chosen."""
    return push_service.subscribe(ada)
