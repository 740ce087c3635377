import pytest

from tests.services import needs_services


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=needs_services)])
def database(request):
    """The environment for a new, empty database of each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
