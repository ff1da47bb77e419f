"""The next version of an open question, with a submission's new code as its reference."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from graphgen.files import write_file
from graphgen.model.digest import list_files
from graphgen.model.folder import PARTS, GraphFolder, load_graph, save_graph
from graphgen.model.recipe import Recipe
from graphgen.model.validation import read_record
from graphgen.model.yaml_file import dump_yaml

# The sandbox puts the graph's own there.
_NOT_THE_SUBMISSIONS = ("inputs", "data")


def with_reference(folder: GraphFolder, frozen: Path, into: Path, provenance: Mapping[str, Any]) -> GraphFolder:
    """`frozen` is a copy of the submission. The borrowed parts keep their own reference, which was verified."""
    folder.copy(PARTS, into)
    tops = sorted(path.name for path in frozen.iterdir() if path.name not in _NOT_THE_SUBMISSIONS)
    for name in list_files(frozen, tops):
        if not _is_taken(target := into / "reference" / name):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(frozen / name, target)
    stated = {"provenance": folder.graph.provenance | dict(provenance)}
    save_graph(into, folder.graph.model_copy(update=stated), folder.ledger)
    if (file := into / "recipe.yaml").is_file():
        write_file(file, dump_yaml(read_record(file, Recipe).model_copy(update=stated).plain()))
    return load_graph(into)


def _is_taken(target: Path) -> bool:
    """A package would hide a module of the same name."""
    return os.path.lexists(target) or any(
        parent.with_name(f"{parent.name}.py").exists() for parent in target.parents[:-1]
    )
