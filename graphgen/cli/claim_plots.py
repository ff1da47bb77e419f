"""The points of a paper's figures: a line for each figure, or every series of the figures that are asked for."""

from itertools import groupby
from textwrap import shorten, wrap
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from graphgen.model.ledger import Claim


def summaries(points: "list[Claim]") -> list[str]:
    lines = []
    for name, members in groupby(points, lambda point: point.group):
        own = list(members)
        names = "; ".join(dict.fromkeys(" ".join(point.row) for point in own))
        lines += [_heading(name, own), "  " + shorten(names, 116, placeholder=" …")]
    return [*lines, "Add --points to see their values."] if lines else []


def plots(points: "list[Claim]", width: int) -> list[str]:
    lines: list[str] = []
    for name, members in groupby(points, lambda point: point.group):
        own = list(members)
        lines += [""] * bool(lines) + [_heading(name, own)]
        for _, plotted in groupby(own, lambda point: point.panel):
            panel = list(plotted)
            lines.append(f"  {_axes(panel[0])}")
            for row, series in groupby(panel, lambda point: point.row):
                # No-break spaces keep a point on one line.
                text = "  ".join(_pair(point).replace(" ", "\xa0") for point in series)
                wrapped = wrap(f"{' '.join(row)}:  {text}", width, initial_indent=" " * 4, subsequent_indent=" " * 6)
                lines += (line.replace("\xa0", " ") for line in wrapped)
    return lines


def _heading(name: str, points: "list[Claim]") -> str:
    first, panels = points[0], len({point.panel for point in points})
    count = f"{len(points)} point{'s' * (len(points) != 1)}" + f" in {panels} panels" * (panels > 1)
    facts = (count, str(first.position), "appendix" * (first.part == "appendix"), f"ids like {first.id}")
    return f"{name}: {'; '.join(filter(None, facts))}"


def _axes(point: "Claim") -> str:
    titles = dict(zip("xy", point.column, strict=False))
    x, y = ((titles.get(axis) or axis) + " (log)" * (axis in (point.log or "")) for axis in "xy")
    return ": ".join(filter(None, (point.panel, f"{y} against {x}")))


def _pair(point: "Claim") -> str:
    x = f"{point.x:g}" if isinstance(point.x, float) else point.x
    return f"{x} → {point.value:g}" + (f" [{point.low:g}, {point.high:g}]" if point.low is not None else "")
