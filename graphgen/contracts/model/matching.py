"""Compare two networks without going by their parameters' names, order or layout.

First, all parameters of one shape get the same weights, so that it does not matter which is which. Their gradients then
tell them apart. Last, each that was told apart gets weights of its own, and the networks are compared again.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy

from graphgen.executor.failure import Failure
from graphgen.executor.values import from_wire
from graphgen.model.tolerance import Band

Shape = tuple[int, ...]
Slots = list[tuple[int, bool]]
"""For each parameter, the number of its weights (0 for those that its shape shares) and whether it is transposed."""

# A gradient that is zero by rights is rounding error, which is as large as the other gradients make it.
_OF_THE_LARGEST = 0.01
# Gradients this many bands apart cannot both match one of the submission's.
_APART = 4


class NetworksDiffer(Failure):
    """`reason` says in what, and `detail` by how much."""


@dataclass(frozen=True)
class NetworkPass:
    """What came of one forward and one backward pass."""

    shapes: list[Shape]
    outputs: dict[str, Any]
    steady: bool
    loss: float | None
    gradients: list[Any]
    """For each parameter, projections of its gradient and of that gradient's transpose."""

    @property
    def finite(self) -> bool:
        return all(numpy.isfinite(each).all() for each in (*self.outputs.values(), *self.gradients, self.loss or 0))


def read_shapes(data: Any) -> list[Shape]:
    try:
        return [tuple(map(int, shape)) for shape in data]
    except (TypeError, ValueError, OverflowError):
        raise Failure("returned something that is not data") from None


def read_pass(data: Any) -> NetworkPass:
    value = from_wire(data)
    try:
        shapes = read_shapes(value["shapes"])
        outputs = {str(name): numpy.asarray(each, complex) for name, each in value["outputs"].items()}
        gradients = [numpy.asarray(each, float).reshape(2, 8) for each in value["gradients"]]
        loss = None if value["loss"] is None else float(value["loss"])
        if len(gradients) == len(shapes):
            return NetworkPass(shapes, outputs, bool(value["steady"]), loss, gradients)
    except (TypeError, ValueError, KeyError, IndexError, AttributeError, OverflowError):
        pass
    raise Failure("returned something that is not data")


def count(shapes: Sequence[Shape]) -> int:
    return sum(map(prod, shapes))


def require_shapes(got: Sequence[Shape], want: Sequence[Shape]) -> None:
    ours, theirs = Counter(map(_bare, want)), Counter(map(_bare, got))
    if ours == theirs:
        return
    odd = f"not expected: {_listed(theirs - ours)}; missing: {_listed(ours - theirs)}"
    if count(got) != count(want):
        raise NetworksDiffer("has the wrong parameter count", f"got {count(got):,}, expected {count(want):,}; {odd}")
    raise NetworksDiffer("has parameters of the wrong shapes", odd)


def require_steady(got: NetworkPass) -> None:
    if not got.steady:
        raise NetworksDiffer("gives other outputs at each call in eval mode, as if dropout were on")


def own_slots(want: NetworkPass, band: Band) -> Slots:
    """Weights of their own for the reference's parameters whose gradients tell them from all others."""
    slots, widths = [(0, False)] * len(want.shapes), _widths(want, band)
    for members in _groups(want.shapes, slots).values():
        rows = numpy.concatenate([want.gradients[index] for index in members])
        for index in members:
            near = abs(rows - want.gradients[index][0]).max(axis=1) <= _APART * max(widths[each] for each in members)
            # It is near itself, and what is not a square matrix has its own gradient in both rows.
            if near.sum() == (1 if _is_square(want.shapes[index]) else 2):
                slots[index] = (index + 1, False)
    return slots


def compare(
    got: NetworkPass, want: NetworkPass, band: Band, slots: tuple[Slots, Slots] | None = None
) -> list[tuple[int, bool]]:
    """For each parameter of `got`, its partner in `want` and whether it is transposed. Raises NetworksDiffer."""
    require_shapes(got.shapes, want.shapes)
    require_steady(got)
    shapes = [{name: each.shape for name, each in side.outputs.items()} for side in (got, want)]
    if shapes[0] != shapes[1]:
        raise NetworksDiffer("gives outputs of the wrong shapes", f"got {shapes[0]!s:.300}, expected {shapes[1]}")
    for name, expected in want.outputs.items():
        if not (gap := _largest(got.outputs[name] - expected)) <= band.around(size := _largest(expected)):
            raise NetworksDiffer("gives the wrong outputs", f"{name} is off by {gap:.3g} on values up to {size:.3g}")
    if want.loss is not None and (got.loss is None or not abs(got.loss - want.loss) <= band.around(want.loss)):
        raise NetworksDiffer("gives the right outputs but the wrong loss", f"got {got.loss}, expected {want.loss}")
    shared = [(0, False)] * len(want.shapes)
    return _partners(got, want, band, *(slots or (shared, shared)))


def _partners(got: NetworkPass, want: NetworkPass, band: Band, theirs: Slots, ours: Slots) -> list[tuple[int, bool]]:
    partners, widths, free = [(0, False)] * len(got.shapes), _widths(want, band), _groups(got.shapes, theirs)
    for index, (shape, (slot, _)) in enumerate(zip(want.shapes, ours, strict=True)):
        candidates = free[_bare(shape), slot]
        # Weights of its own were loaded the right way round already.
        rows = numpy.array([got.gradients[each][: 1 if slot else 2] for each in candidates])
        gaps = abs(rows - want.gradients[index][0]).max(axis=2) if candidates else numpy.full((1, 1), numpy.inf)
        if not gaps.min() <= widths[index]:
            detail = f"no parameter has the gradient that the reference's parameter of shape {list(shape)} has"
            raise NetworksDiffer("gives the right values but the wrong gradients", detail)
        position, transposed = divmod(int(gaps.argmin()), gaps.shape[1])
        partners[candidates.pop(position)] = (index, bool(transposed))
    return partners


def _groups(shapes: Sequence[Shape], slots: Slots) -> dict[tuple[Shape, int], list[int]]:
    groups = defaultdict(list)
    for index, (shape, (slot, _)) in enumerate(zip(shapes, slots, strict=False)):
        groups[_bare(shape), slot].append(index)
    return groups


def _widths(want: NetworkPass, band: Band) -> list[float]:
    sizes = list(map(_largest, want.gradients))
    least = _OF_THE_LARGEST * max(sizes, default=0)
    return [band.around(max(size, least)) for size in sizes]


def _largest(values: Any) -> float:
    return float(numpy.abs(values).max(initial=0))


def _bare(shape: Shape) -> Shape:
    kept = tuple(size for size in shape if size != 1)
    return tuple(sorted(kept)) if len(kept) == 2 else kept


def _is_square(shape: Shape) -> bool:
    return len(bare := _bare(shape)) == 2 and bare[0] == bare[1]


def _listed(shapes: Counter[Shape]) -> str:
    return ", ".join(f"{times} of {list(shape)}" for shape, times in list(shapes.items())[:8]) or "none"
