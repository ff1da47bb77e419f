"""What a workspace is for. It is kept beside the workspace, where the author's box cannot reach."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.model.base import Record
from graphgen.model.validation import read_record


class Order(Record):
    format: Literal[1]
    paper: str
    sha256: str | None
    graph: str
    """The graph's id."""
    policy: str | None = None
    sandbox: str | None = None
    scope: tuple[str, ...] | None = None
    """For one part of a large paper: the tables, figures and algorithms that it answers for."""
    repository: dict[str, Any] | None = None
    """The name and the licence of the authors' code, for the graph's `provenance`."""


def record_of(workspace: Path) -> Path:
    workspace = workspace.resolve()
    return workspace.with_name(f"{workspace.name}.record")


def read_order(workspace: Path) -> Order | None:
    file = record_of(workspace) / "order.json"
    return read_record(file, Order) if file.exists() else None


def write_order(workspace: Path, order: Order) -> None:
    write_file(record_of(workspace) / "order.json", order.model_dump_json(indent=1))


@contextmanager
def occupied(workspace: Path) -> Iterator[None]:
    """Keep any other command out of this workspace."""
    record_of(workspace).mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(record_of(workspace) / "lock", timeout=0))
        except Timeout:
            raise GraphgenError("another command is at work here", where=str(workspace), fix="Wait for it.") from None
        stack.callback(_tidy, record_of(workspace))
        yield


def _tidy(record: Path) -> None:
    """A command that was refused leaves nothing behind."""
    if all(entry.name == "lock" for entry in record.iterdir()):
        shutil.rmtree(record, ignore_errors=True)
