import pytest

from tests.server import shared_server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with shared_server(tmp_path_factory.mktemp("server")) as running:
        yield running
