"""`function`: returned values on shown, hidden and drawn arguments."""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal, Self

from pydantic import Field

from graphgen.contracts.exists import Exists
from graphgen.contracts.function import audit, calls, padding, probes, shortcuts
from graphgen.executor.grading import Grading
from graphgen.executor.spelling import arguments_of, block, code, drawn, literal, shape_of, within
from graphgen.executor.values import mismatch
from graphgen.gates.framework.policy import MutationPolicy
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.gates.padding.overlap import Overlap
from graphgen.gates.static.solver_text import Given
from graphgen.model.base import Symbol
from graphgen.model.contracts import Case, Contract, Renamer
from graphgen.model.draws import Draws
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Tolerance
from graphgen.model.tree import Node


class Function(Contract):
    """A function returns the right values."""

    categories = ("data", "method", "analysis")
    covers = ("equation", "algorithm", "example")
    proves = "behaviour"
    public = ("call", "examples", "draws", "tolerance")
    substance = ("tolerance", "draws")
    kind: Literal["function"]
    call: Symbol
    """`module:function`, in the submission."""
    examples: tuple[Case, ...] = ()
    """Shown to the solver."""
    cases: tuple[Case, ...] = ()
    """Hidden from the solver."""
    draw: Draws | None = None
    """Arguments drawn anew in each run. The reference gives the answers."""
    draws: int = Field(default=5, ge=1, le=1000)
    """How many inputs are drawn in each run."""
    tolerance: Tolerance | None = None
    """A name here is a key of the returned dict."""

    @property
    def parameters(self) -> list[str]:
        named = [case.args for case in self.worked() if isinstance(case.args, dict)]
        drawn_names = self.draw if isinstance(self.draw, dict) else ()
        return list(dict.fromkeys(name for args in (*named, drawn_names) for name in args))

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return calls.grade(grading, self, log)

    def longest(self, folder: GraphFolder) -> float:
        return (2 * self.draws + 1 + len(self.worked())) * (self.seconds or folder.graph.environment.limits.seconds)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        names = self.parameters
        signature = code(f"{self.call}({', '.join(names)})") + ", called by keyword" if names else code(self.call)
        yield f"Define {signature}. Numbers must be right {within(self.tolerance)}."
        if self.examples:
            yield block("\n".join(_example(self.call, case) for case in self.examples))
        elif self.cases:
            yield f"It returns {shape_of(self.cases[0].expect)}."
        if isinstance(self.draw, dict) and any(draw.shape for draw in self.draw.values()):
            yield f"Unseen cases pass {drawn(self.draw)}."

    def shown(self, folder: GraphFolder) -> Contract:
        if not self.examples:
            return Exists(kind="exists", symbol=self.call, parameters=tuple(self.parameters))
        return self.only("call", "examples", "tolerance")

    def shown_text(self) -> dict[str, Any]:
        return {"examples": [[case.args, case.expect] for case in self.examples]}

    def signatures(self, folder: GraphFolder) -> list[str]:
        return [f"{self.call}({', '.join(self.parameters)})"]

    def tested(self, folder: GraphFolder) -> list[str]:
        return [self.call]

    def worked(self) -> list[Case]:
        return [*self.examples, *self.cases]

    def has_answers(self, symbol: str) -> bool:
        return symbol == self.call

    def accepts(self, got: Any, want: Any) -> bool:
        return mismatch(got, want, self.tolerance) is None

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return audit.vacuities(subject, leaf, self)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return audit.wide_bands(subject, leaf, self)

    def leaks(self, leaf: Node, given: Given) -> Iterable[Fault]:
        return audit.hidden_answers(leaf, self, given)

    def work(self, leaf: Node) -> Hashable:
        return self.call, padding.options(self)

    @classmethod
    def overlaps(cls, subject: Subject, checks: dict[Node, Self]) -> Iterable[Overlap]:
        return padding.overlaps(subject, checks)

    def recite(self, base: Grading, leaf: Node) -> TaskResult:
        return shortcuts.recite(base, leaf, self)

    def shortcuts(self, subject: Subject, base: Grading, leaf: Node, given: Given) -> Iterable[Fault]:
        return shortcuts.faults(subject, base, leaf, self, given)

    def probe(self, base: Grading, mutant: Grading, *, far: bool, policy: MutationPolicy) -> str:
        return probes.difference(base, mutant, self, far, policy)

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"call": renaming.name(self.call), "draw": renaming.draws(self.draw)}

    def substantial(self) -> Any:
        spelt = [re.sub(r"inputs/(\w+/)*", "inputs/", case.model_dump_json()) for case in self.worked()]
        return super().substantial(), self.draw is None, spelt


def _example(symbol: str, case: Case) -> str:
    args = arguments_of(case.args) if isinstance(case.args, dict) else ", ".join(map(literal, case.args))
    return f"{symbol.partition(':')[2]}({args})\n  -> {literal(case.expect)}"
