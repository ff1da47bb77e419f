"""What ties a scaled graph to its paper. Without it, a graph would only compare solvers with its author's reading."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from graphgen.gates.claims.claim_status import covered_by, is_light
from graphgen.gates.framework.subject import Fault, Spot, Subject
from graphgen.model.contracts import Result
from graphgen.model.ledger import Claim

_OWN = re.compile(r"\b(?:ours?|proposed|this (?:paper|work|study))\b", re.IGNORECASE)
_MINOR = {"a", "an", "and", "as", "by", "for", "from", "in", "of", "on", "the", "to", "via", "with"}
_SHORTEST_NAME, _LONGEST_NAME = 3, 7


def paper_ties(subject: Subject) -> Iterator[str]:
    """The tasks that reproduce a main-text result or ordering which is not evidently a baseline's."""
    folder, others = subject.folder, _of_baselines(subject)
    expected = {
        (check.experiment, repr(target.point), target.name): folder.claims[target.claim]
        for _, check in subject.results
        for target in check.targets(folder)
        if target.field in ("value", "fraction")
    }
    for leaf, check in subject.results:
        if leaf.category == "data" or is_light(subject, leaf):
            continue
        # An order is reproduced at whatever scale it holds.
        reproduces = check.ordering()[0] or not check.scaled(folder)
        claims = [folder.claims[name] for name in covered_by(subject, leaf)] if reproduces else []
        claims += _ordered_cells(subject, check, expected)
        if any(each.part == "main" and each.kind != "hyperparameter" and each.id not in others for each in claims):
            yield leaf.id


def _ordered_cells(subject: Subject, check: Result, expected: dict[tuple[str, str, str], Claim]) -> Iterator[Claim]:
    """The cells that metrics expect for the numbers of an order, where the paper prints them in that order."""
    for point in check.points(subject.folder):
        for names in pairwise(check.ordering()[0]):
            low, high = (expected.get((check.experiment, repr(point), name)) for name in names)
            if low and high and low.value is not None and high.value is not None and low.value < high.value:
                yield from (low, high)


def _of_baselines(subject: Subject) -> set[str]:
    """In a table or plot that names the paper's own method, the numbers under other names."""
    names = {name for source in subject.folder.ledger.sources for name in _method_names(source.title or "")}
    labelled = [claim for claim in subject.folder.claims.values() if claim.kind in ("cell", "point")]
    own = {claim.id for claim in labelled if _is_own(subject.extracted.get(claim.id, claim), names)}
    groups = {claim.group for claim in labelled if claim.id in own}
    return {claim.id for claim in labelled if claim.group in groups and claim.id not in own}


def _is_own(claim: Claim, names: set[str]) -> bool:
    labels = " ".join([*claim.row, *claim.column])
    return bool(_OWN.search(labels)) or not names.isdisjoint(re.findall(r"[A-Za-z0-9]+", labels))


def _method_names(title: str) -> Iterator[str]:
    """A lone word before the title's colon, and the acronyms of its phrases: SBERT from "Sentence-BERT"."""
    head, colon, _ = title.partition(":")
    if colon and head.strip().isalnum():
        yield head.strip()
    words = [word for word in re.findall(r"[A-Za-z]+", title) if word.lower() not in _MINOR]
    parts = [word if word.isupper() and not title.isupper() else word[0].upper() for word in words]
    for start, end in combinations(range(len(parts) + 1), 2):
        if end - start > 1 and _SHORTEST_NAME <= len(name := "".join(parts[start:end])) <= _LONGEST_NAME:
            yield name


def scaled_faults(subject: Subject, coverage: float, ties: list[str]) -> Iterator[Fault]:
    if not subject.policy.coverage.allow_scaled:
        message = f"this graph is scaled, with {coverage:.0%} of the results reproduced, and the policy takes none such"
        yield Fault(message, "Hold at least half of the paper's results to the paper.", Spot(("tasks",)))
    if not ties:
        fix = (
            "Hold one of its main-text numbers to the paper. Or add a `comparison` of two numbers that metrics expect"
            " from one experiment, in the order in which the paper has them, or one that cites a main-text figure."
        )
        message = "this graph is scaled, and reproduces no result or ordering of the paper's own method"
        yield Fault(message, fix, Spot(("tasks",)))
