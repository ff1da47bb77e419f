"""Rejects a reference that scores under 1 on any of several seeds, or whose results survive a knockout.

The reference is graded as a submission would be. The spread of each of its numbers over the seeds is measured, and a
band that leaves less room than a few standard deviations gets a warning with the tolerance to use. A result that names
no `uses` must change when one of the tested methods that it needs is knocked out, and the reference may not
hold the numbers that a metric expects. A number that it reproduces may not be held to the reference instead.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any

from graphgen.executor.evidence import EVIDENCE
from graphgen.gates.discrimination.guessers import guessable_bands
from graphgen.gates.dynamic import knockouts, runner
from graphgen.gates.dynamic.reproduced import needlessly_held
from graphgen.gates.dynamic.runner import ReferenceRun
from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, counted, error, warning
from graphgen.gates.static import recital
from graphgen.gates.static.bands import widest_bands
from graphgen.model.results import Measurement, TaskResult

Samples = dict[tuple[str, str, str], list[Measurement]]
"""By task, name and point."""
Bands = dict[tuple[str, str], float]
"""By task and name."""


def check(subject: Subject) -> GateOutcome:
    runs: list[ReferenceRun] = []
    for seed in range(runner.FIRST_SEED, runner.FIRST_SEED + subject.policy.reference.seeds):
        runs.append(runner.reference_run(subject, seed))
        # More seeds can only tell how to widen a band, so they are run only if every failure is a missed number.
        if any(_is_broken(result) for result in runs[-1].tasks.values()):
            break
    samples = _samples(runs)
    widest, guessable = _widest(subject, samples)
    advice = dict(_advice(subject, samples, widest, guessable))
    faults = list(_failures(subject, runs, advice))
    failed = {task for fault in faults for task in fault.tasks}
    for task, (message, fix) in advice.items():
        faults += [] if task in failed else [warning(subject.folder.tree.by_id[task], ("check",), message, fix)]
    scores = [subject.folder.tree.score({t: 1.0 for t, r in run.tasks.items() if r.status == "passed"}) for run in runs]
    facts = {"seeds": len(runs), "scores": [round(score, 6) for score in scores], **_spreads(subject, samples, widest)}
    if ungraded := runner.ungraded(subject, runs[-1].tasks):
        return GateOutcome([*faults, *ungraded], facts, "some tasks could not be graded", "error")
    spread = f", deviating by up to {facts['largest_spread']:.0%} of a band" if facts["spread"] else ""
    note = f"scores {min(scores):.3g} at worst on {counted(len(runs), 'seed')}{spread}"
    faults += [*recital.faults(subject), *knockouts.unearned(subject, runs[0]), *_unmoved(subject, runs)]
    faults += needlessly_held(subject, runs)
    return GateOutcome(faults, facts, note)


def _is_broken(result: TaskResult) -> bool:
    measured = bool(result.measurements) and all(each.obtained is not None for each in result.measurements)
    return result.status in ("error", "unearned") or (result.status == "failed" and not measured)


def _failures(subject: Subject, runs: list[ReferenceRun], advice: dict[str, tuple[str, str]]) -> Iterator[Fault]:
    for leaf, _ in subject.checked:
        if failing := [run for run in runs if run.tasks[leaf.id].status in ("failed", "unearned")]:
            result, seed = failing[0].tasks[leaf.id], failing[0].seed
            noisy = f"It varies between seeds. {advice[leaf.id][1]} Otherwise: " if leaf.id in advice else ""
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


def _widest(subject: Subject, samples: Samples) -> tuple[Bands, Bands]:
    """The widest bands that may be advised, and those of them that are bounded by a guess."""
    widest = widest_bands(subject) if samples else {}
    tight = {(task, name) for (task, name, _), found in samples.items() if _is_tight(subject, found)}
    guessable = {key: width for key, width in guessable_bands(subject, tight).items() if width < widest[key]}
    return widest | guessable, guessable


def _advice(
    subject: Subject, samples: Samples, widest: Bands, guessable: Bands
) -> Iterator[tuple[str, tuple[str, str]]]:
    """For each task, about the number that has the least room."""
    for (task, name, _), found in sorted(
        samples.items(), key=lambda item: _needed(subject, item[1])[1] / (item[1][0].band or 1)
    ):
        (spread, needed), band = _needed(subject, found), found[0].band or 0
        if _is_tight(subject, found):
            message = (
                f'the reference\'s "{name}" varies by about {spread:.2g} (a rough estimate from'
                f" {counted(len(found), 'seed')}), so ±{band:.3g} may fail on some"
            )
            suggested = float(f"{needed * 1.05:.2g}")
            yield task, (message, _remedy(name, suggested, widest[task, name], guessed=(task, name) in guessable))


def _remedy(name: str, suggested: float, widest: float, *, guessed: bool) -> str:
    if guessed and suggested >= widest:
        return f'A band of ±{widest:.3g} for "{name}" lets a guess pass, so do not widen it: raise `repeats`.'
    if suggested <= widest:
        return f'Give "{name}" the tolerance {{abs: {suggested:g}}}, or raise `repeats`.'
    return (
        f'No band over ±{widest:.3g} is allowed for "{name}", and that is too narrow for this noise: raise `repeats`,'
        " or give it `against: reference` with `why: too-noisy`."
    )


def _spreads(subject: Subject, samples: Samples, widest: Bands) -> dict[str, Any]:
    spreads, largest = {}, 0.0
    for (task, name, _), found in samples.items():
        (spread, needed), band = _needed(subject, found), found[0].band or 1
        if spread > 1e-6 * band:
            figures = {"deviation": spread, "band": band}
            figures |= {"suggested": needed} if needed <= widest[task, name] else {}
            spreads[str(found[0].claim)] = {key: float(f"{value:.3g}") for key, value in figures.items()}
            largest = max(largest, spread / band)
    return {"largest_spread": float(f"{largest:.3g}"), "spread": dict(sorted(spreads.items()))}


def _unmoved(subject: Subject, runs: list[ReferenceRun]) -> Iterator[Fault]:
    for leaf, _ in subject.checked:
        if still := sorted(set.intersection(*(set(run.tasks[leaf.id].facts.get("unmoved", ())) for run in runs))):
            message = f'no variant moves "{still[0]}" in "{leaf.id}", so that number can be recited'
            yield warning(leaf, ("check",), message, "Let `vary` change something that it depends on.")
