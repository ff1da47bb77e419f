import shutil

import pytest

from graphgen.model.findings import Report
from graphgen.model.folder import load_graph
from tests.executor.building import EXAMPLES
from tests.reports import PASSED_GATES


def shelve(library, example, name=None, edit=lambda folder: None):
    """Put a fixture in a library as if it had passed the gates, which are tested elsewhere."""
    folder = shutil.copytree(EXAMPLES / example, library / (name or example), dirs_exist_ok=True)
    file = folder / "graph.yaml"
    file.write_text(file.read_text().replace(f"id: {example}", f"id: {folder.name}"))
    edit(folder)
    report = Report(
        format=1,
        graph=folder.name,
        digest=load_graph(folder).digest,
        verdict="verified",
        policy="test",
        gates=PASSED_GATES,
    )
    (folder / "audit.json").write_text(report.model_dump_json())


@pytest.fixture
def library(tmp_path):
    for example in ("heavy-ball", "line-fit"):
        shelve(tmp_path / "library", example)
    return tmp_path / "library"
