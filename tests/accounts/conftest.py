import pytest


@pytest.fixture
def member(ada):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    return ada.register("Ada")
