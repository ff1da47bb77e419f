"""An experiment's numbers, worked out once for each program and setting however many tasks read them."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from math import fsum, isfinite
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor import scoring
from graphgen.executor.experiment_calls import Caller
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.program import Program
from graphgen.executor.seeds import derive, digest_of
from graphgen.executor.settings import Setting, inputs_at
from graphgen.executor.values import named_numbers, to_wire
from graphgen.model.contracts import Result
from graphgen.model.experiments import chain

Numbers = dict[str, float]


@dataclass(frozen=True)
class ExperimentRun:
    samples: list[Numbers]
    """One for each repeat."""
    seconds: float = 0
    log: str = ""
    outputs: list[dict[str, Any]] = field(default_factory=list)
    """For each repeat, the per-example outputs that some result must agree on, as wire data."""
    outline: Any = None
    """The shapes of what was returned, if a scorer reads it."""
    digest: str = ""
    """Of all that was returned."""
    returned: list[Any] = field(default_factory=list)
    """Wire data, kept only of the reference's predictions at a stated setting, which an audit tries on variants."""

    @property
    def numbers(self) -> Numbers:
        """The mean of each number that every repeat gave."""
        names = [name for name in self.samples[0] if all(name in sample for sample in self.samples)]
        return {name: _mean([sample[name] for sample in self.samples]) for name in names}


@dataclass(frozen=True, kw_only=True)
class StandInGrading(Grading):
    """Lets an audit grade a guess just as a submission would be graded, with no program behind it."""

    stand_in: Callable[[Setting], ExperimentRun]
    """Answers in place of the submission's experiment."""


def _mean(values: list[float]) -> float:
    return fsum(value / len(values) for value in values) if all(map(isfinite, values)) else sum(values)


def run_submission(
    grading: Grading, name: str, setting: Setting, seconds: float | None = None, knockout: str | None = None
) -> ExperimentRun:
    """Raises the submission's Failure."""
    if isinstance(grading, StandInGrading) and not knockout:
        return grading.stand_in(setting)
    limit = _limits(grading.allowed, grading, setting, seconds)
    caller = _caller(grading, grading.submission, name, setting, limit, derive(grading.seed, "globals"), knockout)

    def outline() -> Any:
        """The paper's own setting is too dear to run the reference at."""
        if setting.full or not (grading.reference and grading.folder.reference_runs(name)):
            return None
        try:
            return run_reference(grading, name, setting, None if knockout else seconds).outline
        except Failure as failure:
            raise GraderError(failure.explained(f'in "{name}", the reference'), fix=failure.detail) from None

    key = digest_of("submission", name, _question(caller, name), limit(name))
    return grading.once.get(key, lambda: _run(caller, name, outline))


def run_reference(
    grading: Grading, name: str, setting: Setting, seconds: float | None = None, impostor: str | None = None
) -> ExperimentRun:
    """Raises the reference's Failure, or that of the impostor that is laid over it."""
    program = grading.reference if impostor is None else grading.overlay("impostors", impostor)
    assert program is not None
    limit = _limits(grading.seconds, grading, setting, seconds)
    caller = _caller(grading, program, name, setting, limit, 0)
    overlay = impostor and grading.once.get(
        ("digest", impostor), lambda: grading.folder.digest_of([f"checks/impostors/{impostor}"])
    )
    question = ["experiment", overlay, _question(caller, name)]

    def outline() -> Any:
        return impostor and run_reference(grading, name, setting, seconds).outline

    def work() -> dict[str, Any]:
        return asdict(replace(_run(caller, name, outline), seconds=0, log=""))

    def answer() -> ExperimentRun:
        experiments = grading.folder.graph.experiments
        reseeded = setting.variant is not None or any(experiments[each].repeats for each in chain(experiments, name))
        answers = grading.answers if reseeded else grading.lasting_answers
        return ExperimentRun(**answers.get(question, work, dear=True))

    return grading.once.get(digest_of(question, limit(name)), answer)


def run_returning(grading: Grading, name: str, setting: Setting, returned: list[Any], outline: Any) -> ExperimentRun:
    """The run of a submission that returned this wire data, one piece for each repeat. Raises its Failure."""
    caller = _caller(grading, grading.submission, name, setting, lambda _: 0, 0)
    return _read(caller, name, returned, lambda: outline)


def _limits(
    first: Callable[..., float], grading: Grading, setting: Setting, seconds: float | None
) -> Callable[[str], float]:
    def limit(name: str) -> float:
        experiment = grading.folder.graph.experiments[name]
        return first(experiment.full.seconds if setting.full and experiment.full else None, seconds, experiment.seconds)

    return limit


def _caller(
    grading: Grading,
    program: Program,
    name: str,
    setting: Setting,
    limit: Callable[[str], float],
    seed: int,
    knockout: str | None = None,
) -> Caller:
    if (inputs := inputs_at(grading, name, setting)) is None:
        raise GraderError(f'the generator of "{name}" passed over a variant that it had drawn before')
    return Caller(grading, program, setting, inputs, limit, seed, knockout)


def _question(caller: Caller, name: str) -> list[Any]:
    scorer = caller.grading.folder.graph.experiments[name].scorer
    scored = [scorer, to_wire(dict(caller.setting.point)), digest_of(caller.inputs.arguments[name])] if scorer else []
    return [caller.key(name), _agreed(caller.grading, name), *scored]


def _agreed(grading: Grading, name: str) -> list[str]:
    def names() -> list[str]:
        results = (check for check in grading.folder.tree.checks if isinstance(check, Result))
        return sorted({check.agree for check in results if check.agree and check.experiment == name})

    return grading.once.get(("agreed", name), names)


def _run(caller: Caller, name: str, expected: Callable[[], Any]) -> ExperimentRun:
    """`expected` gives the outline that a scorer's input must have."""
    log, started = list[str](), time.monotonic()
    experiment = caller.grading.folder.graph.experiments[name]
    try:
        returned = [call.returned for call in caller.run(name, log)]
    except Failure as failure:
        if experiment.call and any(log):
            raise failure.with_detail("".join(log) + failure.detail) from None
        raise
    seconds = time.monotonic() - started
    run = replace(_read(caller, name, returned, expected), seconds=seconds, log="".join(log))
    stated = caller.setting.variant is None and not caller.setting.changes
    kept = experiment.scorer and stated and caller.program is caller.grading.reference
    return replace(run, returned=returned) if kept else run


def _read(caller: Caller, name: str, returned: list[Any], expected: Callable[[], Any]) -> ExperimentRun:
    grading, outline = caller.grading, None
    experiment = grading.folder.graph.experiments[name]
    if experiment.scorer:
        whole = to_wire(dict(caller.setting.point)) | caller.inputs.arguments[name]
        settings = [whole | passed for passed in caller.calls(name)]
        samples = scoring.score(grading, experiment.scorer, returned, settings, expected())
        outline = scoring.outline_of(returned)
    else:
        samples = list(map(named_numbers, returned))
    outputs = [{key: scoring.output(each, key) for key in _agreed(grading, name)} for each in returned]
    return ExperimentRun(samples, outputs=outputs, outline=outline, digest=digest_of(returned))
