"""Recognises the glyphs that Matplotlib draws as forms beside its text: Greek letters, and above all the minus sign."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import astuple

from graphgen.reading.figures.drawing import Shape, Vertex, box_of, is_rectangle
from graphgen.reading.figures.outlined_text import EM, known_glyphs
from graphgen.reading.pdf.glyphs import Glyph
from graphgen.reading.pdf.symbols import UNKNOWN

_WIDEST_MINUS = 20


def recognised(parts: Sequence[Sequence[Vertex]]) -> tuple[str, float]:
    """The character and its advance in ems. Such a glyph is a form of its own, drawn in thousandths of an em,
    where y grows upwards."""
    box = box_of([vertex for part in parts for vertex in part])
    if len(parts) == 1 and is_rectangle(parts[0]) and box.width > 3 * box.height and 150 < box.y < 450:
        return "−", (box.right + box.left) / EM
    edges = (box.left, box.top, box.right, box.bottom)
    errors = [
        (max(abs(a - b) for a, b in zip(edges, astuple(known.box), strict=True)), known.text, known.advance)
        for known in known_glyphs()
        if known.contours == len(parts) and abs(known.box.left - box.left) <= 3 and not known.text.isascii()
    ]
    error, text, advance = min(errors, default=(EM, "", 0))
    return (text, advance / EM) if error <= 3 else (UNKNOWN, (box.right + 50) / EM)


def loose_minus_signs(shapes: Sequence[Shape], glyphs: Sequence[Glyph], upright: int) -> dict[Shape, Glyph]:
    """Ghostscript dissolves forms. A minus sign is then a bare rectangle, known by its place before a digit."""
    digits = sorted((own for own in glyphs if own.angle == upright and own.text[:1].isdecimal()), key=lambda g: g.left)
    lefts, found = [digit.left for digit in digits], {}
    for shape in shapes:
        box = shape.box
        if shape.paint.stroke or len(shape.parts) != 1 or not 0 < 5 * box.height < box.width < _WIDEST_MINUS:
            continue
        for digit in digits[bisect_left(lefts, box.right) : bisect_left(lefts, box.right + box.width / 3)]:
            width, gap, rise = (x / digit.size for x in (box.width, digit.left - box.right, digit.baseline - box.y))
            if 0.55 < width < 0.7 and 0.04 < gap < 0.16 and 0.22 < rise < 0.34 and is_rectangle(shape.parts[0]):
                found[shape] = digit._replace(
                    text="−", left=box.left - gap * digit.size, right=digit.left, spaced=False
                )
    return found
