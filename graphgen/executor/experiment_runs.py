"""An experiment's numbers, worked out once for each program and setting however many tasks read them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from math import fsum, isfinite
from pathlib import Path
from typing import Any

from graphgen.code_digest import code_digest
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
_INSIDE = Path(__file__).parent / "inside"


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


@dataclass(frozen=True, kw_only=True)
class ReusingGrading(Grading):
    """Lets an audit spare the submission a run whose outcome it knows."""

    reused: Callable[[str, Setting, float | None], ExperimentRun | None]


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

    def work() -> ExperimentRun:
        reused = (
            grading.reused(name, setting, seconds) if isinstance(grading, ReusingGrading) and not knockout else None
        )
        run = reused or (_kept if grading.submission.identity else _run)(caller, name, outline)
        if not knockout:
            _seconds(grading, name)[question] = run.seconds
        return run

    question = digest_of(_question(caller, name))
    # An audit lets several programs share what else is worked out once.
    return grading.once.get((grading.submission, name, question, limit(name)), work)


def longest_run(grading: Grading, name: str) -> float:
    """The seconds of the submission's slowest run of an experiment so far, even if that was made earlier and kept."""
    return max(list(_seconds(grading, name).values()), default=0)


def _seconds(grading: Grading, name: str) -> dict[str, float]:
    return grading.once.get(("seconds", grading.submission, name), dict)


def _kept(caller: Caller, name: str, outline: Callable[[], Any]) -> ExperimentRun:
    """A run of the graph's own code, such as a mutant or a rewrite, is made once for all audits."""
    grading = caller.grading
    limits = [caller.seconds(each) for each in chain(grading.folder.graph.experiments, name)]
    question = ["own", caller.program.identity, caller.seed, _question(caller, name), code_digest(package=_INSIDE)]

    def work() -> dict[str, Any]:
        return {"limits": limits, "run": asdict(_run(caller, name, outline))}

    kept = grading.answers.get(question, work)
    if any(now < min(then, kept["run"]["seconds"]) for now, then in zip(limits, kept["limits"], strict=True)):
        kept = grading.answers.get([question, limits], work)
    return ExperimentRun(**kept["run"])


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
        return asdict(replace(_run(caller, name, outline), log=""))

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
    scored = [scorer, to_wire(dict(caller.setting.point)), caller.inputs.digests[name]] if scorer else []
    code = [caller.grading.code.digest([scorer])] if scorer else []
    return [caller.key(name), _agreed(caller.grading, name), *scored, *code]


def _agreed(grading: Grading, name: str) -> list[str]:
    def names() -> list[str]:
        results = (check for check in grading.folder.tree.checks if isinstance(check, Result))
        return sorted({check.agree for check in results if check.agree and check.experiment == name})

    return grading.once.get(("agreed", name), names)


def _run(caller: Caller, name: str, expected: Callable[[], Any]) -> ExperimentRun:
    """`expected` gives the outline that a scorer's input must have."""
    log, experiments = list[str](), caller.grading.folder.graph.experiments
    experiment = experiments[name]
    try:
        calls = caller.run(name, log)
    except Failure as failure:
        if experiment.call and any(log):
            raise failure.with_detail("".join(log) + failure.detail) from None
        raise
    earlier = (caller.run(each, log) for each in chain(experiments, name)[:-1] if experiments[each].makes)
    seconds = fsum(call.seconds for step in (calls, *earlier) for call in step)
    returned = [call.returned for call in calls]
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
