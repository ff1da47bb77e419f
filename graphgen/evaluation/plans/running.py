"""Put each task to a provider, and save each answer as it comes, so that a run can be resumed."""

import hashlib
import json
import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.evaluation.plans.jsonl import NumberedRecord, parse_lines, to_line, unique
from graphgen.evaluation.plans.records import FAILED, PlanTask, Prediction
from graphgen.evaluation.spreadsheet import read_text
from graphgen.files import cache_folder
from graphgen.files.log import ResumableLog, try_lock, whole_lines


@dataclass(frozen=True)
class Planner:
    name: str
    plan: Callable[[PlanTask], dict[str, Any]]
    """Gives fields of a prediction, a failure's too. It raises only what must stop the whole run."""
    settings: Any = None
    """All else that an answer depends on."""
    baseline: bool = False


@dataclass(frozen=True)
class PlanRun:
    predictions: tuple[Prediction, ...]
    """One for each task, in the tasks' order."""
    resumed: int
    """How many of them were already in the file."""
    notes: tuple[str, ...] = ()

    @property
    def failed(self) -> tuple[Prediction, ...]:
        return tuple(plan for plan in self.predictions if plan.status in FAILED)


def run_tasks(
    tasks: Sequence[PlanTask],
    planner: Planner,
    out: Path,
    *,
    seconds: float,
    jobs: int,
    on_result: Callable[[Prediction], None] | None,
) -> PlanRun:
    """Only failures are asked again. The lines of other providers and other tasks stay as they are."""
    asked = {task.task_id: _digest(task, planner) for task in tasks}
    log = ResumableLog(out)
    with ExitStack() as stack:
        if not try_lock(cache_folder("locks") / hashlib.sha256(bytes(out.resolve())).hexdigest(), stack):
            raise GraphgenError("another run is writing this file", where=str(out), fix="Wait for it to end.")
        kept, done = _resume(out, planner.name, asked)
        resumed = len(done)
        log.rewrite(entry.source for entry in kept)
        for task, answer in _answers([task for task in tasks if task.task_id not in done], planner, seconds, jobs):
            facts = {"provider": planner.name, "baseline": planner.baseline, "asked": asked[task.task_id]}
            plan = Prediction(task_id=task.task_id, layer=task.layer, request=task.request, **facts, **answer)
            done[task.task_id] = plan
            log.append(to_line(plan, whole=True))
            if on_result:
                on_result(plan)
    return PlanRun(tuple(done[task.task_id] for task in tasks), resumed)


def _digest(task: PlanTask, planner: Planner) -> str:
    return hashlib.sha256(json.dumps([task.plain(), planner.settings], sort_keys=True).encode()).hexdigest()[:16]


def _resume(
    out: Path, name: str, asked: dict[str, str]
) -> tuple[list[NumberedRecord[Prediction]], dict[str, Prediction]]:
    entries = parse_lines(whole_lines(read_text(out)) if out.exists() else "", str(out), Prediction, [])
    unique(entries, lambda plan: (plan.provider, plan.task_id))
    kept, done = [], {}
    for entry in entries:
        plan = entry.record
        if plan.provider == name and plan.task_id in asked:
            if plan.status in FAILED:
                continue
            if plan.asked not in (None, asked[plan.task_id]):
                message = f'this answer to "{plan.task_id}" was given to another wording or with other settings'
                raise GraphgenError(message, where=entry.where, fix="Choose another --out, or another --name.")
            done[plan.task_id] = plan
        kept.append(entry)
    return kept, done


def _answers(
    tasks: list[PlanTask], planner: Planner, seconds: float, jobs: int
) -> Iterator[tuple[PlanTask, dict[str, Any]]]:
    """A pool cannot give up on a call, and a server that trickles defeats a socket's time-out: hence plain threads."""
    finished: queue.SimpleQueue[tuple[int, dict[str, Any] | Exception]] = queue.SimpleQueue()

    def work(index: int) -> None:
        try:
            finished.put((index, planner.plan(tasks[index])))
        except Exception as error:
            finished.put((index, error))

    started: dict[int, float] = {}
    following = 0
    while started or following < len(tasks):
        while len(started) < jobs and following < len(tasks):
            started[following] = time.monotonic()
            threading.Thread(target=work, args=(following,), daemon=True).start()
            following += 1
        oldest = next(iter(started))
        try:
            index, answer = finished.get(timeout=max(0, started[oldest] + seconds - time.monotonic()))
        except queue.Empty:
            index, answer = oldest, {"status": "timeout", "error": f"no answer within {seconds:g} s"}
        if index not in started:
            continue
        if isinstance(answer, Exception):
            raise answer
        took = round(time.monotonic() - started.pop(index), 3)
        yield tasks[index], answer if planner.baseline else answer | {"seconds": took}
