"""Puts back into the text the glyphs that Matplotlib draws as outlines: Greek letters, and above all the minus sign."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphgen.reading.figures.drawing import Vertex, box_of, is_rectangle
from graphgen.reading.pdf.glyphs import Glyph
from graphgen.reading.pdf.symbols import UNKNOWN

EM = 1000
"""Such a glyph is a form of its own, drawn in thousandths of an em."""


@cache
def _known() -> list[tuple[str, int, int, int, int, int, int]]:
    """Each character, the box of its vertices, its contours and its advance. benchmarks/figure_glyphs.py writes it."""
    return list(json.loads(Path(__file__).with_name("outline_glyphs.json").read_text("utf-8")))


def recognised(parts: Sequence[Sequence[Vertex]]) -> tuple[str, float]:
    """The character and its advance in ems. `parts` are in the glyph's own units, where y grows upwards."""
    box = box_of([vertex for part in parts for vertex in part])
    if len(parts) == 1 and is_rectangle(parts[0]) and box.width > 3 * box.height and 150 < box.y < 450:
        return "−", (box.right + box.left) / EM
    edges = (box.left, box.top, box.right, box.bottom)
    errors = [
        (max(abs(a - b) for a, b in zip(edges, known, strict=True)), text, advance)
        for text, *known, contours, advance in _known()
        if contours == len(parts)
    ]
    error, text, advance = min(errors, default=(EM, "", 0))
    return (text, advance / EM) if error <= 3 else (UNKNOWN, (box.right + 50) / EM)


def interleaved(glyphs: Sequence[Glyph], outlines: Sequence[Glyph]) -> list[Glyph]:
    """Outlines are drawn after the rest of their line, so each is put beside the glyph that it touches."""
    merged, alone = list(glyphs), []
    for outline in outlines:
        if not _insert(merged, outline):
            alone.append(outline)
    for outline in reversed(alone):
        if not _insert(merged, outline):
            merged.append(outline)
    return merged


def _insert(glyphs: list[Glyph], outline: Glyph) -> bool:
    places = []
    for at, glyph in enumerate(glyphs):
        size, drop = max(glyph.size, outline.size), abs(glyph.baseline - outline.baseline)
        if drop < 0.6 * size and glyph.angle == outline.angle:
            after = glyph.left < outline.left
            gap = outline.left - glyph.right if after else glyph.left - outline.right
            if -0.3 * size < gap < 0.5 * size:
                places.append((abs(gap) + drop, at + after))
    if places:
        glyphs.insert(min(places)[1], outline)
    return bool(places)
