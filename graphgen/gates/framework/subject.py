"""What a gate is given, and what it gives back. A gate points at a key path; the framework finds the line."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from graphgen.executor.once import Once
from graphgen.gates.framework.policy import Policy
from graphgen.model.contracts import Contract, Result
from graphgen.model.findings import KeyPath
from graphgen.model.folder import GraphFolder
from graphgen.model.ledger import Claim
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.reading import Paper

Published = Callable[[str], Iterable[Path]]
"""The folders of every published version of a graph, given its id."""


@dataclass(frozen=True)
class Spot:
    """A key of graph.yaml or claims.yaml, or a line of another file in the graph's folder."""

    keys: KeyPath = ()
    file: str = "graph.yaml"
    line: int | None = None
    column: int = 1


@dataclass(frozen=True)
class Fault:
    message: str
    fix: str
    spot: Spot = Spot()
    tasks: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    related: tuple[Spot, ...] = ()
    severity: Literal["error", "warning"] = "error"


@dataclass(frozen=True)
class GateOutcome:
    faults: Sequence[Fault] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    note: str | None = None
    unfinished: Literal["skipped", "error"] | None = None
    """Set when the gate could not decide. The note says why."""


@dataclass(frozen=True)
class Subject:
    folder: GraphFolder
    policy: Policy
    paper: "Paper | None" = None
    published: Published = lambda _: ()
    sandbox: str | None = None
    progress: Callable[[str], None] = lambda _: None
    cleanup: ExitStack | None = None
    """Ends with the audit. With it, the gates share their sandboxes."""
    once: Once = field(default_factory=Once, init=False, compare=False)
    """For what several contracts need worked out from the whole graph."""

    @cached_property
    def leaves(self) -> list[Node]:
        """Those that count towards the score."""
        return [leaf for leaf in self.folder.tree.leaves if leaf.scored]

    @cached_property
    def checked(self) -> list[tuple[Node, Contract]]:
        """Each of those that has a contract, with its contract."""
        return [(leaf, leaf.task.check) for leaf in self.leaves if leaf.task.check]

    @cached_property
    def results(self) -> list[tuple[Node, Result]]:
        return [(leaf, check) for leaf, check in self.checked if isinstance(check, Result)]

    @cached_property
    def extracted(self) -> dict[str, Claim]:
        """The ledger's claims before any amendment."""
        return {claim.id: claim for claim in self.folder.ledger.claims}

    def line(self, node: Node) -> int:
        return self.folder.graph_file.locate(node.path).line


def error(node: Node, keys: KeyPath, message: str, fix: str, claims: Iterable[str] = ()) -> Fault:
    return Fault(message, fix, Spot((*node.path, *keys)), (node.id,), tuple(claims))


def warning(node: Node, keys: KeyPath, message: str, fix: str, claims: Iterable[str] = ()) -> Fault:
    return Fault(message, fix, Spot((*node.path, *keys)), (node.id,), tuple(claims), severity="warning")


def listed(names: Iterable[str], most: int = 4) -> str:
    quoted = [f'"{name}"' for name in names]
    if len(quoted) > most:
        return f"{', '.join(quoted[:most])} and {len(quoted) - most} more"
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def over(share: float, limit: float) -> bool:
    """Sums of weights differ in their last bits with the order of siblings, which must change no verdict."""
    return share > limit + 1e-9


def rounded(share: float) -> float:
    return round(share, 6)
