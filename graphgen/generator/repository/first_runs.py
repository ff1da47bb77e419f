"""Try a repository's entry points in turn, within a budget, and measure how far chance moves their numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf

from graphgen.generator.drafter.labels import words
from graphgen.generator.drafter.measuring import noise_of
from graphgen.generator.repository.entry_points import EntryPoint
from graphgen.generator.repository.obstacles import Obstacle, obstacle_of
from graphgen.generator.repository.probing import Prober
from graphgen.generator.repository.scaling import ScriptRun, settle
from graphgen.generator.repository.switches import other_settings
from graphgen.model.ledger import Claim

_MOST_TRIED = 24
_BUDGET = 6
"""For all first runs together, as a multiple of the time for one."""
_MOST_FAILURES = 2
"""Of one script, after which its other commands are not tried."""


@dataclass
class CommandTrials:
    runs: list[ScriptRun] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    untried: list[EntryPoint] = field(default_factory=list)


def in_order(entries: Sequence[EntryPoint], cells: Sequence[Claim]) -> list[EntryPoint]:
    """Each script's first command before any's second, and of those the ones that the tables' labels name."""
    labels = {word for cell in cells for label in (*cell.row, *cell.column) for word in words(label)}
    # A sweep has some count or seed that equals a label's number by chance.
    labels = {word for word in labels if not word[0].isdigit()}
    named = sorted(entries, key=lambda entry: -len(labels & set(words(" ".join(entry.steps[-1].arguments)))))
    turns, seen = {}, Counter[str]()
    for entry in named:
        turns[entry], seen[entry.script] = seen[entry.script], seen[entry.script] + 1
    return sorted(entries, key=turns.__getitem__)


def try_entry_points(prober: Prober, entries: Sequence[EntryPoint], seconds: float, *, every: bool) -> CommandTrials:
    """With `every`, there is no budget."""
    tried, writers = CommandTrials(), list[EntryPoint]()
    for entry in entries:
        failures = sum(each.entry.script == entry.script for each in tried.obstacles)
        spent = prober.spent > _BUDGET * seconds or len(tried.runs) + len(tried.obstacles) >= _MOST_TRIED
        like = next((run for run in tried.runs if run.entry.script == entry.script), None)
        if not every and (spent or (failures >= _MOST_FAILURES and not like)):
            tried.untried.append(entry)
            continue
        prober.say(f"Running {entry}")
        found = settle(prober, entry, seconds, like)
        if isinstance(found, Obstacle) and found.missing:
            # An earlier command of the README may be what makes the file.
            for earlier in [each for each in writers if found.missing in prober.written.get(each, ())][:1]:
                found = settle(prober, EntryPoint(earlier.steps + entry.steps, entry.origin), seconds, None)
        writers.append(entry)
        (tried.runs if isinstance(found, ScriptRun) else tried.obstacles).append(found)  # type: ignore[arg-type]
    return tried


def try_other_settings(prober: Prober, tried: CommandTrials, cells: Sequence[Claim], seconds: float) -> None:
    repository = prober.modules.repository
    mentioned = "\n".join([*repository.files, *map(repository.text, prober.modules.files().values())])
    for run in list({run.entry.script: run for run in reversed(tried.runs)}.values()):
        for switches in other_settings(run, cells, mentioned):
            known = (each.setting for each in tried.runs if each.entry.script == run.entry.script)
            if prober.spent > _BUDGET * seconds or run.setting | switches in known:
                continue
            spelt = " ".join(f"{name}={value}" for name, value in switches.items())
            prober.say(f"Running {run.entry} with {spelt}")
            probe = prober.probe(
                run.entry, switches | run.counts, min(seconds, 3 + 3 * run.probe.seconds), until=run.until
            )
            if probe.stop or not probe.numbers:
                obstacle = obstacle_of(run.entry, probe, seconds)
                tried.obstacles.append(replace(obstacle, cause=f"with {spelt} {obstacle.cause}", switches=switches))
            else:
                tried.runs.append(replace(run, probe=probe, switches=switches))


def noise_in(prober: Prober, run: ScriptRun, seconds: float) -> dict[str, float]:
    """For each number that chance moves, a band that holds another run's."""
    samples = [{name: number.value for name, number in run.probe.numbers.items()}]
    for seed in range(1, max(4, min(10, int(seconds / 4 / max(run.probe.seconds, 0.05))))):
        probe = prober.probe(run.entry, run.values, 3 + 3 * run.probe.seconds, seed=seed, until=run.until)
        samples += [{name: number.value for name, number in probe.numbers.items()}] * (not probe.stop)
        moving = [name for name in noise_of(samples) if not {"time", "seconds", "elapsed"} & set(words(name))]
        if len(samples) > 1 and not moving:
            break
    # A number whose very name is drawn, as that of a row of simulated data is, has no band at all. Curves keep theirs.
    named = [name for name, number in run.probe.numbers.items() if not number.meaning]
    return noise_of(samples) | {name: inf for name in named if any(name not in sample for sample in samples)}
