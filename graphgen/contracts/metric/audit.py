"""What the static gates find in a `metric`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import TYPE_CHECKING

from graphgen.executor.evidence import evidence_for
from graphgen.gates.framework.subject import Fault, Subject, error, listed
from graphgen.gates.static.bands import widest_for
from graphgen.gates.static.cases import digits, numbers, plain
from graphgen.model.targets import Target
from graphgen.model.tolerance import Band, band_for, printed_width
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.metric import Metric


def handed_answers(subject: Subject, leaf: Node, check: Metric) -> Iterator[Fault]:
    experiment, claims = subject.folder.graph.experiments[check.experiment], subject.folder.claims
    wanted = [(target.reported(claims) or 0, target.point) for target in check.targets(subject.folder)]
    # A round number may well be both a setting and a result.
    telling = sum(map(digits, dict(wanted))) >= subject.policy.contracts.telling_digits
    handed = (value in numbers(plain(experiment.setting(point))) for value, point in wanted)
    if leaf.category != "data" and telling and all(handed):
        message = f'every number that "{leaf.id}" expects is passed to its experiment as a parameter'
        yield error(leaf, ("check", "expect"), message, "Take the answers out of the experiment's `params` and `grid`.")


def band_faults(subject: Subject, leaf: Node, contract: Metric) -> Iterator[Fault]:
    claims, found = subject.folder.claims, defaultdict[tuple[str, str], list[tuple[Target, float, float]]](list)
    for target in contract.targets(subject.folder):
        claim, value = claims[target.claim], target.reported(claims) or 0.0
        widest = widest_for(subject, target)
        rounded = not (target.held or target.bound(claims))
        half_digit = (claim.precision or 0) / 2 * target.scale
        for key in ("tolerance", "variant_tolerance", "full_tolerance"):
            band = band_for(getattr(contract, key), target.name)
            if band and target.held and key != "full_tolerance":
                # The reference's number may be of another size than the paper's, so `free-credit` judges `abs`.
                band = Band(rel=band.rel)
            if band and band.around(value) > widest * (1 + 1e-9):
                found[key, "wide"].append((target, band.around(value), widest))
            elif band and key == "tolerance" and rounded and band.around(value) < half_digit * (1 - 1e-9):
                found[key, "narrow"].append((target, band.around(value), printed_width(claim) * target.scale))
    for (key, side), wrong in found.items():
        target, width, limit = wrong[0] if side == "wide" else max(wrong, key=lambda each: each[2])
        more = f" (and for {len(wrong) - 1} more)" if len(wrong) > 1 else ""
        band_text = f'the `{key}` of "{leaf.id}" is ±{width:.3g} around {target.reported(claims):g} for "{target.name}"'
        if side == "wide":
            message = f"{band_text}, so wide that it says nothing{more}"
            fix = f"Narrow it to ±{limit:.3g} or less. If the number is noisy, average it with `repeats`."
        else:
            message = f"{band_text}, narrower than the paper's printed digits{more}"
            fix = f"Use `printed`, or add `abs: {limit:.3g}`. A tolerance may be given for each name."
        yield error(leaf, ("check", key), message, fix, dict.fromkeys(each[0].claim for each in wrong))


def held_faults(subject: Subject, leaf: Node, check: Metric) -> Iterator[Fault]:
    """A result that is held to the reference rests on variants alone, and on a reason that can be true."""
    folder = subject.folder
    if not evidence_for(folder, check).confirmed:
        message = f'"{leaf.id}" is held to the reference and has no variants, so one leaked number would pass it'
        fix = (
            "Give its experiment a `vary`." if folder.reference else "Add reference/, and give its experiment a `vary`."
        )
        yield error(leaf, ("check", "against"), message, fix)
    if bare := [target.claim for target in check.targets(folder) if target.reported(folder.claims) is None]:
        message = f'"{leaf.id}" expects {listed(bare)}, for which the paper has no such number'
        yield error(leaf, ("check", "expect"), message, "See claims.yaml.")
    sizes = [(each.full, each) for each in check.chain(folder) if each.full]
    budget = subject.policy.coverage.budget_seconds
    calls = sum((full.seconds or inf) * len(each.points()) for full, each in sizes)
    same = all(each.params | full.params == each.params for full, each in sizes)
    if check.why == "over-budget" and sizes and (same or (calls <= budget and not any(full.gpus for full, _ in sizes))):
        cost = "is the setting that is run" if same else f"needs no GPU and at most {calls:g} s"
        message = f'"{leaf.id}" is said to be over budget, but its `full` setting {cost}'
        yield error(leaf, ("check", "why"), message, "Run the paper's own setting, and hold it to the paper.")
