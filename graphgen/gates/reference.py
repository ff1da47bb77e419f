"""Rejects a reference that scores under 1 on any of several seeds, or whose results survive a knockout.

The reference is graded as a submission would be. The spread of each of its numbers over the seeds is measured, and a
band that leaves less room than a few standard deviations gets a warning that points to `calibrate`. A result that names
no `uses` must change when one of the tested methods that it needs is knocked out, and the reference may not
hold the numbers that a metric expects. A number that it reproduces may not be held to the reference instead.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import fmean, stdev
from typing import Any

from graphgen.executor.evidence import EVIDENCE
from graphgen.gates.dynamic import knockouts, runner
from graphgen.gates.dynamic.reproduced import needlessly_held
from graphgen.gates.dynamic.runner import ReferenceRun
from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, counted, error, warning
from graphgen.gates.static import recital
from graphgen.model.results import Measurement, TaskResult

Samples = dict[tuple[str, str, str], list[Measurement]]
"""By task, name and point."""

_CALIBRATE = "Run `calibrate`, which measures the noise and proposes bands and repeats."


def check(subject: Subject) -> GateOutcome:
    runs = _runs(subject)
    samples = _samples(runs)
    tight = dict(_tight(subject, samples))
    faults = list(_failures(subject, runs, tight))
    failed = {task for fault in faults for task in fault.tasks}
    for task, message in tight.items():
        faults += [] if task in failed else [warning(subject.folder.tree.by_id[task], ("check",), message, _CALIBRATE)]
    scores = [subject.folder.tree.score({t: 1.0 for t, r in run.tasks.items() if r.status == "passed"}) for run in runs]
    facts = {"seeds": len(runs), "scores": [round(score, 6) for score in scores], **_spreads(samples)}
    if ungraded := runner.ungraded(subject, runs[-1].tasks):
        return GateOutcome([*faults, *ungraded], facts, "some tasks could not be graded", "error")
    spread = f", deviating by up to {facts['largest_spread']:.0%} of a band" if facts["spread"] else ""
    note = f"scores {min(scores):.3g} at worst on {counted(len(runs), 'seed')}{spread}"
    faults += [*recital.faults(subject), *knockouts.unearned(subject, runs[0]), *_unmoved(subject, runs)]
    faults += needlessly_held(subject, runs)
    return GateOutcome(faults, facts, note)


def _runs(subject: Subject) -> list[ReferenceRun]:
    seeds = range(runner.FIRST_SEED, runner.FIRST_SEED + subject.policy.reference.seeds)
    run, runs = partial(runner.reference_run, subject), list[ReferenceRun]()
    with runner.grading(subject) as base:
        # Tasks that read one experiment wait for each other, which would leave cores idle.
        spare = runner.jobs(base) > len(subject.folder.graph.experiments)
        later = runner.in_parallel(base, run, seeds[1:]) if spare else map(run, seeds[1:])
        for made in chain([run(seeds[0])], later):
            runs.append(made)
            # More seeds can only tell that a number is noisy, so they count only if every failure is a missed number.
            if any(map(_is_broken, made.tasks.values())):
                break
    return runs


def _is_broken(result: TaskResult) -> bool:
    measured = bool(result.measurements) and all(each.obtained is not None for each in result.measurements)
    return result.status in ("error", "unearned") or (result.status == "failed" and not measured)


def _failures(subject: Subject, runs: list[ReferenceRun], tight: dict[str, str]) -> Iterator[Fault]:
    for leaf, _ in subject.checked:
        if failing := [run for run in runs if run.tasks[leaf.id].status in ("failed", "unearned")]:
            result, seed = failing[0].tasks[leaf.id], failing[0].seed
            noisy = f"It varies between seeds. {_CALIBRATE} Otherwise: " if leaf.id in tight else ""
            fix = noisy + _repair(result)
            message = (
                f'the reference fails "{leaf.id}" on {len(failing)} of {counted(len(runs), "seed")}: {result.reason}'
            )
            yield error(
                leaf,
                ("check",),
                message,
                f"{fix} To see more: graphgen run GRAPH GRAPH/reference --draft --seed {seed}",
            )


def _repair(result: TaskResult) -> str:
    if result.evidence and (repair := EVIDENCE[result.evidence].repair):
        return repair
    if result.measurements:
        return "Mend the reference. If the paper's number cannot be had, give it `against: reference`."
    return "Mend the reference or the contract."


def _samples(runs: list[ReferenceRun]) -> Samples:
    samples: Samples = defaultdict(list)
    for run in runs:
        for task, result in run.tasks.items():
            for each in result.measurements:
                if each.obtained is not None and each.claim and each.against == "paper" and not each.bound:
                    samples[task, each.name, repr(each.point)].append(each)
    return {key: found for key, found in samples.items() if len(found) > 1}


def _needed(subject: Subject, found: list[Measurement]) -> tuple[float, float]:
    """The spread over seeds, and the band that would hold the reference's bias and that spread."""
    values = [each.obtained or 0.0 for each in found]
    spread = stdev(values)
    return spread, abs(fmean(values) - (found[0].reported or 0)) + subject.policy.reference.deviations * spread


def _is_tight(subject: Subject, found: list[Measurement]) -> bool:
    (spread, needed), band = _needed(subject, found), found[0].band or 0
    return needed > band and spread > 1e-6 * band


def _tight(subject: Subject, samples: Samples) -> Iterator[tuple[str, str]]:
    """For each task, the last is about the number that has the least room."""
    for (task, name, _), found in sorted(
        samples.items(), key=lambda item: _needed(subject, item[1])[1] / (item[1][0].band or 1)
    ):
        if _is_tight(subject, found):
            spread, seeds = _needed(subject, found)[0], counted(len(found), "seed")
            varies = f'the reference\'s "{name}" varies by about {spread:.2g} (a rough estimate from {seeds})'
            yield task, f"{varies}, so ±{found[0].band or 0:.3g} may fail on some"


def _spreads(samples: Samples) -> dict[str, Any]:
    spreads, largest = {}, 0.0
    for found in samples.values():
        spread, band = stdev(each.obtained or 0.0 for each in found), found[0].band or 1
        if spread > 1e-6 * band:
            spreads[str(found[0].claim)] = {"deviation": float(f"{spread:.3g}"), "band": float(f"{band:.3g}")}
            largest = max(largest, spread / band)
    return {"largest_spread": float(f"{largest:.3g}"), "spread": dict(sorted(spreads.items()))}


def _unmoved(subject: Subject, runs: list[ReferenceRun]) -> Iterator[Fault]:
    for leaf, _ in subject.checked:
        if still := sorted(set.intersection(*(set(run.tasks[leaf.id].facts.get("unmoved", ())) for run in runs))):
            message = f'no variant moves "{still[0]}" in "{leaf.id}", so that number can be recited'
            yield warning(leaf, ("check",), message, "Let `vary` change something that it depends on.")
