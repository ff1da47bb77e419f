"""Reads the plots of one figure from its drawings."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphgen.reading.figures.drawing import MOST_SEGMENTS, MOST_SHAPES, Drawing, Label, Shape, flipped, gap, inside
from graphgen.reading.figures.legends import LegendEntry, entries_in
from graphgen.reading.figures.panels import Panel, insets, panels_in
from graphgen.reading.figures.plot import RASTER, FigureReading, Plot, UnreadablePlotError
from graphgen.reading.figures.scales import tick_value
from graphgen.reading.figures.titles import axis_title, panel_name
from graphgen.reading.figures.twin_axes import untwinned
from graphgen.reading.figures.values import UprightPanel, series_in, turned
from graphgen.reading.pdf.shapes import Rect, around

TOO_LARGE = f"it has more than the limit of {MOST_SEGMENTS:,} segments or {MOST_SHAPES:,} shapes"
NO_AXES = "no axes could be read in it"


@dataclass(frozen=True)
class Artwork:
    """One file of a figure, or the figure's part of a page."""

    drawing: Drawing
    panels: Sequence[Panel]
    caption: str = ""


def artwork_of(drawing: Drawing, caption: str = "") -> Artwork:
    return Artwork(drawing, panels_in(drawing), caption)


def read_artwork(pieces: Sequence[Artwork]) -> FigureReading:
    """A legend in one piece also serves the pieces that have none."""
    texts = list(map(_words, pieces))
    legends = [entries_in(text, piece.drawing.shapes) for piece, text in zip(pieces, texts, strict=True)]
    plots, remarks = [], []
    for piece, text, entries in zip(pieces, texts, legends, strict=True):
        if not piece.panels and (not entries or len(pieces) == 1):
            remarks.append(_why_bare(piece.drawing))
        named = {entry.label for entry in entries}
        words = [label for label in text if label not in named]
        for number, panel in enumerate(piece.panels, 1):
            name = ": ".join(filter(None, (piece.caption, panel_name(panel, piece.panels, words))))
            where = f"in panel {name or number}, " if len(piece.panels) > 1 or len(pieces) > 1 else ""
            own = _legend_of(panel, piece.panels, entries) or [entry for legend in legends for entry in legend]
            try:
                halves = untwinned(panel, _shapes_of(panel, piece, entries))
                sides = [""] if len(halves) == 1 else ["left axis", "right axis"]
                for (half, shapes), side in zip(halves, sides, strict=True):
                    plot, said = _plot(half, ", ".join(filter(None, (name, side))), piece, shapes, own, words)
                    remarks += [where + remark for remark in said]
                    plots += [plot] * bool(plot.series)
            except UnreadablePlotError as error:
                remarks.append(f"{where}{error}")
    return FigureReading(tuple(plots), tuple(dict.fromkeys(remarks)))


def _words(piece: Artwork) -> list[Label]:
    """The text that is no tick's label."""
    axes = {axis for panel in piece.panels for axis in panel.axes}
    ticks = {label for axis in axes for label in axis.labels}
    names = [
        axis.box if axis is panel.y else flipped(axis.box)
        for panel in piece.panels
        for axis in panel.axes
        if not axis.scale
    ]
    words = (label for label in piece.drawing.labels if label not in ticks)
    return [label for label in words if not any(inside(label.box, box) for box in names)]


def _why_bare(drawing: Drawing) -> str:
    if drawing.unread:
        return TOO_LARGE
    if any(min(image.width, image.height) > 25 for image in drawing.images):
        return RASTER
    if len(drawing.shapes) > 30 and sum(tick_value(label.text) is not None for label in drawing.labels) < 2:
        return f"{NO_AXES}: it is a diagram, or its text is outlines of an unknown font"
    return NO_AXES


def _legend_of(panel: Panel, panels: Sequence[Panel], entries: Sequence[LegendEntry]) -> list[LegendEntry]:
    """The entries inside it and those outside every panel. If it has none of its own, the nearest of each look."""
    outside = [entry for entry in entries if not any(own.area.holds(entry.box) for own in panels)]
    own = [entry for entry in entries if panel.area.holds(entry.box)]
    pool = own + outside if own else entries

    def distance(entry: LegendEntry) -> float:
        return gap(entry.box, panel.area)

    return [
        entry
        for entry in pool
        if not any(
            o.look == entry.look and distance(o) < distance(entry) and gap(o.box, entry.box) > 5 * o.label.size
            for o in pool
        )
    ]


def _shapes_of(panel: Panel, piece: Artwork, entries: Sequence[LegendEntry]) -> list[Shape]:
    area, samples = panel.area, {order for entry in entries for order in entry.shapes}
    inner = [own.area for own in insets(panel, piece.panels)]
    legend = [around((entry.box, entry.label.box)) for entry in entries]

    def belongs(shape: Shape) -> bool:
        box, clip = shape.box, shape.clip
        if (
            gap(box, area) > 0.3
            or (shape.order in samples)
            or any(inside(clip or box, own, 4) or inside(box, own, 4) for own in inner)
        ):
            return False
        if len(shape.parts[0]) > 3 and box.width < area.width and _is_legend_box(shape, legend):
            return False
        if clip and (area.holds(clip) and inside(clip, area, 0.1 * area.width)):
            return True
        if clip and not clip.holds(area):
            return False
        return area.holds(box, 0.3) or (
            box.shared_width(area) > 0.9 * box.width and box.bottom > area.bottom > box.top > area.top
        )

    return list(filter(belongs, piece.drawing.shapes))


def _is_legend_box(shape: Shape, entries: Sequence[Rect]) -> bool:
    part = shape.parts[0]
    held = (
        [entry for entry in entries if inside(entry, shape.box, 1)]
        if len(part) < 12 and (shape.paint.fill or part[0] == part[-1])
        else []
    )
    return bool(held) and around(held).width > 0.6 * shape.box.width and around(held).height > 0.3 * shape.box.height


def _plot(
    panel: Panel,
    name: str,
    piece: Artwork,
    shapes: Sequence[Shape],
    entries: Sequence[LegendEntry],
    words: Sequence[Label],
) -> tuple[Plot, list[str]]:
    area, x, y = panel.area, panel.x, panel.y
    if any(box.shared_width(area) > 1 and box.shared_height(area) > 1 for box in piece.drawing.unread):
        raise UnreadablePlotError(TOO_LARGE)
    if any(area.holds(box) and box.width * box.height > 0.4 * area.width * area.height for box in piece.drawing.images):
        raise UnreadablePlotError("what is plotted is a raster image")
    if not x or not y:
        raise UnreadablePlotError(f"its {'y' if x else 'x'} axis could not be read")
    x_title, y_title = axis_title(x, panel, words, upright=False), axis_title(y, panel, words, upright=True)
    if y.scale:
        grid = UprightPanel(area, x, y, y.scale)
    elif x.scale and any(tick_value(label.text) is None for label in y.labels):
        grid, shapes, x_title, y_title = (
            UprightPanel(flipped(area), y, x, x.scale),
            list(map(turned, shapes)),
            y_title,
            x_title,
        )
    else:
        raise UnreadablePlotError("its y axis is neither linear nor logarithmic")
    series, remarks = series_in(grid, shapes, entries)
    borrowed = all(any(own.area != area and own.area.holds(entry.box) for own in piece.panels) for entry in entries)
    if borrowed and len(series) == 1 < len(entries):  # A lone line has the first colour, whatever it shows.
        series, remarks = series_in(grid, shapes, ())
    if not series and not remarks:
        remarks = ["no lines, markers or bars were found"]
    return Plot(tuple(series), name, x_title, y_title, bool(grid.x.scale and grid.x.scale.log), grid.scale.log), remarks
