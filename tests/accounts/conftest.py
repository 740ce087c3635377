import pytest


@pytest.fixture
def member(ada):
    ada.open("/yukon/1")
    ada.play("5C-7")
    return ada.register("Ada")
