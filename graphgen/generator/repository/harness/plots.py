"""Read the curves, bars and surfaces of Matplotlib's and plotnine's figures as numbers, and draw nothing."""

import contextlib
import functools
import os
import re
import sys
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from .printed import Number, slug
from .series import Series, numbers_of, series_in
from .tree import is_authors

_FIGURE = re.compile(r"(?<![a-z])fig(?:ure)?[-_ .]*0*(s?\d+)", re.I)
_ONLY_DRAW = ("pause", "draw", "ion")
_MEANINGLESS = {"x", "y", "xs", "ys", "data", "values", "_"}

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


def _read(figure: Any, saved_as: str = "", *clues: str) -> None:
    """Code may save a figure again after each panel that it adds, so the last reading under one name stands."""
    stem, (earlier, names) = PurePath(saved_as).stem, getattr(figure, "reading", (None, []))
    if earlier is not None and not stem:
        return
    for name in names if earlier in (stem, "") else ():
        numbers.pop(name, None)
    panels = [(axes.get_title(), axes.get_ylabel(), list(series_in(axes))) for axes in figure.axes]
    figure.reading = stem, _record(panels, saved_as, [*getattr(figure, "drawn_by", ()), *clues])


def _record(panels: list[tuple[str, str, list[Series]]], saved_as: str, clues: list[str]) -> list[str]:
    """Each panel is its title, the title of its y axis, and its series. Returns the names of their numbers."""
    found = next(filter(None, (_FIGURE.search(re.sub(r"\S*/", "", name)) for name in (saved_as, *clues))), None)
    stem, count = PurePath(saved_as).stem, len({name.partition(".")[0] for name in numbers}) + 1
    prefix, own = f"figure{found[1].lower()}" if found else f"plot{count}", dict[str, Number]()
    first = max((int(name.split(".")[1][5:]) for name in numbers if name.startswith(f"{prefix}.")), default=0)
    for index, (title, axis, series) in enumerate(panels, 1):
        place = (
            f"panel {index}" + (f' ("{" ".join(title.split())}")' if title else "") + (f" of {stem}" if stem else "")
        )
        for each in (each for each in series if slug(each.label)):
            for part, value, described in numbers_of(each):
                meaning = f"{described} in {place}" + (f", as {axis}" if axis else "")
                own[f"{prefix}.panel{first + index}.{slug(each.label)}{part}"] = Number(value, stem, meaning)
    numbers.update(own)
    return list(own)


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
        vars(figure).pop("reading", None)
        wipe(figure, *args, **kwargs)

    wipe, use_style = pyplot.Figure.clear, pyplot.style.use
    pyplot.Figure.savefig, pyplot.Figure.clear = save, clear
    # Until Matplotlib 3.6, `gca` made the axes that its keywords described.
    current = pyplot.Figure.gca
    pyplot.Figure.gca = lambda figure, **kwargs: figure.add_subplot(**kwargs) if kwargs else current(figure)
    pyplot.savefig = lambda *args, **kwargs: save(pyplot.gcf(), *args, **kwargs)
    pyplot.show = lambda *args, **kwargs: _show(pyplot)
    pyplot.style.use = lambda style: use_style(style) if style in pyplot.style.available else None
    for owner, name in ((pyplot.Figure, "tight_layout"), *((pyplot, name) for name in _ONLY_DRAW)):
        setattr(owner, name, lambda *args, **kwargs: None)
    if solid := sys.modules.get("mpl_toolkits.mplot3d"):
        solid.Axes3D.plot_surface = solid.Axes3D.plot_wireframe = _surface
    for name in ("plot", "errorbar", "bar", "imshow"):
        setattr(pyplot.Axes, name, _remembering(getattr(pyplot.Axes, name)))


def _pylab(pylab: Any) -> None:
    """It copied pyplot's functions before they were changed."""
    for name in ("savefig", "show", *_ONLY_DRAW):
        setattr(pylab, name, getattr(sys.modules["matplotlib.pyplot"], name))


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
                    [rows[mapping["y"]]],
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
PATCHES += [("matplotlib.pylab", _pylab), ("pylab", _pylab)]
