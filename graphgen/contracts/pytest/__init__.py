"""`pytest`: the graph's own tests pass."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal, Self

from pydantic import Field

from graphgen.contracts.exists import Exists
from graphgen.contracts.pytest import audit, relay
from graphgen.executor.grading import Grading
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.gates.padding.overlap import Overlap
from graphgen.gates.static.solver_text import Given
from graphgen.model.base import RelativePath, Symbols
from graphgen.model.contracts import Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node


class Pytest(Contract):
    """The graph's own tests pass. They reach the submission through the `submission` fixture."""

    categories = ("data", "method", "analysis")
    covers = ("equation", "algorithm", "example")
    proves = "behaviour"
    public = ("symbols",)
    packages = ("pytest",)
    kind: Literal["pytest"]
    tests: RelativePath
    """`checks/test_file.py`, or `checks/test_file.py::test_name`."""
    symbols: Symbols = Field(min_length=1)
    """All that the tests may ask the submission for. The pack lists them."""

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return relay.grade(grading, self, log)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        yield f"Define {', '.join(map(code, self.symbols))}. Unseen tests use them as described."

    def shown(self, folder: GraphFolder) -> Contract:
        return Exists(kind="exists", symbol=self.symbols[0])

    def signatures(self, folder: GraphFolder) -> list[str]:
        return list(self.symbols)

    def tested(self, folder: GraphFolder) -> list[str]:
        return list(self.symbols)

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return audit.vacuities(subject, leaf, self)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def identity(self) -> Any:
        return self.tests

    def work(self, leaf: Node) -> Hashable:
        return frozenset(self.symbols), frozenset(leaf.task.claims)

    @classmethod
    def overlaps(cls, subject: Subject, checks: dict[Node, Self]) -> Iterable[Overlap]:
        return audit.overlaps(subject, list(checks.items()))

    def shortcuts(self, subject: Subject, base: Grading, leaf: Node, given: Given) -> Iterable[Fault]:
        return audit.blind_tests(base, leaf, self)

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"tests": renaming.check_file(self.tests), "symbols": list(map(renaming.name, self.symbols))}
