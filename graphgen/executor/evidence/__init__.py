"""Put a result that matches to the best test that the graph allows. Each kind of evidence is one object."""

from graphgen.executor.evidence.kind import EvidenceKind, Reading
from graphgen.executor.evidence.knockout import KNOCKOUT
from graphgen.executor.evidence.variant import VARIANT
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Result
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Evidence, TaskResult

RERUN = EvidenceKind(
    "rerun", False, "It came from a clean rerun, and that is all that is known. Weak.", lambda *_: True
)
IN_PROCESS = EvidenceKind("in-process", False, "Checked inside the submission's own process. Weak.")

EVIDENCE: dict[Evidence, EvidenceKind] = {kind.name: kind for kind in (VARIANT, KNOCKOUT, RERUN, IN_PROCESS)}
"""The best comes first."""


def evidence_for(folder: GraphFolder, check: Result) -> EvidenceKind:
    return next(kind for kind in EVIDENCE.values() if kind.fits(folder, check))


def is_weak(evidence: Evidence | None) -> bool:
    """A contract on returned values has no evidence, and needs none."""
    return evidence is not None and not EVIDENCE[evidence].confirmed


def earn(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    """`passed` or `unearned`, with the evidence."""
    kind = evidence_for(grading.folder, check)
    result = kind.test(grading, check, readings)
    also = grading.options.always_knockout and kind is not KNOCKOUT and KNOCKOUT.fits(grading.folder, check)
    if also and result.status == "passed" and (knocked := KNOCKOUT.test(grading, check, readings)).status != "passed":
        kind, result = KNOCKOUT, knocked
    return result.model_copy(update={"evidence": kind.name})
