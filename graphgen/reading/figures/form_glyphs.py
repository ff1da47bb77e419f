"""Recognises the glyphs that Matplotlib draws as forms beside its text: Greek letters, and above all the minus sign."""

from collections.abc import Sequence
from dataclasses import astuple

from graphgen.reading.figures.drawing import Vertex, box_of, is_rectangle
from graphgen.reading.figures.outlined_text import EM, known_glyphs
from graphgen.reading.pdf.symbols import UNKNOWN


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
