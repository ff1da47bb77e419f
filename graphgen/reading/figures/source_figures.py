"""Reads the figures of a LaTeX paper from the PDF and SVG files that it includes, and from its pgfplots code."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from graphgen.reading.document import Figure, Graphic
from graphgen.reading.figures.drawing import Drawing
from graphgen.reading.figures.plot import RASTER, FigureReading, noting_failure

MOST_BYTES = 50 * 2**20
"""Of a figure's file."""
MOST_TABLE_BYTES = 2 * 2**20

_SUFFIXES = ("", ".pdf", ".svg", ".png", ".jpg", ".jpeg", ".eps", "-eps-converted-to.pdf", ".PDF", ".PNG", ".JPG")
_WRITTEN = re.compile(r"\\begin\{filecontents\*?\}(?:\[[^\]]*\])?\{([^{}]*)\}((?:(?!\\(?:begin|end)\{).)*)", re.S)
_READ = re.compile(r"\\pgfplotstableread\s*(?:\[[^\[\]]*\])?\s*\{([^{}]*)\}\s*\{?(\\[a-zA-Z@]+)")


def read_sources(figures: Sequence[Figure], files: Sequence[Path], folder: Path) -> list[FigureReading]:
    """A reading for each figure. `files` are the paper's own, the main one first."""
    sources = _FigureFiles(files, folder)
    readings: list[FigureReading] = []
    for figure in figures:
        with noting_failure(readings):
            readings.append(_reading(figure, sources))
    return readings


class _FigureFiles:
    """None of them may lie outside the paper's folder."""

    def __init__(self, files: Sequence[Path], folder: Path) -> None:
        self._files, self._folder = files, folder.resolve()

    def find(self, names: Sequence[str], suffixes: Sequence[str] = ("",)) -> Path | None:
        bases = (self._files[0].parent, self._folder)
        paths = (Path(os.path.realpath(base / (n + s))) for n in names for s in suffixes for base in bases)
        return next((path for path in paths if path.is_relative_to(self._folder) and os.path.isfile(path)), None)

    def table(self, name: str) -> str | None:
        text = self._named_tables.get(name, name)
        text = self._named_tables.get(text.strip(), text)
        if "\n" in text.strip() or "\\\\" in text:
            return text
        path = self.find([text.strip()])
        fits = path and path.stat().st_size <= MOST_TABLE_BYTES
        return path.read_text("utf-8-sig", errors="replace") if path and fits else None

    @cached_property
    def _named_tables(self) -> dict[str, str]:
        """What `filecontents` writes and `\\pgfplotstableread` reads. A name that is given twice is left out."""
        text = "\n".join(file.read_text("utf-8-sig", errors="replace") for file in dict.fromkeys(self._files))
        pairs = {*_WRITTEN.findall(text), *((macro, body) for body, macro in _READ.findall(text))}
        names = [name for name, _ in pairs]
        return {name: body for name, body in pairs if names.count(name) == 1}


def _reading(figure: Figure, files: _FigureFiles) -> FigureReading:
    found = [(own, _drawing(own, files)) for own in figure.graphics if own.names]
    readings = [FigureReading(remarks=tuple(why for _, why in found if isinstance(why, str)))]
    readings += _drawn([(own, drawing) for own, drawing in found if isinstance(drawing, Drawing)])
    if pictures := [(own.source, own.caption) for own in figure.graphics if "\\addplot" in own.source]:
        from graphgen.reading.figures.pgfplots import read_pgfplots

        readings.append(read_pgfplots(pictures, files.table))
    plots = tuple(plot for reading in readings for plot in reading.plots)
    return FigureReading(plots, tuple(remark for reading in readings for remark in reading.remarks))


def _drawn(drawings: Sequence[tuple[Graphic, Drawing]]) -> Iterator[FigureReading]:
    if drawings:
        from graphgen.reading.figures.vector import artwork_of, read_artwork

        yield read_artwork([artwork_of(drawing, own.caption) for own, drawing in drawings])


def _drawing(graphic: Graphic, files: _FigureFiles) -> Drawing | str:
    """Or why there is none."""
    path = files.find(graphic.names, _SUFFIXES)
    if path and path.suffix.lower() == ".eps":
        path = files.find([str(path.with_suffix(""))], ("-eps-converted-to.pdf", ".pdf")) or path
    suffix = (path or Path(graphic.names[0])).suffix.lower()
    if suffix in (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp"):
        return RASTER
    if not path:
        return "a file that it includes is not in the paper's folder"
    if suffix not in (".pdf", ".svg"):
        return f"a {suffix} file cannot be read; the paper's PDF may give its points"
    if path.stat().st_size > MOST_BYTES:
        return f"{path.name} is larger than the limit of {MOST_BYTES >> 20} MB"
    if suffix == ".svg":
        from graphgen.reading.figures.svg_drawing import svg_drawing

        drawing = svg_drawing(path.read_bytes())
    else:
        from graphgen.reading.figures.pdf_figures import drawing_in

        drawing = drawing_in(path, graphic.page)
    return drawing or f"{path.name} is damaged, or too large to unpack"
