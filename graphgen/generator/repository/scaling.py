"""Find a form of a command that ends in time: as it is, scaled down by its own parameters, or cut short."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from graphgen.generator.repository.entry_points import EntryPoint
from graphgen.generator.repository.obstacles import Obstacle, obstacle_of
from graphgen.generator.repository.parameters import effort, scaled, share_of
from graphgen.generator.repository.probing import Probe, Prober

DEFAULT_SECONDS = 30.0
"""The CPU time that one run at the paper's setting may take."""

_FIRST_LOOK = 0.1
_SCALED = 0.1
"""Of that time. A scaled run is no longer the paper's, and the drafter and the gates repeat it dozens of times."""
_TRIES = 4


@dataclass(frozen=True)
class ScriptRun:
    entry: EntryPoint
    probe: Probe
    switches: dict[str, Any] = field(default_factory=dict)
    """Other values than the command's own, for another row or column of the paper."""
    counts: dict[str, Any] = field(default_factory=dict)
    """The parameters that were scaled down, at their new values."""
    full_seconds: float = 0
    """A guess at the time that it takes unscaled."""
    cut: Obstacle | None = None
    """What stops the rest of it, if only its first statements are run."""
    until: int | None = None

    @property
    def values(self) -> dict[str, Any]:
        return self.switches | self.counts

    @property
    def setting(self) -> dict[str, Any]:
        return {own: flag.value for own, flag in self.probe.parameters.items()} | self.values


def settle(prober: Prober, entry: EntryPoint, seconds: float, like: ScriptRun | None) -> ScriptRun | Obstacle:
    """`like` is an earlier run of the same script, whose scale is tried first."""
    if like and like.counts:
        probe = prober.probe(entry, like.counts, 3 * _SCALED * seconds, until=like.until)
        if not probe.stop and probe.numbers and effort(probe.parameters) == effort(like.probe.parameters):
            return ScriptRun(entry, probe, {}, like.counts, like.full_seconds, like.cut, like.until)
    probe = prober.probe(entry, {}, seconds if like and not like.counts else max(_FIRST_LOOK * seconds, 0.2))
    if _late(probe) and (counts := effort(probe.parameters)):
        found = _scaled_down(prober, entry, counts, seconds)
        if isinstance(found, ScriptRun):
            return found
        probe = found or probe
    if _late(probe) and probe.seconds < seconds:
        probe = prober.probe(entry, {}, seconds)
    if not probe.stop and probe.numbers:
        return ScriptRun(entry, probe)
    return _cut_short(prober, ScriptRun(entry, probe), seconds)


def _late(probe: Probe) -> bool:
    return probe.stop is not None and probe.stop.kind == "time"


def _scaled_down(
    prober: Prober, entry: EntryPoint, counts: Mapping[str, tuple[int, int]], seconds: float
) -> ScriptRun | Probe | None:
    """None if it should be tried as it is. Its time is taken to be a straight line in the product of the counts."""
    share, target, timed, best = 0.003, _SCALED * seconds, list[tuple[float, float]](), None
    tried: list[dict[str, Any]] = []
    for _ in range(_TRIES):
        if (values := scaled(counts, share)) in tried or not values:
            break
        tried.append(values)
        least = values == scaled(counts, 1e-12)
        probe = prober.probe(
            entry, values, seconds if least and not best else 2.5 * max([target, *dict(timed).values()])
        )
        if _late(probe) and (least or best):
            return best or probe
        if _late(probe):
            share /= 100
            continue
        if probe.stop and not probe.numbers:
            # It may need more than it was left.
            share *= 10
            continue
        timed.append((share_of(counts, values), probe.seconds))
        (low, quick), (high, slow) = [(0.0, 0.0), *timed][-2:]
        slope = max((slow - quick) / (high - low), 1e-3)
        full = slow + slope * (1 - high)
        if full < 0.8 * seconds and (len(timed) > 1 or not probe.stop):
            return None
        run = ScriptRun(entry, probe, counts=values, full_seconds=full)
        found = _cut_short(prober, run, seconds) if probe.stop or not probe.numbers else run
        best = found if isinstance(found, ScriptRun) else best
        # One time alone cannot tell the fixed cost from the rest.
        if best and len(timed) > 1 and slow > 0.4 * target:
            break
        share = max(high + (target - slow) / slope, 2 * high if len(timed) == 1 else high)
    return best


def _cut_short(prober: Prober, run: ScriptRun, seconds: float) -> ScriptRun | Obstacle:
    """What a script gives before a statement that fails or takes too long is still its result."""
    obstacle, until = obstacle_of(run.entry, run.probe, seconds), run.probe.statements
    if not (run.probe.stop and run.probe.numbers and until):
        return obstacle
    probe = prober.probe(run.entry, run.values, seconds, until=until)
    if probe.stop or not probe.numbers:
        return obstacle
    return ScriptRun(run.entry, probe, run.switches, run.counts, run.full_seconds, obstacle, until)
