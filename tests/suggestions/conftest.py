import pytest

from tests.people import Person


@pytest.fixture
def ada(db, committing):
    """She has made one move. 9S-2, 2D-F and 2D-C1 are among those that she could make next."""
    person = Person("Ada")
    person.arrange_deal("/cells/743")
    person.play("AD-F")
    return person


@pytest.fixture
def friend(ada):
    def befriended(name):
        ada.arrange_friends(person := Person(name))
        return person

    return befriended


@pytest.fixture
def ben(friend):
    return friend("Ben")
