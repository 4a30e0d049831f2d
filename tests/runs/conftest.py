import pytest

from tests.fake_server import FakeServer
from tests.runs.running import write_bare_catalog


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    return write_bare_catalog(tmp_path_factory.mktemp("bare"))


@pytest.fixture
def server():
    with FakeServer() as running:
        yield running


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
