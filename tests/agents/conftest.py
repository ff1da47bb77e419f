import pytest

from graphgen.agents import open_provider
from graphgen.agents.boxes import agent_box
from graphgen.agents.tools import Toolbox
from graphgen.sandbox import choose, prepare_runtime
from tests.agents.scripted import PROTOCOLS, ScriptedServer


@pytest.fixture
def work(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
def toolbox(work):
    """Makes a fresh toolbox on the same folder."""
    sandbox = choose()
    box = agent_box(work, prepare_runtime(sandbox, []), hidden=[work.parent / "library"])
    return lambda **options: Toolbox(sandbox, lambda: box, **options)


@pytest.fixture(params=PROTOCOLS)
def talk(request):
    with ScriptedServer() as server:

        def start(*script, **options):
            server.script = list(script)
            return server, open_provider(f"{request.param}/some/model", base_url=server.url(request.param), **options)

        yield start
