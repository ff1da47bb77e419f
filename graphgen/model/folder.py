"""A graph as it lies on disk."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.model.digest import digest_files, list_files
from graphgen.model.findings import Fidelity, Report
from graphgen.model.graph import Graph
from graphgen.model.ledger import Claim, Ledger
from graphgen.model.results import Level
from graphgen.model.tree import Tree
from graphgen.model.validation import read_record, validate
from graphgen.model.verdicts import as_supported
from graphgen.model.yaml_file import YamlFile, dump_yaml, read_yaml

MAX_TASKS = 50_000
MAX_LEVELS = 64
PARTS = ("graph.yaml", "claims.yaml", "recipe.yaml", "inputs", "starter", "checks", "reference")
"""All that a graph's digest covers."""


@dataclass(frozen=True)
class GraphFolder:
    path: Path
    graph: Graph
    ledger: Ledger
    graph_file: YamlFile
    ledger_file: YamlFile
    fidelity: Fidelity | None = None
    """As the gates found it when the graph was opened to give a score."""
    level: Level = "guided"
    """That of `graph`, which at `open` holds only the results."""
    unvouched: str | None = None
    """Why its scores are drafts though it has an audit, if they are."""

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.graph)

    @cached_property
    def claims(self) -> dict[str, Claim]:
        """The ledger's claims by id, as amended."""
        return self.ledger.amended()

    @cached_property
    def digest(self) -> str:
        return self.digest_of(PARTS)

    @property
    def reference(self) -> Path | None:
        return self.path / "reference" if (self.path / "reference").is_dir() else None

    def overlays(self, kind: Literal["rewrites", "impostors"]) -> dict[str, Path]:
        """Folders of files to lay over the reference, by name: honest variations of it, or wrong and cheap methods."""
        folders = sorted((self.path / "checks" / kind).glob("*/"))
        return {path.name: path for path in folders if not path.name.startswith((".", "__"))}

    @cached_property
    def audit(self) -> Report | None:
        """The report beside it, if that is about the graph as it stands."""
        report = self.report()
        return report if report and report.digest == self.digest else None

    def reference_runs(self, experiment: str) -> bool:
        """Whether the reference has this experiment. A composed graph's may hold only the borrowed parts."""
        stated = self.graph.experiments[experiment]
        if self.reference is None or stated.call is None:
            return self.reference is not None and bool(stated.vary)
        return self.reference_has(stated.call)

    def reference_has(self, symbol: str) -> bool:
        """Whether the reference has the module of this symbol."""
        module = self.path.joinpath("reference", *symbol.partition(":")[0].split("."))
        return module.with_suffix(".py").is_file() or (module / "__init__.py").is_file()

    def report(self) -> Report | None:
        """The audit that it was published with. The graph has changed since if the digests differ."""
        file = self.path / "audit.json"
        if not file.is_file():
            return None
        report = as_supported(read_record(file, Report))
        grounded = report.gates["grounding"].facts.get("ledger") if "grounding" in report.gates else None
        if grounded and grounded != self.digest_of(["claims.yaml"]) and report.digest == self.digest:
            # The digest was written into the audit of another ledger.
            return report.model_copy(update={"digest": ""})
        return report

    def digest_of(self, parts: Iterable[str]) -> str:
        return digest_files(self.path, list_files(self.path, parts))

    def copy(self, parts: Iterable[str], into: Path) -> None:
        for name in list_files(self.path, parts):
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.path / name, into / name)
            if (self.path / name).stat().st_mode & 0o100:
                (into / name).chmod(0o755)


def load_graph(path: Path) -> GraphFolder:
    """Read a graph's folder. It fits the schema, or SchemaError is raised; `faults.require_sound` checks the rest."""
    path = path.parent if path.name == "graph.yaml" else path
    if not (path / "graph.yaml").is_file():
        raise GraphgenError("there is no graph.yaml here", where=str(path), fix="Name a graph's folder.")
    list_files(path, ("graph.yaml", "claims.yaml"))
    graph_file = read_yaml(path / "graph.yaml")
    _check_size(graph_file)
    claims = path / "claims.yaml"
    ledger_file = read_yaml(claims) if claims.exists() else YamlFile(str(claims), {"format": 1})
    return GraphFolder(path, validate(graph_file, Graph), validate(ledger_file, Ledger), graph_file, ledger_file)


def save_graph(path: Path, graph: Graph, ledger: Ledger) -> None:
    write_file(path / "graph.yaml", dump_yaml(graph.plain()))
    write_file(path / "claims.yaml", dump_yaml(ledger.plain()))


def _check_size(file: YamlFile) -> None:
    level, count = [file.data], 0
    for _ in range(MAX_LEVELS + 1):
        lists = (task[key] for task in level if isinstance(task, dict) for key in task if str(key).lower() == "tasks")
        level = [task for tasks in lists if isinstance(tasks, list) for task in tasks]
        count += len(level)
        if count > MAX_TASKS:
            raise GraphgenError(f"over the limit of {MAX_TASKS:,} tasks", where=file.name, fix="Split the graph.")
    if level:
        raise GraphgenError(f"over the limit of {MAX_LEVELS} levels", where=file.name, fix="Flatten the tree.")
