"""What the instructions of all results share."""

from collections.abc import Iterator

from graphgen.executor.spelling import code, point_of, within
from graphgen.model.contracts import Result
from graphgen.model.folder import GraphFolder
from graphgen.model.tolerance import Tolerance


def at_points(folder: GraphFolder, check: Result) -> str:
    points = [point_of(point) for point in folder.graph.experiments[check.experiment].points(check.at)]
    return f" at {'; '.join(map(code, points))}" if any(points) else ""


def earning(folder: GraphFolder, check: Result, tolerance: Tolerance | None, more: str = "") -> Iterator[str]:
    if check.variant_count(folder):
        near = within(tolerance) if tolerance else "within the same tolerance"
        yield f"On the other settings, these numbers must match a correct implementation {near}.{more}"
    if check.agree:
        yield (
            f"It must also return {code(check.agree)}, with one output for each example. Averaged over seeds, these"
            " must be as near a correct implementation's as its own are from seed to seed, so another method with"
            " the same score does not pass. On the other settings, the seeds are others too."
        )
    if check.uses:
        yield f"They must be computed by calling {', '.join(map(code, check.uses))}."
