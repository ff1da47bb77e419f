"""What a figure plots, whatever drew it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

LETTER = re.compile(r"\(?([a-z])\)(?:[ :]|$)")
"""How the name of a lettered panel begins."""
MOST_VERTICES = 32
"""A line with more is a dense curve."""
MOST_SCATTERED = 60
"""A series with more points that no line joins is a cloud, and gives none."""
CLOUD = f"a cloud of over {MOST_SCATTERED} points, or a curve that turns back, was left out"
RASTER = "it is a raster image"


class UnreadablePlotError(Exception):
    """Says why a plot gives no points."""


@dataclass(frozen=True)
class PlotPoint:
    x: float | str
    value: float
    precision: float
    low: float | None = None
    high: float | None = None
    """The ends of its error bar."""


@dataclass(frozen=True)
class PlotSeries:
    name: str
    """As in the legend. A series that is in no legend is named by its look, in brackets: `[red dashed]`."""
    points: tuple[PlotPoint, ...]


@dataclass(frozen=True)
class Plot:
    """One pair of axes. The values of horizontal bars count as y."""

    series: tuple[PlotSeries, ...]
    panel: str = ""
    x_title: str = ""
    y_title: str = ""
    log_x: bool = False
    log_y: bool = False


@dataclass(frozen=True)
class FigureReading:
    plots: tuple[Plot, ...] = ()
    remarks: tuple[str, ...] = ()
    """Why a part of the figure gave no points."""


@contextmanager
def noting_failure(readings: list[FigureReading]) -> Iterator[None]:
    """A degenerate drawing must not cost the paper its other claims, so it gives a remark."""
    try:
        yield
    except (ArithmeticError, ValueError, IndexError) as error:
        readings.append(FigureReading(remarks=(f"its drawing could not be followed ({error})",)))
