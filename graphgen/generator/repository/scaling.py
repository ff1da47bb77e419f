"""Find a form of a command that ends in time: as it is, scaled down by its own parameters, or cut short."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
_FIRST_SHARE = 0.002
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
    small = (
        _scaled_down(prober, entry, counts, seconds) if _late(probe) and (counts := effort(probe.parameters)) else None
    )
    if isinstance(small, ScriptRun) and small.full_seconds > seconds:
        return small
    if isinstance(small, Probe):
        probe = small
    elif _late(probe) and probe.seconds < seconds:
        probe = prober.probe(entry, {}, seconds)
        if small and _late(probe):
            return replace(small, full_seconds=2 * seconds)
    if not probe.stop and probe.numbers:
        return ScriptRun(entry, probe)
    return _cut_short(prober, ScriptRun(entry, probe), seconds)


def _late(probe: Probe) -> bool:
    return probe.stop is not None and probe.stop.kind == "time"


def _scaled_down(
    prober: Prober, entry: EntryPoint, counts: Mapping[str, tuple[int, int]], seconds: float
) -> ScriptRun | Probe | None:
    """Its time is taken to be a straight line in the product of the counts. A Probe if even the least is too long."""
    share, target, best = _FIRST_SHARE, _SCALED * seconds, None
    timed, late, tried = {0.0: 0.0}, dict[float, float](), list[dict[str, Any]]()
    while len(tried) < _TRIES and (values := scaled(counts, share)) and values not in tried:
        tried.append(values)
        least, share = values == scaled(counts, 1e-12), share_of(counts, values)
        probe = prober.probe(entry, values, seconds if least else 2.5 * max(target, *timed.values()))
        if _late(probe) and (least or best):
            return best or probe
        if _late(probe):
            late[share], share = probe.seconds, share / 10
            continue
        run = ScriptRun(entry, probe, counts=values)
        found = _cut_short(prober, run, seconds) if probe.stop or not probe.numbers else run
        if isinstance(found, Obstacle):
            # It may need more than it was left.
            share *= 10
            continue
        slopes = [
            (time - probe.seconds) / (other - share)
            for other, time in [max(timed.items()), *late.items()]
            if other != share
        ]
        slope, timed[share] = max([*slopes, 1e-3]), probe.seconds
        full = probe.seconds + slope * (1 - share)
        # Where the fixed cost alone is too much, a larger run only served to find the slope.
        best = replace(best if best and probe.seconds > 2 * target else found, full_seconds=full)
        # One time alone cannot tell the fixed cost from the rest.
        if best.full_seconds < seconds or (len(timed) > 2 and probe.seconds > 0.4 * target):
            break
        share = min(max(share + (target - probe.seconds) / slope, 2 * share), 0.5, *(each / 2 for each in late))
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
