"""Reads the figures of a PDF paper, and a figure that is a PDF file of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from typing import Any

import pypdfium2

from graphgen.reading.document import Figure
from graphgen.reading.figures.drawing import Drawing, Label, gap
from graphgen.reading.figures.panels import Panel, panels_in
from graphgen.reading.figures.pdf_drawing import drawing_of
from graphgen.reading.figures.plot import FigureReading, noting_failure
from graphgen.reading.figures.vector import Artwork, read_artwork
from graphgen.reading.pdf import apart
from graphgen.reading.pdf.shapes import Rect, around

STOPPED = "its drawing is damaged, or too large to unpack"


def read_pages(path: Path, figures: Sequence[Figure]) -> list[FigureReading]:
    """A reading for each figure."""
    pages = defaultdict(list)
    for at, figure in enumerate(figures):
        pages[figure.position.page or 1].append(at)

    def produce() -> Iterator[tuple[int, FigureReading]]:
        with closing(pypdfium2.PdfDocument(path.read_bytes())) as document:
            for number, members in pages.items():
                with suppress(pypdfium2.PdfiumError), closing(document[number - 1]) as sheet:
                    found: list[FigureReading] = []
                    with noting_failure(found):
                        found += _on_page(sheet, [figures[at] for at in members])
                    yield from zip(members, cycle(found))

    readings = [FigureReading(remarks=(STOPPED,))] * len(figures)
    with suppress(apart.StoppedError):
        for at, reading in apart.apart(produce) if figures else ():
            readings[at] = reading
    return readings


def drawing_in(path: Path, page: int = 1) -> Drawing | None:
    """None if the file cannot be opened."""

    def produce() -> Iterator[Drawing]:
        with (
            suppress(pypdfium2.PdfiumError),
            closing(pypdfium2.PdfDocument(path.read_bytes())) as document,
            closing(document[min(max(page, 1), len(document)) - 1]) as sheet,
        ):
            yield drawing_of(sheet, sheet.get_rotation())

    with suppress(apart.StoppedError):
        return next(iter(list(apart.apart(produce))), None)
    return None


def _on_page(sheet: Any, figures: Sequence[Figure]) -> list[FigureReading]:
    drawing = drawing_of(sheet)
    starts = [_caption_start(figure, drawing.labels) for figure in figures]
    angles = Counter(label.angle for label in starts if label and not label.angle % 90)
    if angle := max(angles, key=angles.__getitem__, default=0):
        drawing = drawing_of(sheet, angle)
        starts = [_caption_start(figure, drawing.labels) for figure in figures]
    captions = {at: _first_line(start, drawing.labels, starts) for at, start in enumerate(starts) if start}
    panels: dict[int | None, list[Panel]] = defaultdict(list)
    for panel in panels_in(drawing):
        panels[_owner(panel.area, captions)].append(panel)
    return [
        read_artwork([Artwork(_part(drawing, at, captions, panels[at]), panels[at])])
        if at in captions
        else FigureReading(remarks=("its place on the page was not found",))
        for at in range(len(figures))
    ]


def _caption_start(figure: Figure, labels: Sequence[Label]) -> Label | None:
    number = re.escape(figure.number.lstrip("SEA") or figure.number)
    start = re.compile(rf"(?i)(?:supplement\w+|extendeddata|appendix)?fig(?:ure|\.)?[SEA]?{number}(?!\d)[:.|—–-]?(.*)")
    opening = figure.caption.replace(" ", "")[:8]
    found = [(label, rest[1]) for label in labels if (rest := start.match(label.text.replace(" ", "")))]
    return max(found, key=lambda each: (each[1][:8] == opening, not each[1]), default=(None, ""))[0]


def _first_line(start: Label, labels: Sequence[Label], starts: Sequence[Label | None]) -> Rect:
    box = start.box
    for label in sorted((own for own in labels if abs(own.box.bottom - box.bottom) < 1), key=lambda own: own.box.left):
        if label not in starts and 0 <= label.box.left - box.right < 1.3 * start.size:
            box = around((box, label.box))
    return box


def _owner(box: Rect, captions: dict[int, Rect]) -> int | None:
    """The nearest caption below, or failing that, one beside it or above."""

    def cost(at: int) -> float:
        caption = captions[at]
        aside = max(0, caption.left - box.x, box.x - caption.right)
        return max(0, -caption.shared_height(box)) + 3 * aside + (500 if caption.y < box.top else 0)

    return min(captions, key=cost, default=None)


def _part(drawing: Drawing, at: int, captions: dict[int, Rect], panels: Sequence[Panel]) -> Drawing:
    """What lies about a figure's panels, or over its caption if it has none."""
    caption = captions[at]
    if panels:
        core = around(panel.area for panel in panels)
        zone = Rect(core.left - 110, core.top - 55, core.right + 130, core.bottom + 90)
    else:
        core = zone = Rect(caption.left - 60, caption.top - 200, caption.right + 60, caption.top)

    def holds(box: Rect) -> bool:
        if core.shared_width(box) >= 0 and core.shared_height(box) >= 0 and panels:
            return True
        past = caption.y > core.y and box.y > caption.top
        return not gap(box, zone) and not past and _owner(box, captions) == at

    return Drawing(
        tuple(shape for shape in drawing.shapes if holds(shape.box)),
        tuple(label for label in drawing.labels if holds(label.box)),
        tuple(filter(holds, drawing.images)),
        tuple(filter(holds, drawing.unread)),
    )
