"""What the tests of the harnesses hand in."""

import os
import shutil
import tarfile
from pathlib import Path

import graphgen

EXAMPLES = Path(__file__).parents[1] / "examples"
GRAPH = EXAMPLES / "heavy-ball"
PROBLEM = EXAMPLES / "researchcodebench" / "moving-average"
METHOD = (GRAPH / "reference" / "optim.py").read_text()
"""Alone, it earns part of the score."""


def partial_submission(folder):
    folder.mkdir(parents=True)
    (folder / "optim.py").write_text(METHOD)
    return folder


def broken_graph(into):
    """Its reference cannot answer the draws, which is the grader's fault and not the solver's."""
    graph = shutil.copytree(GRAPH, into / "broken")
    (graph / "graph.yaml").write_text((graph / "graph.yaml").read_text().replace("id: heavy-ball", "id: broken"))
    (graph / "reference" / "optim.py").write_text("raise RuntimeError\n")
    return graph


def with_an_uninstallable_problem(into, monkeypatch):
    """An imported set in which `clipping` needs a package of which `into/wheels` has only the source."""
    pset = shutil.copytree(PROBLEM.parent, into / "pset")
    script = pset / "clipping" / "paper2code_test.py"
    script.write_text(script.read_text() + "import unbuilt\n")
    (into / "wheels").mkdir()
    tarfile.open(into / "wheels" / "unbuilt-1.0.tar.gz", "w:gz").close()
    for name, value in {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": into / "wheels",
        "GRAPHGEN_CACHE": into / "cache",
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    return graphgen.import_graph("researchcodebench", pset, into / "both").path
