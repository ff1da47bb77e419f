"""Put a result that matches to the best test that the graph allows. Each kind of evidence is one object."""

from graphgen.executor.evidence.agreement import agree
from graphgen.executor.evidence.control import CONTROL
from graphgen.executor.evidence.kind import EvidenceKind, Reading
from graphgen.executor.evidence.knockout import KNOCKOUT
from graphgen.executor.evidence.variant import VARIANT, sample
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Result
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Evidence, TaskResult

RERUN = EvidenceKind(
    "rerun", False, "It came from a clean rerun, and that is all that is known. Weak.", lambda *_: True
)
IN_PROCESS = EvidenceKind("in-process", False, "Checked inside the submission's own process. Weak.")

MARGIN = EvidenceKind(
    "margin",
    False,
    "It matches the reference on fresh settings, but so did a guess or a wrong method in the graph's audit. Weak.",
)

EVIDENCE: dict[Evidence, EvidenceKind] = {
    kind.name: kind for kind in (VARIANT, MARGIN, CONTROL, KNOCKOUT, RERUN, IN_PROCESS)
}
"""The best comes first."""


def evidence_for(folder: GraphFolder, check: Result) -> EvidenceKind:
    return next(kind for kind in EVIDENCE.values() if kind.fits(folder, check))


def is_weak(evidence: Evidence | None) -> bool:
    """A contract on returned values has no evidence, and needs none."""
    return evidence is not None and not EVIDENCE[evidence].confirmed


def margin_of(folder: GraphFolder) -> set[str]:
    """The results that an impostor or a guess passed, in this graph's audit or in that of a graph that lent them."""
    gates = folder.audit.gates.values() if folder.audit else ()
    return {task for gate in gates for task in gate.facts.get("margin", ())}


def as_audited(folder: GraphFolder, task: str, result: TaskResult) -> TaskResult:
    """Variants confirm a result only if they also told the reference from the impostors and guessers of its audit."""
    weak = result.evidence == VARIANT.name and task in margin_of(folder)
    return result.model_copy(update={"evidence": MARGIN.name}) if weak else result


def earn(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    """`passed` or `unearned`, with the evidence."""
    kind = evidence_for(grading.folder, check)
    result = kind.test(grading, check, readings)
    if check.agree and result.status == "passed" and not grading.options.shown_only:
        variants = [variant.setting for _, variant in sample(grading, check, readings)] if kind is VARIANT else []
        agreed = agree(grading, check, [reading.setting for reading in readings], variants)
        result = agreed.model_copy(update={"facts": result.facts | agreed.facts})
    for weaker in (CONTROL, KNOCKOUT) if grading.options.always_knockout else ():
        untried = weaker is not kind and result.status == "passed" and weaker.fits(grading.folder, check)
        if untried and (also := weaker.test(grading, check, readings)).status != "passed":
            kind, result = weaker, also
    return result.model_copy(update={"evidence": kind.name})
