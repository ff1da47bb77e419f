"""Takes the paths, text and images of a PDF page from PDFium."""

import ctypes
import math
from contextlib import closing
from ctypes import PYFUNCTYPE, c_float, c_int, c_uint, c_void_p
from typing import Any

import pypdfium2.raw as pdfium

from graphgen.reading.figures.drawing import (
    MOST_SEGMENTS,
    MOST_SHAPES,
    Colour,
    Drawing,
    Paint,
    Shape,
    Vertex,
    box_of,
)
from graphgen.reading.figures.form_glyphs import loose_minus_signs, recognised
from graphgen.reading.figures.outlined_text import EM, with_outlined_text
from graphgen.reading.figures.pdf_labels import interleaved, labels_of
from graphgen.reading.figures.renumbered_fonts import renumbered_glyphs
from graphgen.reading.pdf.glyphs import Glyph, glyphs_of
from graphgen.reading.pdf.matrices import Matrix, applied, bounds_of, matrix_within
from graphgen.reading.pdf.pages import MOST_CHARACTERS
from graphgen.reading.pdf.shapes import Rect

_UPRIGHT: dict[int, Matrix] = {
    0: (1, 0, 0, -1, 0, 0),
    90: (0, 1, 1, 0, 0, 0),
    180: (-1, 0, 0, 1, 0, 0),
    270: (0, -1, -1, 0, 0, 0),
}
_SAME: Matrix = (1, 0, 0, 1, 0, 0)
_DEEPEST_FORM = 12
_LARGEST_MARKER = 20
_MOST_OUTLINES = 1000

# On plain addresses, since checking typed pointers takes longer than these functions' own work.
_segment = ctypes.cast(pdfium.FPDFPath_GetPathSegment, PYFUNCTYPE(c_void_p, c_void_p, c_int))
_kind = ctypes.cast(pdfium.FPDFPathSegment_GetType, PYFUNCTYPE(c_int, c_void_p))
_point = ctypes.cast(pdfium.FPDFPathSegment_GetPoint, PYFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p))


def drawing_of(sheet: Any, upright: int = 0) -> Drawing:
    """The page as seen by one who reads at the angle `upright`."""
    walk, count = _PageWalk(upright), pdfium.FPDFPage_CountObjects(sheet.raw)
    if count > 5 * MOST_SHAPES:
        left, bottom, right, top = sheet.get_bbox()
        walk.unread.append(box_of([applied(_UPRIGHT[upright], left, bottom), applied(_UPRIGHT[upright], right, top)]))
    for index in range(0 if walk.unread else count):
        walk.take(pdfium.FPDFPage_GetObject(sheet.raw, index), _UPRIGHT[upright], ())
    with closing(sheet.get_textpage()) as textpage:
        readable = textpage.count_chars() <= MOST_CHARACTERS
        glyphs = glyphs_of(textpage.raw, renumbered_glyphs(textpage.raw)) if readable else []
    signs = loose_minus_signs(walk.shapes, glyphs, upright)
    shapes = tuple(shape for shape in walk.shapes if shape not in signs)
    labels = labels_of(interleaved(glyphs, [*walk.outlines, *signs.values()][:_MOST_OUTLINES]), upright)
    return with_outlined_text(Drawing(shapes, labels, tuple(walk.images), tuple(walk.unread)))


class _PageWalk:
    def __init__(self, upright: int) -> None:
        self._upright = upright
        self.outlines: list[Glyph] = []
        self.shapes: list[Shape] = []
        self.images: list[Rect] = []
        self.unread: list[Rect] = []
        self._segments = 0

    def take(self, item: Any, matrix: Matrix, forms: tuple[Any, ...]) -> None:
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            self.images.append(bounds_of(item, matrix))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and len(forms) < _DEEPEST_FORM:
            count, inner = pdfium.FPDFFormObj_CountObjects(item), matrix_within(item, matrix)
            if len(self.shapes) + count > MOST_SHAPES:
                self.unread.append(bounds_of(item, matrix))
                return
            if count == 1 and self._took_glyph(item, inner):
                return
            for index in range(count):
                self.take(pdfium.FPDFFormObj_GetObject(item, index), inner, (*forms, item if count == 1 else None))
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            count = pdfium.FPDFPath_CountSegments(item)
            if self._segments + count > MOST_SEGMENTS or len(self.shapes) >= MOST_SHAPES:
                self.unread.append(bounds_of(item, matrix))
                return
            self._segments += count
            self._path(item, count, matrix, forms[-1] if forms else None)

    def _took_glyph(self, form: Any, matrix: Matrix) -> bool:
        path, own = pdfium.FPDFFormObj_GetObject(form, 0), matrix_within(form, _SAME)
        count, size = pdfium.FPDFPath_CountSegments(path), EM * math.hypot(matrix[0], matrix[1])
        if not (0 < count < 500 and 0 < size < 60 and math.hypot(own[0], own[1]) < 0.1):
            return False
        parts, _ = _parts(path, count, matrix_within(path, _SAME))
        if not parts or not 50 < max(abs(edge) for part in parts for vertex in part for edge in vertex) < 2 * EM:
            return False
        text, advance = recognised(parts)
        cos, sin, x, y = EM * matrix[0] / size, -EM * matrix[1] / size, matrix[4], matrix[5]
        angle = (round(math.degrees(math.atan2(sin, cos)) / 5) * 5 + self._upright) % 360
        left = x * cos - y * sin
        self.outlines.append(Glyph(text, left, left + advance * size, x * sin + y * cos, size, angle))
        return True

    def _path(self, item: Any, count: int, outer: Matrix, stamp: Any) -> None:
        matrix = matrix_within(item, outer)
        parts, bends = _parts(item, count, matrix)
        paint = _paint(item, stamp, math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])))
        if not parts or not (paint.stroke or paint.fill):
            return
        box = box_of([vertex for part in (*parts, bends) for vertex in part])
        if math.isfinite(box.width + box.height):
            clip = _clip(item, outer) if max(box.width, box.height) > _LARGEST_MARKER else None
            self.shapes.append(Shape(parts, box, paint, len(self.shapes), bool(bends), clip))


def _parts(item: Any, count: int, matrix: Matrix) -> tuple[tuple[tuple[Vertex, ...], ...], list[Vertex]]:
    """The vertices of each part, and the middle of each curve: a circle may be two curves, with level ends."""
    a, b, c, d, e, f = matrix
    x, y = c_float(), c_float()
    path, at_x, at_y = ctypes.addressof(item.contents), ctypes.addressof(x), ctypes.addressof(y)
    parts: list[list[Vertex]] = []
    controls, bends = list[Vertex](), list[Vertex]()
    for index in range(count):
        segment = _segment(path, index)
        kind = _kind(segment)
        _point(segment, at_x, at_y)
        vertex = a * x.value + c * y.value + e, b * x.value + d * y.value + f
        if kind == pdfium.FPDF_SEGMENT_MOVETO or not parts:
            parts.append([])
        elif kind == pdfium.FPDF_SEGMENT_BEZIERTO:
            if len(controls) < 2:
                controls.append(vertex)
                continue
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = parts[-1][-1], *controls, vertex
            bends.append(((x0 + 3 * (x1 + x2) + x3) / 8, (y0 + 3 * (y1 + y2) + y3) / 8))
            controls.clear()
        parts[-1].append(vertex)
    return tuple(tuple(part) for part in parts if len(part) > 1), bends


def _paint(item: Any, stamp: Any, scale: float) -> Paint:
    """`stamp` is the form that holds this path alone. A marker is drawn so, and takes its colours from outside."""
    filled, stroked, width = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(item, filled, stroked)
    fill, fill_opacity = _colour(pdfium.FPDFPageObj_GetFillColor, item, stamp) if filled.value else (None, 0)
    stroke, opacity = _colour(pdfium.FPDFPageObj_GetStrokeColor, item, stamp) if stroked.value else (None, 0)
    if not stroke:
        return Paint(fill=fill, opacity=fill_opacity)
    pdfium.FPDFPageObj_GetStrokeWidth(item, width)
    lengths = (c_float * min(16, max(0, pdfium.FPDFPageObj_GetDashCount(item))))()
    if lengths:
        pdfium.FPDFPageObj_GetDashArray(item, lengths, len(lengths))
    dash = tuple(round(length * scale, 2) for length in lengths)
    return Paint(stroke, fill, round(width.value * scale, 2), dash, fill_opacity if fill else opacity)


def _colour(getter: Any, item: Any, stamp: Any) -> tuple[Colour | None, float]:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
    getter(item, red, green, blue, alpha)
    if stamp and not (red.value or green.value or blue.value):
        getter(stamp, red, green, blue, alpha)
    return (red.value, green.value, blue.value) if alpha.value else None, round(alpha.value / 255, 2)


def _clip(item: Any, matrix: Matrix) -> Rect | None:
    """The innermost clipping path, if it may be a rectangle."""
    clip = pdfium.FPDFPageObj_GetClipPath(item)
    last = pdfium.FPDFClipPath_CountPaths(clip) - 1 if clip else -1
    if last < 0 or not 4 <= (count := pdfium.FPDFClipPath_CountPathSegments(clip, last)) <= 6:
        return None
    x, y, corners = c_float(), c_float(), []
    for index in range(count):
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, last, index), x, y)
        corners.append(applied(matrix, x.value, y.value))
    box = box_of(corners)
    return box if math.isfinite(box.width + box.height) else None
