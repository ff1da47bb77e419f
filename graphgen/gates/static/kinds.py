"""How the gates treat each kind of contract. A new kind needs one line here, or `contracts` rejects it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from graphgen.gates.dynamic import snippets
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.gates.static import vacuous_tests
from graphgen.model.contracts import Result
from graphgen.model.experiments import variant_count
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Evidence
from graphgen.model.tree import Node

Proof = Literal["form", "behaviour", "result"]


@dataclass(frozen=True)
class Kind:
    proves: Proof
    """`form` is shown whole to the solver, so a reciter is taken to pass it. `behaviour` can stand under a result."""
    symbols: Callable[[Any], Iterable[str]] = lambda _: ()
    """The reference's code that it tests, for `leakage` to look for and `mutation` to spoil."""
    faults: Callable[[Subject, Node, Any], Iterable[Fault]] = lambda *_: ()
    """The ways in which it could never fail, or never pass."""


KINDS: dict[str, Kind] = {
    "command": Kind("form", faults=vacuous_tests.command),
    "exists": Kind("form", faults=vacuous_tests.exists),
    "artifact": Kind("form", faults=vacuous_tests.artifact),
    "function": Kind("behaviour", lambda check: [check.call], vacuous_tests.function),
    "pytest": Kind("behaviour", lambda check: check.symbols, vacuous_tests.tests),
    "snippet": Kind("behaviour", faults=snippets.faults),
    "metric": Kind("result", faults=vacuous_tests.metric),
    "comparison": Kind("result", faults=vacuous_tests.comparison),
    "finding": Kind("result"),
    "hypothesis": Kind("result"),
}


def proves(leaf: Node) -> Proof | None:
    check = leaf.task.check
    return KINDS[check.kind].proves if check and check.kind in KINDS else None


def symbols_of(folder: GraphFolder, check: Any) -> list[str]:
    if isinstance(check, Result):
        call = folder.graph.experiments[check.experiment].call
        return [call] if call else []
    return list(KINDS[check.kind].symbols(check)) if check.kind in KINDS else []


def evidence_of(folder: GraphFolder, check: Result) -> Evidence:
    """The best test that the graph allows for a result."""
    experiment = folder.graph.experiments[check.experiment]
    if folder.reference and variant_count(check, experiment):
        return "variant"
    return "knockout" if check.uses and experiment.call else "rerun"
