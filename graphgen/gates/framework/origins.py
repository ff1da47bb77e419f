"""Which gates apply to a graph of each origin.

`origin` is the author's word, so it excuses nothing by itself. A row applies only if the graph really has the form that
makes a gate beside the point. One that fits no row is held to every gate, as a paper's graph is.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from graphgen.gates.claims import borrowing
from graphgen.gates.framework.subject import GateOutcome, Subject
from graphgen.gates.static import coding_problem
from graphgen.gates.table import GATES


@dataclass(frozen=True)
class Origin:
    stated: str
    """The graph's own `origin`."""
    fits: Callable[[Subject], bool]
    exempt: Mapping[str, str] = field(default_factory=dict)
    """The gates that do not apply, each with the reason."""
    instead: Mapping[str, Callable[[Subject], GateOutcome]] = field(default_factory=dict)
    """Gates that take another form. Something here must show that the graph is what it says, or leave it incomplete."""


def _is_rubric(subject: Subject) -> bool:
    return not subject.folder.claims and not subject.checked


def _cannot_run(subject: Subject) -> GateOutcome:
    return GateOutcome(note="no task has a contract: the rubric can be audited, but not run", unfinished="skipped")


def _is_open_question(subject: Subject) -> bool:
    return borrowing.is_borrowed(subject) and any(check.is_open(subject.folder) for _, check in subject.results)


_NO_PAPER = dict.fromkeys(("claim-coverage", "category-balance"), "a composed graph replicates no paper")
_DYNAMIC = [name for name, gate in GATES.items() if gate.stage == "dynamic"]

PAPER = Origin("paper", lambda _: True)
ORIGINS = [
    Origin(
        "imported",
        _is_rubric,
        dict.fromkeys(("claim-coverage", "grounding"), "an imported rubric has no ledger")
        | dict.fromkeys(("tolerance", "leakage", "free-credit"), "an imported rubric has no contracts"),
        {"contracts": _cannot_run},
    ),
    Origin(
        "imported",
        coding_problem.is_problem,
        dict.fromkeys(("claim-coverage", "grounding"), "an imported coding problem has no ledger")
        | {"mutation": "the tests are the benchmark's own; they share a process with the code, which is weak evidence"},
        {"category-balance": coding_problem.weights},
    ),
    Origin(
        "composed",
        _is_open_question,
        _NO_PAPER
        | dict.fromkeys(_DYNAMIC, "no reference answers its question, so it can be accepted but not verified"),
        {"grounding": borrowing.check},
    ),
    Origin("composed", borrowing.is_borrowed, _NO_PAPER, {"grounding": borrowing.check}),
]


def origin_of(subject: Subject) -> Origin:
    return next((row for row in ORIGINS if row.stated == subject.folder.graph.origin and row.fits(subject)), PAPER)
