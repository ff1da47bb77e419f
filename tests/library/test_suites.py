import json

import pytest

import graphgen
from graphgen.errors import GraphgenError
from graphgen.interop.episodes import Terms, offers
from tests.executor.building import EXAMPLES, write
from tests.library.composing.conftest import shelve


@pytest.fixture
def library(tmp_path):
    for name in ("first", "second", "third"):
        shelve(tmp_path / "library", "heavy-ball", name)
    text = "\ufeffformat: 1\r\nsuites:\r\n  Ends: {Graphs: [first, third]}\r\n"
    return write(tmp_path / "library", {"suites.yaml": text})


def evaluation(folder, *graphs):
    keys = {"graphs": graphs, "submissions": {"reference": str(EXAMPLES / "heavy-ball/reference")}}
    return write(folder, {"evaluation.yaml": json.dumps(keys, indent=1)}) / "evaluation.yaml"


def test_a_suite_stands_for_its_graphs(library, tmp_path):
    done = graphgen.evaluate(evaluation(tmp_path, "Suite:ends", "first"), tmp_path / "out", library=library)
    assert done.leaderboard.graphs == ("first", "third")
    assert [each.id for each in offers(["suite:ends"], library, None, Terms())] == ["first", "third"]


def test_a_misspelt_suite_is_named_at_its_line(library, tmp_path):
    with pytest.raises(GraphgenError, match=r'(?s)evaluation.yaml:4.*no suite "end".*Did you mean "ends"'):
        graphgen.evaluate(evaluation(tmp_path, "first", "suite:end"), tmp_path / "out", library=library)
