"""Run an experiment, once for each setting however many tasks read it."""

import json
import secrets
import shlex
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import fsum, isfinite
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.program import Program
from graphgen.executor.seeds import derive, digest_of
from graphgen.executor.values import from_wire, named_numbers, to_wire
from graphgen.executor.worker_channel import MAX_VALUE_MB
from graphgen.model.experiments import Experiment
from graphgen.sandbox import read_file

Numbers = dict[str, float]


class KnockoutFailure(Failure):
    """The function to knock out is not there."""


@dataclass(frozen=True)
class ExperimentRun:
    samples: list[Numbers]
    """One for each repeat."""
    seconds: float = 0
    log: str = ""

    @property
    def numbers(self) -> Numbers:
        """The mean of each number that every repeat gave."""
        names = [name for name in self.samples[0] if all(name in sample for sample in self.samples)]
        return {name: _mean([sample[name] for sample in self.samples]) for name in names}


def _mean(values: list[float]) -> float:
    return fsum(value / len(values) for value in values) if all(map(isfinite, values)) else sum(values)


def submission_trial(
    grading: Grading, name: str, setting: Mapping[str, Any], seconds: float | None = None, knockout: str | None = None
) -> ExperimentRun:
    """Raises the submission's Failure."""
    experiment = grading.folder.graph.experiments[name]
    settings, allowed = _repeats(grading, name, setting), grading.allowed(seconds, experiment.seconds)
    return grading.once.get(
        digest_of("submission", name, settings, allowed, knockout),
        lambda: _run(grading.submission, experiment, settings, allowed, derive(grading.seed, "globals"), knockout),
    )


def reference_trial(
    grading: Grading, name: str, setting: Mapping[str, Any], seconds: float | None = None
) -> ExperimentRun:
    """Raises the reference's Failure."""
    experiment, reference = grading.folder.graph.experiments[name], grading.reference
    assert reference is not None
    settings, allowed = _repeats(grading, name, setting), grading.seconds(seconds, experiment.seconds)
    question = ["experiment", experiment.call, experiment.run, settings]

    def answer() -> ExperimentRun:
        return ExperimentRun(
            grading.answers.get(question, lambda: _run(reference, experiment, settings, allowed, 0).samples)
        )

    return grading.once.get(digest_of(question, allowed), answer)


def _repeats(grading: Grading, name: str, setting: Mapping[str, Any]) -> list[dict[str, Any]]:
    experiment, arguments = grading.folder.graph.experiments[name], to_wire(dict(setting))
    if experiment.seeds:
        return [arguments | {"seed": seed} for seed in range(experiment.seeds)]
    if (repeats := experiment.repeats) is None:
        return [arguments]
    return [arguments | {"seed": derive(grading.seed, "repeat", name, index)} for index in range(repeats)]


def _run(
    program: Program,
    experiment: Experiment,
    settings: list[dict[str, Any]],
    seconds: float,
    seed: int,
    knockout: str | None = None,
) -> ExperimentRun:
    log: list[str] = []
    started = time.monotonic()
    try:
        if experiment.call is None:
            samples = [_command(program, str(experiment.run), setting, seconds, log) for setting in settings]
        else:
            # With a knockout, the function is changed before the experiment's module can call it.
            with program.session(None if knockout else module_of(experiment.call), seconds, log) as session:
                if knockout:
                    _or_knockout_failure(lambda: session.ask("knockout", symbol=knockout, seed=seed))
                samples = [
                    named_numbers(session.ask("call", symbol=experiment.call, args=setting, seed=derive(seed, index)))
                    for index, setting in enumerate(settings)
                ]
    except Failure as failure:
        if experiment.call and any(log):
            raise type(failure)(failure.reason, "".join(log) + failure.detail, timed_out=failure.timed_out) from None
        raise
    return ExperimentRun(samples, time.monotonic() - started, "".join(log))


def _or_knockout_failure(work: Callable[[], None]) -> None:
    try:
        work()
    except Failure as failure:
        raise KnockoutFailure(failure.reason, failure.detail) from None


def _command(program: Program, command: str, setting: dict[str, Any], seconds: float, log: list[str]) -> Numbers:
    # Names that no shipped file can have.
    token = secrets.token_hex(8)
    files = {"params": f"params-{token}.json", "results": f"results-{token}.json"}
    for key, file in files.items():
        command = command.replace(f"{{{key}}}", shlex.quote(file))
    with program.box() as box:
        (box.workdir / files["params"]).write_text(json.dumps(from_wire(setting), default=_as_list))
        env = {f"GRAPHGEN_{key.upper()}": file for key, file in files.items()}
        program.shell(replace(box, env=env), command, seconds, log)
        try:
            return named_numbers(json.loads(read_file(box.workdir, files["results"], MAX_VALUE_MB * 2**20)))
        except OSError as error:
            raise Failure("wrote no results file that can be read", error.strerror or str(error)) from None
        except (ValueError, RecursionError) as error:
            raise Failure("wrote a results file that is not JSON", str(error)) from None


def _as_list(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else list(value)
