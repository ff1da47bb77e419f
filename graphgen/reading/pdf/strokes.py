"""Takes the rules, bars and pictures of a page from PDFium."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium

from graphgen.reading.pdf.matrices import Matrix, applied, bounds_of, box_between, matrix_within
from graphgen.reading.pdf.shapes import Rect, around

_FLIP: Matrix = (1, 0, 0, -1, 0, 0)
_THICKEST = 3.2
_FEWEST_DOTS = 5
_MOST_SEGMENTS = 600
_MOST_SHAPES = 1000
_DEEPEST_FORM = 12


def strokes_of(page: Any, quarters: int) -> tuple[tuple[Rect, ...], tuple[Rect, ...], tuple[Rect, ...]]:
    """Rules, bars and pictures, once the sheet is turned clockwise by `quarters`."""
    objects = (pdfium.FPDFPage_GetObject(page, index) for index in range(pdfium.FPDFPage_CountObjects(page)))
    rules, bars, pictures, dots = [], [], [], []
    for drawn, straight in _walk(objects, _FLIP, 0):
        box = drawn.turned(quarters)
        if not math.isfinite(box.width + box.height):
            continue
        if not straight and max(box.width, box.height) <= _THICKEST:
            dots.append(box)
        elif not straight:
            pictures.append(box)
        elif box.width > box.height:
            rules.append(box)
        else:
            bars.append(box.turned(1))
    across, dots = _dotted(dots)
    down, dots = _dotted([dot.turned(1) for dot in dots])
    pictures += [dot.turned(-1) for dot in dots]
    return _joined(rules + across), tuple(bar.turned(-1) for bar in _joined(bars + down)), tuple(pictures)


def _dotted(dots: list[Rect]) -> tuple[list[Rect], list[Rect]]:
    """The level rules that are drawn as a shape for each dot, and the dots that belong to none."""
    chains: list[list[Rect]] = []
    for dot in sorted(dots, key=lambda dot: (round(dot.y * 4), dot.left)):
        if chains and abs(chains[-1][-1].y - dot.y) < 0.25 and abs(dot.left - chains[-1][-1].right) < 5:
            chains[-1].append(dot)
        else:
            chains.append([dot])
    ruled = [len(chain) >= _FEWEST_DOTS and _is_thin(around(chain)) for chain in chains]
    rules = [around(chain) for chain, is_rule in zip(chains, ruled, strict=True) if is_rule]
    return rules, [dot for chain, is_rule in zip(chains, ruled, strict=True) if not is_rule for dot in chain]


def _walk(objects: Iterator[Any], matrix: Matrix, depth: int) -> Iterator[tuple[Rect, bool]]:
    for item in objects:
        kind = pdfium.FPDFPageObj_GetType(item)
        if kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            count = pdfium.FPDFFormObj_CountObjects(item)
            if _is_cloud(item, count):
                yield bounds_of(item, matrix), False
                continue
            inner = (pdfium.FPDFFormObj_GetObject(item, index) for index in range(count))
            yield from _walk(inner, matrix_within(item, matrix), depth + 1)
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            yield from _path(item, matrix)
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            box = bounds_of(item, matrix)
            yield box, _is_thin(box)  # dvips draws its rules as images.


def _is_cloud(form: Any, count: int) -> bool:
    """A scatter plot has a shape for each point, and next to no text."""
    sample = range(0, count, count // 100) if count > _MOST_SHAPES else ()
    kinds = [pdfium.FPDFPageObj_GetType(pdfium.FPDFFormObj_GetObject(form, index)) for index in sample]
    return bool(kinds) and kinds.count(pdfium.FPDF_PAGEOBJ_TEXT) < 4


def _path(item: Any, matrix: Matrix) -> Iterator[tuple[Rect, bool]]:
    box, count = bounds_of(item, matrix), pdfium.FPDFPath_CountSegments(item)
    if _is_thin(box):
        yield box, True
        return
    if count > _MOST_SEGMENTS or max(box.width, box.height) < 4:
        yield box, False
        return
    outlines = _outlines(item, count, matrix_within(item, matrix))
    if outlines is None:
        yield box, False
        return
    fill, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(item, fill, stroked)
    for sides in outlines:
        if stroked.value:
            yield from ((side, True) for side in sides if _is_thin(side))
        elif sides and _is_thin(filled := around(sides)):
            yield filled, True


def _outlines(item: Any, count: int, matrix: Matrix) -> list[list[Rect]] | None:
    """The sides of each part of a path, or None if any is curved or slanted."""
    outlines: list[list[Rect]] = []
    x, y, last = ctypes.c_float(), ctypes.c_float(), (0.0, 0.0)
    for index in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(item, index)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = applied(matrix, x.value, y.value)
        if kind == pdfium.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([])
        else:
            side = box_between(last, point)
            if kind == pdfium.FPDF_SEGMENT_BEZIERTO or min(side.width, side.height) > 1:
                return None
            outlines[-1].append(side)
        last = point
    return outlines


def _is_thin(box: Rect) -> bool:
    thin, long = sorted((box.width, box.height))
    return thin <= _THICKEST and long > 2 * thin


def _joined(rules: list[Rect]) -> tuple[Rect, ...]:
    """One rule for each chain of pieces that touch: word processors draw a rule cell by cell."""
    levels: list[list[Rect]] = []
    for rule in sorted(rules, key=lambda rule: rule.y):
        if levels and rule.y - levels[-1][0].y < 0.6:
            levels[-1].append(rule)
        else:
            levels.append([rule])
    joined: list[Rect] = []
    for level in levels:
        level.sort(key=lambda rule: rule.left)
        first, *rest = level
        joined.append(first)
        for before, rule in zip(level, rest, strict=False):
            dashed = max(before.width, rule.width) < 7 and rule.left - joined[-1].right < 5
            if dashed or rule.left - joined[-1].right < 0.8:
                joined[-1] = around((joined[-1], rule))
            else:
                joined.append(rule)
    return tuple(joined)
