import pytest

from graphgen.data import mount_data
from graphgen.model.folder import load_graph
from tests.data.serving import FileServer
from tests.executor.building import graph_of


@pytest.fixture
def server(tmp_path, monkeypatch):
    """With a cache of its own, and in the hub's place."""
    with FileServer() as server:
        settings = {"GRAPHGEN_CACHE": tmp_path / "cache", "no_proxy": "127.0.0.1", "HF_ENDPOINT": server.url}
        for name, value in {**settings, "HF_TOKEN": "hf_unused", "GRAPHGEN_MIRROR": ""}.items():
            monkeypatch.setenv(name, str(value))
        yield server
        server.shutdown()


@pytest.fixture
def graph_with(tmp_path):
    """A graph with these entries, whose one task passes if the command does."""

    def make(*data, run="true"):
        return graph_of(tmp_path / "graph", {"use": {"kind": "command", "run": run}}, environment={"data": list(data)})

    return make


@pytest.fixture
def mounted(graph_with):
    return lambda *data: mount_data(load_graph(graph_with(*data)))
