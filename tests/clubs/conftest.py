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
    ada.post("/me/name", name="Ada")
    ben.post("/me/name", name="Ben")
    return found_club(ada, ben, cy)
