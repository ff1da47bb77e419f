"""Spell what a result needs as values for graph.yaml."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from graphgen.gates.calibration.noise import rounded_up
from graphgen.gates.calibration.proposals import Resizing, stated_band
from graphgen.gates.calibration.report import ProposedChange
from graphgen.gates.calibration.sampling import ResultNoise
from graphgen.gates.framework.subject import Subject, counted
from graphgen.model.contracts import Result, Why
from graphgen.model.tolerance import Band

_WHY = {
    "not-reproduced": "It is further from the paper than noise explains. Look for a fault in the reference first.",
    "too-noisy": "No band that the gates allow holds this noise around the paper's number.",
}


def part_way(resizing: Resizing, share: float) -> Resizing:
    if resizing.new < resizing.old or share == 1:
        return resizing
    return replace(resizing, new=float(f"{resizing.old + share * (resizing.new - resizing.old):.2g}"))


def band_changes(subject: Subject, noise: ResultNoise, resizings: list[Resizing]) -> Iterator[ProposedChange]:
    check, by_key = noise.check, dict[str, dict[str, Resizing]]()
    for each in (each for each in resizings if abs(each.new - each.old) > 1e-12):
        by_key.setdefault(each.band.key, {})[each.band.name] = each
    # Variants share the stated setting's band unless they have their own, and must not be loosened along with it.
    stated = check.variant_tolerance
    follow = [
        name
        for name in by_key.get("tolerance", ())
        if stated is None or (isinstance(stated, dict) and name not in stated)
    ]
    kept = follow if check.variant_count(subject.folder) else []
    for key in [*by_key, *(["variant_tolerance"] if kept and "variant_tolerance" not in by_key else [])]:
        resized = by_key.get(key, {})
        if key == "agreement":
            value = _agreement(subject, check, next(iter(resized.values())).new)
        else:
            value = _tolerance(check, key, resized, kept)
        reasons = [_reason(each) for each in resized.values()] or ["Variants keep the band that they had."]
        more = f" (and {len(reasons) - 3} more)" if len(reasons) > 3 else ""
        yield ProposedChange(noise.leaf.id, (*noise.leaf.path, "check", key), value, " ".join(reasons[:3]) + more)


def held_changes(noise: ResultNoise, why: Why) -> Iterator[ProposedChange]:
    path = (*noise.leaf.path, "check")
    yield ProposedChange(
        noise.leaf.id, (*path, "against"), "reference", "Its claims are then checked, and not reproduced."
    )
    yield ProposedChange(noise.leaf.id, (*path, "why"), why, _WHY[why])


def _tolerance(check: Result, key: str, resized: dict[str, Resizing], kept: list[str]) -> Any:
    stated, names = getattr(check, key), list(dict.fromkeys(check.reads()))
    spelt = [name for name in names if name in resized or name in kept or _is_stated(stated, name)]
    bands = {name: _plain(stated_band(check, key, name), resized.get(name)) for name in spelt}
    alike = len(spelt) == len(names) and all(each == bands[spelt[0]] for each in bands.values())
    return bands[spelt[0]] if alike else bands


def _is_stated(stated: Any, name: str) -> bool:
    return name in stated if isinstance(stated, dict) else stated is not None


def _plain(band: Band | None, resizing: Resizing | None) -> Any:
    fields = band.model_dump(exclude_unset=True) if band else {}
    if resizing and not band and resizing.band.key == "variant_tolerance" and resizing.band.risk() > 0:
        fields = _implied(resizing)
    fields |= {resizing.form: resizing.new} if resizing else {}
    return {form: int(size) if size == int(size) else size for form, size in fields.items()} or "printed"


def _implied(resizing: Resizing) -> dict[str, float]:
    """The band that held by default, where the new one would not cover it."""
    misses = list(resizing.band.misses())
    if resizing.form == "rel":
        least = min(each.band for each in misses)
        return {"abs": float(f"{least:.2g}")} if any(resizing.new * abs(each.centre) < least for each in misses) else {}
    shares = {
        float(f"{each.band / abs(each.centre):.6g}") for each in misses if each.centre and each.band > resizing.new
    }
    return {"rel": min(shares)} if shares and len({each.band for each in misses}) > len(resizing.band.points) else {}


def _agreement(subject: Subject, check: Result, factor: float) -> dict[str, Any]:
    near, policy = check.agreement, subject.policy.contracts
    spreads = min(rounded_up(near.spreads * factor), policy.widest_agreement)
    # For labels, the floor is a squared distance.
    floor = min(rounded_up(near.floor * factor**2), max(policy.highest_agreement_floor, near.floor))
    return {"spreads": spreads, "floor": floor} | ({"nearer_than": list(near.nearer_than)} if near.nearer_than else {})


def _reason(resizing: Resizing) -> str:
    band, misses = resizing.band, list(resizing.band.misses())
    farthest, seen = max(abs(each.error) for each in misses), counted(len(misses), "honest run")
    if band.key == "agreement":
        return f"In {seen}, {band.name} were up to {farthest:.2g} times as far off as is allowed."
    deviation = max(each.deviation for each in band.points.values())
    return f'In {seen}, "{band.name}" was off by up to {farthest:.2g}, with a deviation of {deviation:.2g}.'
