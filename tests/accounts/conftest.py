import pytest

from tests.people import PASSWORD


@pytest.fixture
def member(ada):
    ada.open("/yukon/1")
    ada.play("5C-7")
    ada.submit("/account/register", name="Ada", password=PASSWORD)
    return ada
