"""Whether a graph's score is about the paper's own numbers, or mostly about the reference's."""

from math import fsum

from graphgen.model.contracts import Result
from graphgen.model.findings import Fidelity
from graphgen.model.folder import GraphFolder

HALF = 0.5


def fidelity_from(reproduced: float) -> Fidelity:
    return "full" if reproduced >= HALF - 1e-9 else "scaled"


def by_weight(folder: GraphFolder) -> Fidelity:
    """For a graph with no coverage to go by, such as a composed one: the share of its results' weight."""
    results = [(leaf.weight, check) for leaf in folder.tree.leaves if isinstance(check := leaf.task.check, Result)]
    scaled = fsum(weight for weight, check in results if check.scaled(folder))
    return fidelity_from(1 - scaled / (fsum(weight for weight, _ in results) or 1))


def fidelity_of(folder: GraphFolder) -> Fidelity:
    """As the gates found it, if they have seen this version."""
    return folder.fidelity or (folder.audit.fidelity if folder.audit else by_weight(folder))
