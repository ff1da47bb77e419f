"""Labels for a table's cells that can be read without the paper's own headings beside them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from graphgen.model.ledger import Claim
from graphgen.reading.ids import slug

Labels = tuple[list[str], list[str]]
"""Of a row and of a column."""


def cell_labels(claims: Iterable[Claim]) -> dict[str, Labels]:
    """By id. Numbers that share a row and a column are told apart by their order in the paper."""
    cells = [claim for claim in claims if claim.kind == "cell" or (claim.kind != "point" and claim.column)]
    labels = {claim.id: _labels(claim) for claim in cells}
    places = {claim.id: (claim.group, *map(tuple, labels[claim.id])) for claim in cells}
    sizes, seen = Counter(places.values()), Counter[object]()
    for name, place in places.items():
        if sizes[place] > 1:
            seen[place] += 1
            labels[name][1].append(f"number\u00a0{seen[place]}")
    return labels


def _labels(claim: Claim) -> Labels:
    path = claim.id.split("/")[1:]
    if not (claim.row or claim.column):
        return path[:-1], path[-1:]
    return list(_headed(claim.row, path)), list(_headed(claim.column, path))


def _headed(labels: tuple[str, ...], path: list[str]) -> Iterator[str]:
    """The heading over a bare "4" is only in the id, as `b-4`. Each part of `path` is used up by one label."""
    for label in labels:
        own = slug(label)
        part = next((part for part in path if part == own or part.endswith(f"-{own}")), own)
        if part in path:
            path.remove(part)
        heading = part.removesuffix(own).replace("-", " ").strip()
        yield f"{heading} = {label}" if heading and not re.search(r"[^\W\d]{2}", label) else label
