"""Lay out all that an author is given."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from graphgen.agents.paper_files import write_paper
from graphgen.agents.relay import CALL
from graphgen.errors import GraphgenError
from graphgen.executor.snapshot import clear_place
from graphgen.files import new_folder, write_file
from graphgen.generator.drafter.source import copy_code
from graphgen.generator.intake import renewed_ledger
from graphgen.generator.repository.files import NO_LICENCE, Repository
from graphgen.generator.state import Order, read_order, record_of, write_order
from graphgen.model.graph import Graph
from graphgen.model.ledger import Ledger
from graphgen.model.yaml_file import MAX_BYTES, dump_yaml, read_yaml
from graphgen.reading import Paper, read_paper
from graphgen.sandbox import read_file, remove_tree

EXAMPLE = Path(__file__).with_name("example")

_ROWS = {
    "paper.md": "the paper as text, with its tables, and positions in comments",
    "original/": "the paper as it came",
    "pages/": "each page as a picture. **Look at them for equations and tables**, which text garbles",
    "notes.txt": "what the reader dropped or guessed",
}


def open_workspace(
    workspace: Path, order: Order, paper: Paper, draft: Callable[[Path], object], code: Path | None = None
) -> bool:
    """Make the workspace, or bring one that is there up to date, and say whether it is new.

    `draft` fills graph/, and `code` is the authors' repository.
    """
    before = read_order(workspace) if workspace.exists() and any(workspace.iterdir()) else None
    if before and before.sha256 != order.sha256:
        fix = "Name that paper, or choose another workspace."
        raise GraphgenError(f"this workspace is for another paper: {before.paper}", where=str(workspace), fix=fix)
    if before:
        _renew(workspace, paper)
        write_order(workspace, order.model_copy(update={"repository": before.repository}))
        return False
    with new_folder(workspace) as folder:
        (folder / "graph").mkdir()
        draft(folder / "graph")
        write_paper(paper, folder / "paper")
        write_example(folder / "example")
        if code and code.is_dir():
            copy_code(code, folder / "repository")
            order = order.model_copy(update={"repository": order.repository or _facts(code, folder)})
        for name, model in (("graph", Graph), ("claims", Ledger)):
            write_file(folder / "schemas" / f"{name}.json", json.dumps(model.model_json_schema(), indent=1))
        for stale in ("rounds.json", "conversation.jsonl", "trajectory.json", "best", "parts"):
            remove_tree(record_of(workspace) / stale)
        write_order(workspace, order)
    _make_read_only(workspace / "repository")
    return True


def _facts(code: Path, workspace: Path) -> dict[str, Any]:
    """Those of the draft, which may say more."""
    provenance = read_yaml(workspace / "graph" / "graph.yaml").data.get("provenance", {})
    return dict(provenance.get("repository") or Repository(workspace / "repository", code).facts())


def _make_read_only(folder: Path) -> None:
    for root, _, names in os.walk(folder):
        for name in names:
            Path(root, name).chmod(0o444)


def write_example(into: Path) -> None:
    shutil.copytree(EXAMPLE, into, ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copyfile)
    for paper in into.rglob("paper.md"):
        write_file(paper.parent / "graph" / "claims.yaml", dump_yaml(read_paper(paper).ledger.plain()))


def _renew(workspace: Path, paper: Paper) -> None:
    # A ledger that cannot be read is left for the author, who is told on handing in.
    with suppress(OSError, GraphgenError):
        if text := renewed_ledger(read_file(workspace, "graph/claims.yaml", MAX_BYTES), "claims.yaml", paper.ledger):
            put(workspace, "graph/claims.yaml", text)


def write_brief(workspace: Path, order: Order, paper: Paper, *, handing_in: str, boxed: bool, scope: str = "") -> str:
    """Write the brief and the `check` command, and return the brief."""
    rows = [f"| `paper/{name}` | {what} |" for name, what in _ROWS.items() if (workspace / "paper" / name).exists()]
    if order.repository:
        rows.append("| `repository/` | the authors' code, read-only |")
        licence = "not stated" if order.repository["licence"] == NO_LICENCE else str(order.repository["licence"])
        part = _filled(Path(__file__).with_name("brief_repository.md").read_text("utf-8"), {"licence": licence})
        scope = f"{scope}\n\n{part}".strip()
    blanks = {
        "handing_in": handing_in,
        "scope": f"\n{scope}\n" if scope else "",
        "paper_rows": "\n".join(rows),
        "claims": str(len(paper.ledger.claims)),
        "id": order.graph,
    }
    brief = _filled(Path(__file__).with_name("brief.md").read_text("utf-8"), blanks)
    put(workspace, "BRIEF.md", brief)
    # With -P, no file of the author's can stand in for a module.
    direct = f'exec {shlex.quote(sys.executable)} -P -m graphgen.cli.desk "$(dirname "$0")" "$@"'
    put(workspace, "check", f"#!/bin/sh\n{CALL if boxed else direct}\n", runnable=True)
    return brief


def _filled(template: str, blanks: Mapping[str, str]) -> str:
    return re.sub(r"<<(\w+)>>", lambda found: blanks[found[1]], template)


def put(workspace: Path, name: str, text: str, *, runnable: bool = False) -> None:
    """Write into a workspace in which no box is running, whatever links the author has left in the way."""
    file = clear_place(workspace, name, remove_tree)
    write_file(file, text)
    if runnable:
        file.chmod(0o755)
