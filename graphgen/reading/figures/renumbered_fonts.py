"""Recognises Matplotlib's text after Ghostscript has renumbered its Type 3 fonts, which leaves no character codes.

Each glyph still declares the box of its ink, and that tells most of them apart.
"""

import ctypes
from collections import defaultdict
from dataclasses import astuple
from functools import cache
from typing import Any

import pypdfium2.raw as pdfium

from graphgen.reading.figures.outlined_text import EM, KnownGlyph, known_glyphs
from graphgen.reading.pdf import calls
from graphgen.reading.pdf.glyphs import Recognised, ink_of, size_and_angle
from graphgen.reading.pdf.symbols import UNKNOWN

_SCALES = (1, 10)
"""What an em may measure, in units of the font's stated size."""
_SLACK = 0.75
_LEAST_KNOWN = 3

_Edges = tuple[float, float, float, float]


def renumbered_glyphs(textpage: Any) -> dict[int, Recognised]:
    """By the index of the character. A font counts only if nearly all of its glyphs are known."""
    page, count = ctypes.addressof(textpage.contents), pdfium.FPDFText_CountChars(textpage)
    fonts = dict[int, list[int]]()
    if any(pdfium.FPDFText_HasUnicodeMapError(textpage, index) == 1 for index in range(count)):
        fonts = defaultdict(list)
        for index in range(count):
            if not calls.generated(page, index) and (run := calls.text_object(page, index)):
                fonts[calls.font_of(run)].append(index)
    found: dict[int, Recognised] = {}
    for indices in fonts.values():
        if 2 * sum(pdfium.FPDFText_HasUnicodeMapError(textpage, index) == 1 for index in indices) > len(indices):
            codes = {index: calls.unicode(page, index) for index in indices}
            firsts = {code: index for index, code in reversed(codes.items()) if _is_square_on(page, index)}
            texts, scale = _font({code: _edges(textpage, page, index) for code, index in firsts.items()})
            found |= {index: Recognised(texts.get(code, UNKNOWN), scale) for index, code in codes.items() if texts}
    return found


def _is_square_on(page: int, index: int) -> bool:
    size, angle = size_and_angle(page, index)
    return size > 0 and angle in (0, 90)


def _edges(textpage: Any, page: int, index: int) -> _Edges:
    """In the order of a known glyph's box, and in thousandths of the stated size."""
    size, angle = size_and_angle(page, index)
    left, right, bottom, top = (EM * edge / size for edge in ink_of(textpage, index))
    return (bottom, -right, top, -left) if angle else (left, bottom, right, top)


@cache
def _faces() -> list[list[KnownGlyph]]:
    """The known glyphs are listed face by face, so a character that comes again begins another."""
    faces: list[dict[str, KnownGlyph]] = [{}]
    for known in known_glyphs():
        if known.text in faces[-1]:
            faces.append({})
        faces[-1][known.text] = known
    return [list(face.values()) for face in faces]


def _font(inks: dict[int, _Edges]) -> tuple[dict[int, str], float]:
    """Matplotlib may gather several faces in a font. A glyph takes the first that has it, the best fitting first."""
    for scale in _SCALES:
        by_face = [{code: _text(edges, scale, face) for code, edges in inks.items()} for face in _faces()]
        by_face.sort(key=lambda texts: sum(map(bool, texts.values())))
        found = {code: text for texts in by_face for code, text in texts.items() if text}
        if sum(text != " " for text in found.values()) >= _LEAST_KNOWN and len(found) >= 0.8 * len(inks):
            return found, scale
    return {}, 1


def _text(edges: _Edges, scale: float, face: list[KnownGlyph]) -> str:
    """Empty if the face has no such box, and unknown if several of its glyphs share it, as i and l do."""
    left, bottom, right, top = (edge / scale for edge in edges)
    if top - bottom < _SLACK:
        return " "
    texts = [
        known.text
        for known in face
        if abs(known.box.left - left) <= _SLACK
        if all(abs(a - b) <= _SLACK for a, b in zip((left, bottom, right, top), astuple(known.box), strict=True))
    ]
    texts = list(filter(str.isascii, texts)) or texts
    return UNKNOWN if len(texts) > 1 else "".join(texts)
