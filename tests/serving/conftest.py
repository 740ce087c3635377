import pytest

from tests.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One real server for the tests that do not stop it. It must log no error."""
    with Server(tmp_path_factory.mktemp("server")).prepare("") as running:
        yield running
    assert "ERROR" not in running.log.read_text()
