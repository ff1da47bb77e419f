"""Read the curves, bars and surfaces of Matplotlib's and plotnine's figures as numbers, and draw nothing."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from .printed import Number, slug
from .tree import is_authors

_FIGURE = re.compile(r"(?<![a-z])fig(?:ure)?[-_ .]*0*(s?\d+)", re.I)
_MOST_BARS = 12
_MEANINGLESS = {"x", "y", "xs", "ys", "data", "values", "_"}

numbers: dict[str, Number] = {}
"""By `figureN.PANEL.SERIES`. A figure whose number nothing gives away is `plotN`, counted as they were finished."""


@dataclass(frozen=True)
class Series:
    label: str
    kind: str
    values: Any
    across: Any = ()


def _authors_frames() -> Iterator[Any]:
    frame: Any = sys._getframe(1)
    while frame:
        if is_authors(frame.f_globals):
            yield frame
        frame = frame.f_back


def _variable(values: Any) -> str:
    """The authors' name for what they plot, which stands in for a missing label."""
    frame = next(_authors_frames(), None)
    values = values.base if getattr(values, "ndim", 0) == 1 and getattr(values.base, "ndim", 0) == 1 else values
    names = [name for name, value in frame.f_locals.items() if value is values] if frame else []
    return max((name for name in names if name.lower() not in _MEANINGLESS), key=len, default="")


def _callers() -> list[str]:
    return [f"{frame.f_code.co_name} {frame.f_globals['__file__']}" for frame in _authors_frames()]


def _remembering(draw: Any) -> Any:
    @functools.wraps(draw)
    def call(axes: Any, *args: Any, **kwargs: Any) -> Any:
        made = draw(axes, *args, **kwargs)
        data = [each for each in args[:2] if not isinstance(each, str)]
        with contextlib.suppress(AttributeError, IndexError):
            (made[0] if type(made) is list else made).variable = _variable(data[-1])
        vars(axes.figure).setdefault("drawn_by", _callers())
        return made

    return call


def _surface(axes: Any, X: Any, Y: Any, Z: Any, *args: Any, **kwargs: Any) -> Any:
    """Making its polygons would take longer than many an experiment."""
    axes.heights = Z
    vars(axes.figure).setdefault("drawn_by", _callers())
    return sys.modules["matplotlib.cm"].ScalarMappable()


def _series(axes: Any) -> Iterator[Series]:
    owners = {each.lines[0]: each for each in axes.containers if hasattr(each, "lines")}
    lines = [line for line in axes.lines if line.get_transform() == axes.transData and len(line.get_ydata()) > 1]
    lines = [line for line in lines if line in owners or line.get_label() != "_nolegend_"]
    legend = axes.get_legend()
    listed = dict(zip(map(_style, legend.get_lines()), legend.get_texts(), strict=False)) if legend else {}
    for line in lines:
        own, (across, values) = str(owners.get(line, line).get_label() or "_"), line.get_xydata().T
        label = own if own[0] != "_" else listed[_style(line)].get_text() if _style(line) in listed else ""
        label = label or getattr(owners.get(line, line), "variable", "") or "curve" * (len(lines) == 1)
        yield Series(label, "curve", values, across)
    ticks = {round(tick.get_position()[0]): tick.get_text() for tick in axes.get_xticklabels()} if axes.patches else {}
    for bars in (each for each in axes.containers if getattr(each, "orientation", "") == "vertical"):
        label = bars.get_label() if str(bars.get_label() or "_")[0] != "_" else getattr(bars, "variable", "")
        for index, bar in enumerate(bars if len(bars) <= _MOST_BARS else ()):
            tick = ticks.get(round(bar.get_x() + bar.get_width() / 2), "")
            yield Series(f"{label} {tick or index + 1}" if label or tick else "", "bar", [bar.get_height()])
    if hasattr(axes, "heights"):
        yield Series("surface", "surface", axes.heights)
    elif len(axes.images) == 1:
        yield Series("image", "image", axes.images[0].get_array())


def _style(line: Any) -> tuple[str, ...]:
    return str(line.get_color()), line.get_linestyle(), str(line.get_marker())


def _read(figure: Any, saved_as: str = "", *clues: str) -> None:
    if not getattr(figure, "was_read", False):
        figure.was_read = True
        panels = [(axes.get_title(), axes.get_ylabel(), list(_series(axes))) for axes in figure.axes]
        _record(panels, saved_as, [*getattr(figure, "drawn_by", ()), *clues])


def _record(panels: list[tuple[str, str, list[Series]]], saved_as: str, clues: list[str]) -> None:
    """Each panel is its title, the title of its y axis, and its series."""
    import numpy

    found = next(filter(None, (_FIGURE.search(re.sub(r"\S*/", "", name)) for name in (saved_as, *clues))), None)
    stem, count = PurePath(saved_as).stem, len({name.partition(".")[0] for name in numbers}) + 1
    prefix = f"figure{found[1].lower()}" if found else f"plot{count}"
    first = max((int(name.split(".")[1][5:]) for name in numbers if name.startswith(f"{prefix}.")), default=0)
    for index, (title, axis, series) in enumerate(panels, 1):
        place = (
            f"panel {index}" + (f' ("{" ".join(title.split())}")' if title else "") + (f" of {stem}" if stem else "")
        )
        for each in series:
            values = numpy.asarray(each.values, float)
            if slug(each.label) and numpy.isfinite(values).any():
                meaning = f"{_described(each)} in {place}" + (f", as {axis}" if axis else "")
                name = f"{prefix}.panel{first + index}.{slug(each.label)}"
                numbers[name] = Number(float(values[numpy.isfinite(values)].mean()), stem, meaning)


def _described(series: Series) -> str:
    named = f"the {series.kind}" + f' "{series.label}"' * (series.label != series.kind)
    if series.kind == "curve":
        span = f"{len(series.across)} points from {series.across[0]:.4g} to {series.across[-1]:.4g}"
        return f"the mean height, over {span}, of {named}"
    return f"the height of {named}" if series.kind == "bar" else f"the mean value of {named}"


def finish(module: str) -> None:
    """Read the figures that were neither saved nor shown."""
    if "matplotlib.pyplot" in sys.modules:
        _show(sys.modules["matplotlib.pyplot"], module)


def _show(pyplot: Any, *clues: str) -> None:
    for number in pyplot.get_fignums():
        with contextlib.suppress(Exception):
            figure = pyplot.figure(number)
            _read(figure, "", *clues)
    pyplot.close("all")


def _pyplot(pyplot: Any) -> None:
    def save(figure: Any, fname: Any = "", *args: Any, **kwargs: Any) -> None:
        with contextlib.suppress(Exception):
            _read(figure, os.fspath(fname) if isinstance(fname, (str, os.PathLike)) else "")

    def clear(figure: Any, *args: Any, **kwargs: Any) -> None:
        vars(figure).pop("drawn_by", None)
        figure.was_read = False
        wipe(figure, *args, **kwargs)

    wipe, use_style = pyplot.Figure.clear, pyplot.style.use
    pyplot.Figure.savefig, pyplot.Figure.clear = save, clear
    # Until Matplotlib 3.6, `gca` made the axes that its keywords described.
    current = pyplot.Figure.gca
    pyplot.Figure.gca = lambda figure, **kwargs: figure.add_subplot(**kwargs) if kwargs else current(figure)
    pyplot.savefig = lambda *args, **kwargs: save(pyplot.gcf(), *args, **kwargs)
    pyplot.show = lambda *args, **kwargs: _show(pyplot)
    pyplot.style.use = lambda style: use_style(style) if style in pyplot.style.available else None
    for owner, name in ((pyplot.Figure, "tight_layout"), (pyplot, "pause"), (pyplot, "draw"), (pyplot, "ion")):
        setattr(owner, name, lambda *args, **kwargs: None)
    if solid := sys.modules.get("mpl_toolkits.mplot3d"):
        solid.Axes3D.plot_surface = solid.Axes3D.plot_wireframe = _surface
    for name in ("plot", "errorbar", "bar", "imshow"):
        setattr(pyplot.Axes, name, _remembering(getattr(pyplot.Axes, name)))


def _plotnine(plotnine: Any) -> None:
    def save(plot: Any, filename: Any = "", *args: Any, **kwargs: Any) -> None:
        with contextlib.suppress(Exception):
            data, mapping = plot.data, plot.mapping
            keys = [mapping[name] for name in ("color", "colour", "linetype", "group", "fill") if name in mapping]
            groups = data.groupby(list(dict.fromkeys(keys)), observed=True) if keys else [(("curve",), data)]
            series = [
                Series(
                    " ".join(map(str, key if type(key) is tuple else [key])),
                    "curve",
                    rows[mapping["y"]],
                    [*rows[mapping["x"]]],
                )
                for key, rows in groups
            ]
            _record([("", mapping["y"], series)], str(filename), _callers())

    plotnine.ggplot.save = plotnine.ggplot.show = save


def _matplotlib(matplotlib: Any) -> None:
    matplotlib.use("Agg")
    matplotlib.use = lambda *args, **kwargs: None
    matplotlib.rcParams.validate["text.usetex"] = lambda _: False


PATCHES = [("matplotlib", _matplotlib), ("matplotlib.pyplot", _pyplot), ("plotnine", _plotnine)]
