"""Put an experiment's own calls of a tested part to the reference.

A part that is spoilt on just the experiment's data passes its contract, and takes the fault along when it is exchanged.
"""

import json
import random
from contextlib import suppress
from dataclasses import replace
from typing import Any

from graphgen.executor.controls.runs import ControlFailure, ControlledRuns
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.settings import calls_of, inputs_at
from graphgen.model.contracts import Contract

_SEEDS = 4
_CALLS = 24
# An experiment's data are not screened as a contract's draws are, so honest code may differ at a near tie.
_MOST_WRONG = 0.25


def replay(runs: ControlledRuns, part: str) -> None:
    grading = runs.grading
    tests = [check for check in grading.folder.tree.checks if check.has_answers(part)]
    if not tests or not grading.folder.reference_has(part) or runs.experiment.after:
        return
    key = ("recorded", runs.check.experiment, repr(runs.setting.point))
    calls = grading.once.get(key, lambda: _recorded(runs)).get(part, [])
    calls = random.Random(runs.drawn("replay")).sample(calls, min(_CALLS, len(calls)))
    wrong = grading.once.get((*key, part), lambda: _wrong(grading, tests[0], part, calls))
    if wrong > _MOST_WRONG * len(calls):
        reason = f"on the experiment's own data, {part} is wrong"
        raise ControlFailure(reason, f"It differs from the reference on {wrong} of {len(calls)} calls.")


def _recorded(runs: ControlledRuns) -> dict[str, list[Any]]:
    grading, name, experiment = runs.grading, runs.check.experiment, runs.experiment
    seeds = tuple(random.Random(runs.drawn("replay")).sample(runs.stated, _SEEDS))
    inputs = inputs_at(grading, name, runs.setting)
    calls = calls_of(grading, name, inputs.arguments[name] if inputs else {}, replace(runs.setting, seeds=seeds))
    changes = {part: {"record": True} for part in runs.untouched()}
    seconds = grading.allowed(runs.check.seconds, experiment.seconds)
    try:
        with grading.submission.session(module_of(str(experiment.call)), seconds, []) as session:
            session.ask("call", symbol="_graphgen.controls:install", args=[changes, 0], seed=0)
            for arguments in calls:
                session.ask("experiment", symbol=experiment.call, args=arguments, seed=0)
            records = session.ask("call", symbol="_graphgen.controls:recorded", args=[], seed=0)
        return {part: [_call(text) for text in texts] for part, texts in records.items()}
    except Failure as failure:
        raise ControlFailure(f"with its parts watched, the experiment {failure.reason}", failure.detail) from None
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise ControlFailure("with its parts watched, the experiment returned something that is not data") from None


def _call(text: str) -> tuple[Any, Any]:
    (args, keywords), answer = json.loads(text)
    return [args, keywords], answer


def _wrong(grading: Grading, test: Contract, part: str, calls: list[tuple[Any, Any]]) -> int:
    wrong = 0
    assert grading.reference is not None
    # What the reference cannot answer says nothing of the submission.
    with suppress(Failure), grading.reference.session(module_of(part), grading.seconds(test.seconds), []) as session:
        for asked, answer in calls:
            if session.line.stopped.is_set():
                break
            with suppress(Failure):
                right = session.ask("call", symbol="_graphgen.controls:apply", args=[part, *asked], seed=0)
                wrong += not test.accepts(answer, right)
    return wrong
