"""Put one result to honest solvers: the reference and its rewrites, each with random numbers of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from math import isfinite

from graphgen.errors import GraphgenError
from graphgen.executor.evidence import evidence_for
from graphgen.executor.evidence.agreement import agree
from graphgen.executor.evidence.variant import VARIANT
from graphgen.executor.experiment_runs import ExperimentRun, StandInGrading, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.seeds import derive
from graphgen.executor.settings import Setting
from graphgen.gates.calibration.noise import BandNoise, Key, Miss, MissSample, any_of
from graphgen.gates.discrimination.showing import Runner, reference_of, show
from graphgen.gates.discrimination.variants import reciting
from graphgen.model.contracts import Result
from graphgen.model.tolerance import band_for
from graphgen.model.tree import Node

# A stated band that is so many times smaller than the noise means that the solver is told which random numbers to use.
_PRESCRIBED = 1000
_PRESCRIBED_BY_SEEDS = 5

Place = tuple[Key, str, str]
"""The band's key and name, and the point."""


@dataclass
class ResultNoise:
    leaf: Node
    check: Result
    seeds: int = 0
    solvers: int = 0
    """How many honest gradings have been seen."""
    sizes: dict[str, float] = field(default_factory=dict)
    """The reference's greatest value of each number at the stated setting, where the paper gives no scale."""
    mistaken: int = 0
    """Of those gradings, how many were nearer an impostor's outputs than the reference's."""
    all_bands: dict[tuple[Key, str], BandNoise] = field(default_factory=dict)
    prescribed: set[tuple[Key, str]] = field(default_factory=set)

    @property
    def bands(self) -> list[BandNoise]:
        return [band for key, band in self.all_bands.items() if key not in self.prescribed]

    @property
    def risk(self) -> float:
        return any_of([self.mistaken / max(self.solvers, 1), *(band.risk() for band in self.bands)])


def add_seed(base: Grading, noise: ResultNoise) -> None:
    """Another run's data and variants, for every honest solver."""
    noise.seeds += 1
    grading, check = base.with_seed(noise.seeds), noise.check
    variants = variants_of(grading, noise.leaf, check)
    for name, solver in _solvers(grading, check):
        try:
            _add(grading, noise, solver, variants)
        except Failure as failure:
            message = failure.explained(f'in "{noise.leaf.id}" with the seed {grading.seed}, {name}')
            raise GraphgenError(message, fix="Mend it, or let `vary` pass over such settings.") from None
    noise.prescribed = {key for key, band in noise.all_bands.items() if _is_prescribed(grading, check, band)}


def variants_of(grading: Grading, leaf: Node, check: Result) -> list[Setting]:
    """Those that the contract screens and puts to a solver. Raises GraderError if it finds none."""
    if evidence_for(grading.folder, check) is not VARIANT:
        return []
    runs = show(grading, leaf, check, reciting(grading, check, reference_of(grading, check)))[1]
    return [setting for setting, _ in runs if setting.variant is not None]


def _solvers(grading: Grading, check: Result) -> Iterator[tuple[str, Runner]]:
    programs = {"the reference": grading.lasting.get("reference as submitted", lambda: grading.edited({}))}
    programs |= {
        f'the rewrite "{each}"': grading.overlay("rewrites", each) for each in grading.folder.overlays("rewrites")
    }
    for name, program in programs.items():
        yield name, partial(_run_reseeded, replace(grading, submission=program), check, name)


def _run_reseeded(grading: Grading, check: Result, solver: str, setting: Setting) -> ExperimentRun:
    """A solver that is passed the reference's seed still draws other numbers from it, which is as good as another."""
    counts = [each.repeats or each.seeds or 0 for each in check.chain(grading.folder)]
    purpose = ("honest", solver, repr(setting.point), setting.variant)
    seeds = tuple(derive(grading.seed, *purpose, index) for index in range(counts[-1] if all(counts) else 0))
    return run_submission(grading, check.experiment, replace(setting, seeds=seeds), check.seconds)


def _add(grading: Grading, noise: ResultNoise, solver: Runner, variants: list[Setting]) -> None:
    check, stated = noise.check, [Setting(point) for point in noise.check.points(grading.folder)]
    found = [each for setting in stated for each in _at_stated(grading, noise, solver, setting)]
    found += [each for setting in variants for each in _on_variant(grading, check, solver, setting)]
    if check.agree:
        result = agree(StandInGrading(**vars(grading), stand_in=solver), check, stated, variants)
        if (ratio := result.facts.get("disagreement")) is None:
            raise Failure(result.reason)
        noise.mistaken += ratio <= 1 and result.status != "passed"
        found.append((("agreement", check.agree, ""), MissSample(side=1, mixed=True), Miss(ratio, 1, 1)))
    noise.solvers += 1
    for (key, name, point), empty, miss in found:
        if not isfinite(miss.error):
            raise Failure(f"returned no finite number named {name}")
        sample = noise.all_bands.setdefault((key, name), BandNoise(key, name)).points.setdefault(point, empty)
        sample.misses.append(miss)
    for sample in (sample for band in noise.all_bands.values() for sample in band.points.values()):
        sample.runs = noise.solvers


def _at_stated(
    grading: Grading, noise: ResultNoise, solver: Runner, setting: Setting
) -> Iterator[tuple[Place, MissSample, Miss]]:
    check, claims, point = noise.check, grading.folder.claims, repr(setting.point)
    numbers = dict.fromkeys(check.reads(), float("nan")) | solver(setting).numbers
    if noise.seeds == 1 and (check.scaled(grading.folder) or not check.targets(grading.folder)):
        right = reference_of(grading, check)(setting).numbers
        noise.sizes |= {name: max(noise.sizes.get(name, 0), abs(right.get(name, 0))) for name in check.reads()}
    for target in (each for each in check.targets(grading.folder) if each.point == setting.point):
        side, (low, high) = {"lower": -1, "upper": 1, None: 0}[target.bound(claims)], target.interval(claims)
        centre = target.reported(claims) or 0.0
        band = min(centre - low, high - centre)
        if target.held:
            centre = reference_of(grading, check)(setting).numbers.get(target.name, float("nan"))
            side, band = 0, target.held_width(claims, centre)
        miss = Miss(numbers[target.name] - centre, centre, band)
        yield ("tolerance", target.name, point), MissSample(target, side), miss
    ascending, margin = check.ordering()
    for low_name, high_name in pairwise(ascending):
        # A tie fails too, so the band is next to nothing.
        short = margin - (numbers[high_name] - numbers[low_name]) + 2e-12 * (margin == 0)
        yield ("order", f"{low_name} < {high_name}", point), MissSample(side=1), Miss(short, 0, 1e-12)


def _on_variant(
    grading: Grading, check: Result, solver: Runner, setting: Setting
) -> Iterator[tuple[Place, MissSample, Miss]]:
    numbers, right = solver(setting).numbers, reference_of(grading, check)(setting).numbers
    for name, width in check.widths(grading.folder, setting.point).items():
        miss = Miss(numbers.get(name, float("nan")) - right[name], right[name], width(right[name]))
        yield ("variant_tolerance", name, repr(setting.point)), MissSample(mixed=True), miss


def _is_prescribed(grading: Grading, check: Result, band: BandNoise) -> bool:
    def times_noisier(factor: float) -> bool:
        return any(each.deviation > factor * each.misses[0].band for each in band.points.values())

    if band.key in ("agreement", "order"):
        return False
    targets = [each.target for each in band.points.values() if each.target and not each.target.held]
    if not targets:
        return band_for(getattr(check, band.key), band.name) is not None and times_noisier(_PRESCRIBED)
    if not (check.run_by(grading.folder).seeds and times_noisier(_PRESCRIBED_BY_SEEDS)):
        return False
    own = reference_of(grading, check)
    return all(each.matches(grading.folder.claims, own(Setting(each.point)).numbers[each.name]) for each in targets)
