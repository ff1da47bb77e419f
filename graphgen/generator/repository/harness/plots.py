"""Read the curves and bars of Matplotlib's figures as numbers, and draw nothing."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from .printed import Number, slug
from .tree import is_authors

_FIGURE = re.compile(r"(?<![a-z])fig(?:ure)?[-_ .]*0*(s?\d+)", re.I)
_FEWEST_POINTS = 2

numbers: dict[str, Number] = {}
"""By `figureN.PANEL.SERIES`. A figure whose number nothing gives away is `plotN`, counted as they were finished."""


def _authors_frames() -> Iterator[Any]:
    frame: Any = sys._getframe(1)
    while frame:
        if is_authors(frame.f_globals):
            yield frame
        frame = frame.f_back


def _variable(values: Any) -> str:
    """The authors' name for what they plot, which stands in for a missing label."""
    frame = next(_authors_frames(), None)
    names = [name for name, value in frame.f_locals.items() if value is values] if frame else []
    return max(names, key=len) if names and len(max(names, key=len)) > 3 else ""


def _remembering(draw: Any) -> Any:
    @functools.wraps(draw)
    def call(axes: Any, *args: Any, **kwargs: Any) -> Any:
        made = draw(axes, *args, **kwargs)
        data = [each for each in args[:2] if not isinstance(each, str)] if draw.__name__ == "plot" else args[:2]
        if data and (first := made[0] if type(made) is list and len(made) == 1 else made) is not None:
            with contextlib.suppress(AttributeError):
                first.variable = _variable(data[-1])
        if not hasattr(axes.figure, "drawn_by"):
            axes.figure.drawn_by = [
                f"{frame.f_code.co_name} {frame.f_globals['__file__']}" for frame in _authors_frames()
            ]
        return made

    return call


def _series(axes: Any) -> Iterator[tuple[str, Any, Any]]:
    """The label, the x values and the y values of each curve, and of each bar."""
    lines = [line for line in axes.lines if line.get_transform() == axes.transData]
    legend = [text.get_text() for text in axes.get_legend().get_texts()] if axes.get_legend() else []
    owners = {each.lines[0]: each for each in axes.containers if hasattr(each, "lines")}
    lines = [line for line in lines if line in owners or line.get_label() != "_nolegend_"]
    listed = len(legend) == len(lines) and all(owners.get(line, line).get_label()[:1] in "_" for line in lines)
    for index, line in enumerate(lines):
        if len(line.get_ydata()) >= _FEWEST_POINTS:
            across, values = line.get_xydata().T
            yield legend[index] if listed else _label(owners.get(line, line)), across, values
    ticks = {round(tick.get_position()[0]): tick.get_text() for tick in axes.get_xticklabels()} if axes.patches else {}
    for bars in (each for each in axes.containers if getattr(each, "orientation", "") == "vertical"):
        for index, bar in enumerate(bars if len(bars) <= 12 else ()):
            tick = ticks.get(round(bar.get_x() + bar.get_width() / 2), "")
            yield f"{_label(bars)} {tick or index + 1}" if _label(bars) or tick else "", (), [bar.get_height()]


def _label(artist: Any) -> str:
    label = artist.get_label() or "_"
    return getattr(artist, "variable", "") if label.startswith("_") else str(label)


def _read(figure: Any, *clues: str) -> None:
    import numpy

    if getattr(figure, "was_read", False) or not figure.axes:
        return
    figure.was_read = True
    names = (*clues, *getattr(figure, "drawn_by", ()))
    found = next(filter(None, (_FIGURE.search(re.sub(r"\S*/", "", name)) for name in names)), None)
    count = len({name.partition(".")[0] for name in numbers}) + 1
    prefix = f"figure{found[1].lower()}" if found else f"plot{count}"
    first = len({name.split(".")[1] for name in numbers if name.startswith(f"{prefix}.")})
    for index, axes in enumerate(figure.axes, first + 1):
        title = f' ("{axes.get_title()}")' if axes.get_title() else ""
        for label, across, values in _series(axes):
            if slug(label) and numpy.isfinite(values).any():
                what = f'"{label}" in panel {index}{title}' + (f", as {axes.get_ylabel()}" if axes.get_ylabel() else "")
                span = f"{len(across)} points, from {across[0]:.4g} to {across[-1]:.4g}" if len(across) else ""
                meaning = f"the mean height of the curve {what}, over its {span}" if span else f"the bar {what}"
                value = float(numpy.mean(numpy.asarray(values)[numpy.isfinite(values)]))
                numbers[f"{prefix}.panel{index}.{slug(label)}"] = Number(value, slug(title), meaning)


def finish(module: str) -> None:
    """Read the figures that were neither saved nor shown."""
    if "matplotlib.pyplot" in sys.modules:
        _show(sys.modules["matplotlib.pyplot"], module)


def _show(pyplot: Any, *clues: str) -> None:
    for number in pyplot.get_fignums():
        with contextlib.suppress(Exception):
            figure = pyplot.figure(number)
            _read(figure, *getattr(figure, "drawn_by", ()), *clues)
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
    pyplot.savefig = lambda *args, **kwargs: save(pyplot.gcf(), *args, **kwargs)
    pyplot.show = lambda *args, **kwargs: _show(pyplot)
    pyplot.style.use = lambda style: use_style(style) if style in pyplot.style.available else None
    for owner, name in ((pyplot.Figure, "tight_layout"), (pyplot, "pause"), (pyplot, "draw"), (pyplot, "ion")):
        setattr(owner, name, lambda *args, **kwargs: None)
    for name in ("plot", "errorbar", "bar"):
        setattr(pyplot.Axes, name, _remembering(getattr(pyplot.Axes, name)))


def _matplotlib(matplotlib: Any) -> None:
    matplotlib.use("Agg")
    matplotlib.use = lambda *args, **kwargs: None
    matplotlib.rcParams.validate["text.usetex"] = lambda _: False


PATCHES = [("matplotlib", _matplotlib), ("matplotlib.pyplot", _pyplot)]
