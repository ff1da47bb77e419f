"""Reads plots from the source of a `tikzpicture` that uses pgfplots."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from graphgen.reading.figures.pgf_data import Datum, Options, Tables, bracketed, data_at, listed, number, options_of
from graphgen.reading.figures.plot import (
    CLOUD,
    MOST_SCATTERED,
    MOST_VERTICES,
    FigureReading,
    Plot,
    PlotPoint,
    PlotSeries,
    UnreadablePlotError,
)
from graphgen.reading.figures.scales import rounded
from graphgen.reading.latex import plain_text

_COMMAND = re.compile(
    r"\\begin\{(?P<axis>axis|semilog[xy]axis|loglogaxis|groupplot)\}"
    r"|\\(?P<name>nextgroupplot|addplot3|addplot|addlegendentry|addlegendimage|legend)(?![a-zA-Z])\s*(?P<plus>\+?)"
)
_CHANGES = (
    "x filter",
    "y filter",
    ".code",
    ".expression",
    "x coord trafo",
    "y coord trafo",
    "boxplot",
    "hist",
    "discard if not",
)
_MOST_PLOTS = 500


@dataclass
class _Curve:
    options: Options
    data: list[Datum]
    look: str
    """Plots of several axes that have the same one share an entry of the legend."""


@dataclass
class _PgfAxis:
    options: Options
    curves: list[_Curve] = field(default_factory=list)
    legend: list[str] = field(default_factory=list)

    def names(self) -> dict[int, str]:
        """By the index of the curve. Entries go to plots in order, wherever they are written."""
        listed_curves = [at for at, curve in enumerate(self.curves) if "forget plot" not in curve.options]
        entries = self.legend or listed(self.options.get("legend entries", ""))
        return {at: name for at, entry in zip(listed_curves, entries, strict=False) if (name := _text(entry))}


def read_pgfplots(sources: Sequence[tuple[str, str]], tables: Tables) -> FigureReading:
    """`sources` has the pictures of one figure, each with its sub-caption."""
    remarks: list[str] = []
    axes = [(axis, caption) for source, caption in sources for axis in _axes(source, tables, remarks)]
    shared = {axis.curves[at].look: name for axis, _ in reversed(axes) for at, name in axis.names().items()}
    plots = [plot for axis, caption in axes if (plot := _plot(axis, caption, shared, remarks)).series]
    return FigureReading(tuple(plots), tuple(dict.fromkeys(remarks)))


def _axes(source: str, tables: Tables, remarks: list[str]) -> list[_PgfAxis]:
    axes: list[_PgfAxis] = []
    group: Options = {}
    for _, found in zip(range(_MOST_PLOTS), _COMMAND.finditer(source), strict=False):
        text, at = bracketed(source, found.end(), "[]")
        options, kind = options_of(text), found["axis"] or found["name"]
        if kind == "groupplot":
            group = options
        elif found["axis"] or kind == "nextgroupplot":
            modes = {f"{axis}mode": "log" for axis in "xy" if kind in (f"semilog{axis}axis", "loglogaxis")}
            axes.append(_PgfAxis((group if found["name"] else modes) | options))
        elif axes and kind in ("legend", "addlegendentry"):
            body = bracketed(source, at, "{}")[0] or ""
            entries = listed(body, "\\\\" if body.rstrip().endswith("\\\\") else ",")
            axes[-1].legend = entries if kind == "legend" else [*axes[-1].legend, body]
        elif axes:
            own = axes[-1].options | options
            text = bracketed(source, at, "{}")[0] if kind == "addlegendimage" else text
            cycled = str(len(axes[-1].curves)) if found["plus"] or text is None else ""
            look = cycled + repr(sorted(item for item in options_of(text).items() if item[0] != "forget plot"))
            axes[-1].curves.append(_Curve(options, _data(source, at, kind, own, tables, remarks), look))
    if re.search(r"foreach[^;]{0,400}\\addplot", source):  # The legend cannot be counted off against a loop.
        return [replace(axis, legend=[""]) for axis in axes]
    return axes


def _data(source: str, at: int, kind: str, options: Options, tables: Tables, remarks: list[str]) -> list[Datum]:
    unseen = options.get("draw") == "none" and options.get("mark", "none") == "none" and not _has_bars(options)
    if kind == "addlegendimage" or unseen or options.get("opacity") == "0":
        return []
    try:
        if kind == "addplot3" or any(key.startswith(_CHANGES) for key in options):
            raise UnreadablePlotError("a plot that is three-dimensional, filtered or a summary was left out")
        return data_at(source, at, tables, lying=_is_lying(options))
    except UnreadablePlotError as error:
        remarks.append(str(error))
        return []


def _has_bars(options: Options) -> bool:
    return any(key.startswith(("xbar", "ybar")) for key in options)


def _is_lying(options: Options) -> bool:
    return any(key.startswith("xbar") for key in options)


def _plot(axis: _PgfAxis, caption: str, shared: dict[str, str], remarks: list[str]) -> Plot:
    options, names = axis.options, axis.names()
    across, up = "yx" if any(_is_lying(options | curve.options) for curve in axis.curves) else "xy"
    values = [
        value for curve in axis.curves for datum in curve.data if (value := number(getattr(datum, up))) is not None
    ]
    span = max(values, default=0) - min(values, default=0)
    series = []
    for at, curve in enumerate(axis.curves):
        data = curve.data if up == "y" else [datum._replace(x=datum.y, y=datum.x) for datum in curve.data]
        try:
            points = _thinned(list(_points(data, options, across, up, span)), options | curve.options, across)
        except UnreadablePlotError as error:
            remarks.append(str(error))
            continue
        name = names.get(at) or (None if names else shared.get(curve.look)) or f"[plot {at + 1}]"
        series += [PlotSeries(name, _labelled(points, options, across))] * bool(points)
    panel = ": ".join(filter(None, (caption, _text(options.get("title", "")))))
    titles = (_text(options.get(f"{each}label", "")) for each in (across, up))
    logs = [options.get(f"{each}mode") == "log" for each in (across, up)]
    return Plot(tuple(series), panel, next(titles), next(titles), *logs)


def _points(data: Sequence[Datum], options: Options, across: str, up: str, span: float) -> Iterator[PlotPoint]:
    """A number is as precise as it is written, but no more so than a drawing of it could show."""
    shown = [
        (datum, value) for datum in data if (value := number(datum.y)) is not None and _is_shown(value, options, up)
    ]
    digits = [int(Decimal(datum.y.strip("{} ")).as_tuple().exponent) for datum, _ in shown]
    log = options.get(f"{up}mode") == "log"
    for (datum, value), own in zip(shown, digits, strict=True):
        x = None if f"symbolic {across} coords" in options else number(datum.x)
        visible = (abs(value) if log or not span else span) / 1000
        step = max(
            10.0 ** min(max(own if log else min(digits[:200]), -300), 100),
            10.0 ** math.floor(math.log10(visible)) if visible > 1e-300 else 0,
        )
        below, above = number(datum.below), number(datum.above)
        ends = [rounded(end, step)[0] for end in (value - (below or 0), value + (above or 0)) if below or above]
        if x is None or _is_shown(x, options, across):
            yield PlotPoint(_text(datum.x) if x is None else x, *rounded(value, step), *ends)


def _is_shown(value: float, options: Options, axis: str) -> bool:
    low, high = (number(options.get(axis + end, "")) for end in ("min", "max"))
    return (low is None or value >= low) and (high is None or value <= high)


def _thinned(points: list[PlotPoint], options: Options, across: str) -> list[PlotPoint]:
    """A dense curve gives its values at the ticks, and its end."""
    xs = [point.x for point in points if isinstance(point.x, float)]
    scattered = "only marks" in options or _has_bars(options) or len(xs) < len(points)
    if len(points) <= (MOST_SCATTERED if scattered else MOST_VERTICES):
        return points
    if xs and xs[0] > xs[-1]:
        xs, points = xs[::-1], points[::-1]
    if scattered or xs != sorted(xs) or xs[0] == xs[-1]:
        raise UnreadablePlotError(CLOUD)
    found = {}
    for tick in _ticks(options, across, xs[0], xs[-1]):
        at = min(max(bisect_left(xs, tick), 1), len(xs) - 1)
        before, after = points[at - 1], points[at]
        share = (tick - xs[at - 1]) / (xs[at] - xs[at - 1]) if xs[at] > xs[at - 1] else 1
        value = before.value + share * (after.value - before.value)
        found[tick] = after if tick == xs[at] else PlotPoint(tick, *rounded(value, after.precision))
    return list((found | {xs[-1]: points[-1]}).values())


def _ticks(options: Options, axis: str, low: float, high: float) -> list[float]:
    """Those that are stated, or else round numbers, as pgfplots would choose."""
    stated = [number(item) for item in listed(options.get(f"{axis}tick", ""))]
    if None not in stated and len(stated) <= MOST_VERTICES:
        ticks = [tick for tick in stated if tick is not None]
    elif options.get(f"{axis}mode") == "log" and low > 0:
        ticks = [10.0**power for power in range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)]
    else:
        unit = 10.0 ** math.floor(math.log10(max((high - low) / 7, 1e-300)))
        step = next(unit * times for times in (1, 2, 5, 10, 20) if (high - low) / (unit * times) <= 7)
        ticks = [float(f"{(math.ceil(low / step) + at) * step:.12g}") for at in range(8)]
    return [tick for tick in ticks if low <= tick <= high]


def _labelled(points: Sequence[PlotPoint], options: Options, axis: str) -> tuple[PlotPoint, ...]:
    """`xticklabels` puts names, or other numbers, in the place of the coordinates."""
    if not options.get(f"{axis}ticklabels"):
        return tuple(points)
    stated = listed(options.get(f"{axis}tick", ""))
    if "..." in stated or stated in (["data"], [""]):
        ticks: list[float | str | None] = [point.x for point in points]
    else:
        ticks = [item if (value := number(item)) is None else value for item in stated]
    names = [_text(item) for item in listed(options[f"{axis}ticklabels"])]
    names = names if names[-1] else names[:-1]
    labels = dict(zip(ticks, names, strict=True)) if len(ticks) == len(names) else {}
    if not all(point.x in labels for point in points):
        return tuple(points)
    return tuple(
        replace(point, x=name if (value := number(name := labels[point.x])) is None else value) for point in points
    )


def _text(source: str) -> str:
    return " ".join(plain_text(source).split())
