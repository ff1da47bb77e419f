"""What one result needs: wider bands as far as the gates allow, then more repeats, then another target."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil, sqrt
from statistics import fmean

from graphgen.executor.evidence import evidence_for
from graphgen.gates.calibration.noise import BandNoise, MissSample, Width, rounded_down
from graphgen.gates.calibration.sampling import ResultNoise
from graphgen.gates.framework.subject import Subject, listed
from graphgen.gates.static.bands import widest_for
from graphgen.model.contracts import Result, Why
from graphgen.model.tolerance import Band, band_for, printed_width


@dataclass(frozen=True)
class Resizing:
    """One field of one band. For `agreement`, the size is a factor."""

    band: BandNoise
    form: str
    old: float
    new: float


@dataclass
class ResultNeeds:
    resizings: list[Resizing] = field(default_factory=list)
    repeats: float = 1
    """The factor by which more repeats would bring the noise within the widest bands."""
    why: Why | None = None
    notes: list[str] = field(default_factory=list)


def needs_of(
    subject: Subject, noise: ResultNoise, risk: float, *, fair: bool, can_repeat: bool, narrow: bool
) -> ResultNeeds:
    """`risk` is what each band may leave. A graph that is `fair` has nothing widened. `narrow` trims noisy bands."""
    needs, task = ResultNeeds(), noise.leaf.id
    hopeless: dict[tuple[str, str], Why] = {}
    for band in noise.bands:
        if fair or band.risk() <= risk:
            needs.resizings += _narrowed(subject, noise, band, risk, anyway=narrow)
        elif band.key == "agreement":
            needs.resizings += _agreement(subject, noise.check, band, risk)
        elif band.key == "order":
            needs.repeats = max(needs.repeats, 4 if all(each.bias < 0 for each in band.points.values()) else 1)
            needs.notes.append(f'in "{task}", an honest solution may not find {band.name}. Compare wider gaps.')
        elif off := [point for point, sample in band.points.items() if _is_off(subject, noise.check, sample)]:
            hopeless |= {(band.name, point): "not-reproduced" for point in off}
        else:
            _widen(subject, noise, band, risk, needs)
            if needs.repeats > 1 and not can_repeat and band.key == "tolerance":
                widest = _widest(subject, noise, band)["abs"]
                tied = (point for point, each in band.points.items() if each.target and not each.target.held)
                noisy = (point for point in tied if band.points[point].risk(_widened("abs", widest)) > risk)
                hopeless |= {(band.name, point): "too-noisy" for point in noisy}
    if (
        len(hopeless) == len(noise.check.targets(subject.folder)) > 0
        and evidence_for(subject.folder, noise.check).confirmed
    ):
        needs.why = "not-reproduced" if "not-reproduced" in hopeless.values() else "too-noisy"
    elif hopeless:
        claims = (noise.all_bands["tolerance", name].points[point].target for name, point in hopeless)
        needs.notes.append(
            f'no fair band holds "{task}" to {listed(each.claim for each in claims if each)}. Mend the reference, or'
            " give those a task of their own, with variants and `against: reference`."
        )
    return needs


def stated_band(check: Result, key: str, name: str) -> Band | None:
    """None for `printed`, and for a contract's own default."""
    stated = getattr(check, key)
    if key == "variant_tolerance" and (stated is None or (isinstance(stated, dict) and name not in stated)):
        stated = getattr(check, "tolerance", None) if check.ordering()[0] == () else None
    return band_for(stated, name)


def _widened(form: str, size: float) -> Width:
    return lambda miss: max(miss.band, size * (abs(miss.centre) if form == "rel" else 1))


def _alone(form: str, size: float) -> Width:
    return lambda miss: size * (abs(miss.centre) if form == "rel" else 1)


def _narrowed(subject: Subject, noise: ResultNoise, band: BandNoise, risk: float, *, anyway: bool) -> list[Resizing]:
    """Honest solvers may differ in ways that no rewrite shows, so a band is narrowed only if it does harm."""
    if band.key in ("agreement", "order") or not band.is_noisy:
        return []
    widest, stated = _widest(subject, noise, band), stated_band(noise.check, band.key, band.name) or Band()
    forms = [form for form in widest if getattr(stated, form) > 1e-12]
    if len(forms) != 1:
        return []
    form, old = forms[0], getattr(stated, forms[0])
    new = max(band.least(partial(_alone, form), risk), _narrowest(subject, band, form))
    return [Resizing(band, form, old, new)] if new < old and (anyway or old > widest[form]) else []


def _widen(subject: Subject, noise: ResultNoise, band: BandNoise, risk: float, needs: ResultNeeds) -> None:
    widest, stated = _widest(subject, noise, band), stated_band(noise.check, band.key, band.name) or Band()
    sizes = {form: band.least(partial(_widened, form), risk) for form in widest}

    def cost(form: str) -> tuple[float, float]:
        """Of the forms that the gates allow, the narrower, unless the one in use is nearly as narrow."""
        width = fmean(map(_widened(form, sizes[form]), band.misses()))
        in_use = form == ("rel" if stated.rel else "abs")
        return max(1, sizes[form] / max(widest[form], 1e-100)), width * (0.8 if in_use else 1)

    form = min(widest, key=cost)
    if sizes[form] > widest[form]:
        width = _widened(form, widest[form])
        spent = max(abs(each.bias) / fmean(map(width, each.misses)) for each in band.points.values())
        room = 1 - min(spent, 0.9)
        needs.repeats = max(needs.repeats, ceil(1.2 * ((cost(form)[0] - 1 + room) / room) ** 2))
        needs.notes.append(
            f'in "{noise.leaf.id}", "{band.name}" needs the `{band.key}` {{{form}: {sizes[form]:g}}}, and the gates'
            f" allow {widest[form]:g}. Steady it with more replications, or pass its random numbers in."
        )
    if (new := min(sizes[form], widest[form])) > getattr(stated, form):
        needs.resizings.append(Resizing(band, form, getattr(stated, form), new))


def _widest(subject: Subject, noise: ResultNoise, band: BandNoise) -> dict[str, float]:
    """What `tolerance` and `free-credit` allow, as `abs` and as `rel`."""
    share, claims = subject.policy.tolerance.widest_result, subject.folder.claims
    targets = [each for each in noise.check.targets(subject.folder) if each.name == band.name]
    limits = [(widest_for(subject, each), abs(each.reported(claims) or 0)) for each in targets]
    tied = targets and not noise.check.scaled(subject.folder)
    return {
        "abs": rounded_down(min(limit for limit, _ in limits) if tied else share * noise.sizes[band.name]),
        "rel": rounded_down(min((limit / value for limit, value in limits if value), default=share)),
    }


def _narrowest(subject: Subject, band: BandNoise, form: str) -> float:
    """No band at the stated setting may be under half a printed digit."""
    claims, targets = subject.folder.claims, [each.target for each in band.points.values() if each.target]
    sizes = (abs(each.reported(claims) or 1) if form == "rel" else 1 for each in targets)
    halves = (printed_width(claims[each.claim]) * each.scale for each in targets)
    return rounded_down(max((1.2 * half / size for half, size in zip(halves, sizes, strict=True)), default=0))


def _is_off(subject: Subject, check: Result, sample: MissSample) -> bool:
    """Further from the paper than the author's band, the paper's rounding, or the luck of one of its runs explains."""
    if (target := sample.target) is None or target.held:
        return False
    claim, policy, experiment = subject.folder.claims[target.claim], subject.policy, check.run_by(subject.folder)
    luck = policy.reference.deviations * sample.deviation * sqrt(experiment.repeats or experiment.seeds or 1)
    printed = max(
        policy.tolerance.spreads * (claim.spread or 0), policy.tolerance.printed_units * (claim.precision or 0)
    )
    explained = min(max(sample.misses[0].band, luck, printed * target.scale), widest_for(subject, target))
    bias = sample.bias * sample.side if sample.side else abs(sample.bias)
    return bias - 3 * sample.deviation / sqrt(len(sample.misses)) > explained


def _agreement(subject: Subject, check: Result, band: BandNoise, risk: float) -> list[Resizing]:
    most = subject.policy.contracts.widest_agreement / check.agreement.spreads
    needed = band.least(partial(_widened, "abs"), risk)
    return [Resizing(band, "factor", 1, min(needed, most))] if most > 1 else []
