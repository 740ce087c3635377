import pytest

from tests.clubs.founding import found_club
from tests.people import Person


@pytest.fixture
def cy(db):
    return Person("Cy")


@pytest.fixture
def club(ada, ben, cy, clock, committing):
    """Founded by Ada on Monday 4 March 2030, with Ben and then Cy."""
    clock.move_to("2030-03-04 12:00 +0000", tick=False)
    ada.arrange_player("Ada")
    ben.arrange_player("Ben")
    return found_club(ada, ben, cy)
