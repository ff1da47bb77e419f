"""Named sets of graphs. A library lists them in its suites.yaml, and `suite:NAME` stands for one's graphs."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field

from graphgen.errors import GraphgenError
from graphgen.library.search_path import in_library, shelves
from graphgen.model.base import Names, Record
from graphgen.model.validation import did_you_mean, read_record

FILE, PREFIX = "suites.yaml", "suite:"


class Suite(Record):
    details: str | None = None
    graphs: Names = Field(min_length=1)
    """Ids, or `id@digest` to keep to one version."""


class Suites(Record):
    format: Literal[1]
    suites: dict[str, Suite] = Field(default_factory=dict)


def suites(library: str | Path | None = None) -> dict[str, Suite]:
    """By name, in lower case. The nearest library's comes first."""
    files = (shelf / FILE for shelf in reversed(shelves(library)))
    listed = (read_record(file, Suites).suites for file in files if file.is_file())
    return {name.strip().lower(): suite for each in listed for name, suite in each.items()}


def is_suite(name: str | Path) -> bool:
    return str(name).strip().lower().startswith(PREFIX)


def expand(graphs: Iterable[str | Path], library: str | Path | None = None) -> list[str | Path]:
    """These graphs, with each suite's in its place."""
    return list(
        dict.fromkeys(each for name in graphs for each in (_members(name, library) if is_suite(name) else [name]))
    )


def _members(typed: str | Path, library: str | Path | None) -> list[Path]:
    name, known = str(typed).strip().lower().removeprefix(PREFIX).strip(), suites(library)
    if name not in known:
        listed = f"The suites are: {', '.join(known)}." if known else f"A library lists its suites in {FILE}."
        raise GraphgenError(f'there is no suite "{name}"', fix=did_you_mean(name, known) or listed)
    return [in_library(graph, library) for graph in known[name].graphs]
