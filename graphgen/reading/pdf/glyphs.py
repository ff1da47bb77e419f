"""Takes each glyph of a page from PDFium, with its place, size and direction."""

import ctypes
import math
import statistics
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from graphgen.reading.pdf import calls, symbols

AXIS = 0.25
"""The height above the baseline, in ems, on which brackets and fractions are centred."""


class Glyph(NamedTuple):
    """One glyph, or a run of letters and digits. Measured along its own line, which rises at `angle` degrees."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    angle: int
    bold: bool = False
    spaced: bool = False
    """A space comes before it."""
    hangs: bool = False
    """A root or a large bracket, whose baseline is only a guess."""
    fixed: bool = False
    """Of a typewriter font, whose spaces are wide."""


class Recognised(NamedTuple):
    """A glyph that is known by other means than its code."""

    text: str
    scale: float
    """Its true size, over the stated one."""


@dataclass(frozen=True)
class _Font:
    key: int
    family: symbols.Family
    bold: bool
    fixed: bool
    name: str
    texts: dict[int, str] = field(default_factory=dict)
    """What each code has been found to mean."""


def glyphs_of(textpage: Any, recognised: Mapping[int, Recognised] | None = None) -> list[Glyph]:
    walk = _walk(textpage, recognised or {})
    found = [(g, font) for g, font in walk if math.isfinite(g.left + g.right + g.baseline + g.size)]
    scales = _true_scales(found)
    return [g._replace(size=g.size * scales[font.key]) if font.key in scales else g for g, font in found]


def _walk(textpage: Any, recognised: Mapping[int, Recognised]) -> Iterator[tuple[Glyph, _Font]]:
    page, fonts = ctypes.addressof(textpage.contents), dict[int, _Font]()
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    at_box, at_x, at_y = map(ctypes.addressof, (box, x, y))
    current, spaced, end = 0, False, -math.inf
    word: list[Any] = []
    font, size, angle = _Font(0, "text", False, False, ""), 0.0, 0
    for index, code in _codes(textpage, page):
        known = recognised.get(index)
        run = calls.text_object(page, index) if code or known else 0
        if run and run != current:
            font, (size, angle) = _font(run, fonts), size_and_angle(page, index)
            size *= known.scale if known else 1
        text = ""
        if run and size > 0:
            text = known.text if known else font.texts.get(code) or _text(textpage, index, max(code, 0), font, size)
        if not text.strip():
            current, spaced = run or current, True
            continue
        calls.loose_box(page, index, at_box)
        # Most glyphs only lengthen a word, and taking them whole halves the time that a page takes.
        if run == current and not spaced and -0.2 < (box.left - end) / size < 0.06 and _is_letter(text):
            word[0] += text
            word[2] = end = box.right
            continue
        if word:
            yield Glyph(*word[:-1]), word[-1]
        calls.origin(page, index, at_x, at_y)
        left, right, baseline = _along(box, x.value, y.value, angle, size)
        hangs = font.family == "large" or text == "√"
        if hangs and not angle:
            baseline += AXIS * size - sum(ink_of(textpage, index)[2:]) / 2
        accented = bool(word) and word[0] in symbols.ACCENTS
        opens = _is_letter(text) and not (angle or accented or hangs) and font.family != "unnamed"
        word = [text, left, right, baseline, size, angle, font.bold, spaced, hangs, font.fixed, font]
        current, spaced, end = run, False, right if opens else -math.inf
    if word:
        yield Glyph(*word[:-1]), word[-1]


@cache
def _is_letter(text: str) -> bool:
    return text.isalnum() and text not in symbols.ACCENTS


def _codes(textpage: Any, page: int) -> Iterator[tuple[int, int]]:
    """Each character's index and code: 0 for a space, and -1 for a glyph that has no code."""
    high = 0
    for index in range(pdfium.FPDFText_CountChars(textpage)):
        code = calls.unicode(page, index)
        if 32 < code < 0xD800:
            yield index, code
        elif code in (10, 13, 32):
            yield index, code if code == 32 and not calls.generated(page, index) and _is_arrow(textpage, index) else 0
        elif 0xD800 <= code < 0xDC00:
            high = code
        elif high and 0xDC00 <= code <= 0xDFFF:
            yield index, 0x10000 + (high - 0xD800) * 0x400 + code - 0xDC00
        else:
            yield index, code or -1


def _font(run: int, fonts: dict[int, _Font]) -> _Font:
    key = calls.font_of(run) or 0
    if key not in fonts:
        buffer = ctypes.create_string_buffer(256)
        pdfium.FPDFFont_GetBaseFontName(ctypes.cast(key, pdfium.FPDF_FONT), buffer, len(buffer))
        name = buffer.value.decode("latin-1").rpartition("+")[2]
        fixed = any(mark in name for mark in ("Mon", "Courier", "TT", "Code", "onsola"))
        fonts[key] = _Font(key, symbols.family_of(name), symbols.is_bold(name), fixed, name)
    return fonts[key]


def size_and_angle(page: int, index: int) -> tuple[float, int]:
    m = pdfium.FS_MATRIX()
    calls.matrix(page, index, ctypes.addressof(m))
    stretch = math.hypot(m.a, m.b)
    if not 0 < stretch < math.inf:
        return 0, 0
    size = calls.font_size(page, index)
    if not math.isfinite(size):
        return 0, 0
    angle = round(math.degrees(math.atan2(m.b, m.a)) / 5) * 5 + (180 if size < 0 else 0)
    return abs(size * (m.a * m.d - m.b * m.c)) / stretch, angle % 360


def _is_arrow(textpage: Any, index: int) -> bool:
    """TeX's fonts keep an arrow, a psi or a bracket where others keep the space."""
    buffer = ctypes.create_string_buffer(256)
    pdfium.FPDFText_GetFontInfo(textpage, index, buffer, len(buffer), None)
    if symbols.family_of(buffer.value.decode("latin-1")) not in ("symbols", "italic", "large"):
        return False
    left, right, bottom, top = ink_of(textpage, index)
    return right - left > 1 and top - bottom > 1


def ink_of(textpage: Any, index: int) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from the glyph's origin."""
    left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
    pdfium.FPDFText_GetCharBox(textpage, index, left, right, bottom, top)
    pdfium.FPDFText_GetCharOrigin(textpage, index, x, y)
    return left.value - x.value, right.value - x.value, bottom.value - y.value, top.value - y.value


def _text(textpage: Any, index: int, code: int, font: _Font, size: float) -> str:
    if code == 2 and pdfium.FPDFText_IsHyphen(textpage, index) == 1:
        return "-"
    unmapped = code == 32 or pdfium.FPDFText_HasUnicodeMapError(textpage, index) == 1
    text = symbols.meaning(code, font.family, unmapped)
    if not size > 0:
        return text
    ink = symbols.Ink(*(edge / size for edge in ink_of(textpage, index)))
    if text == symbols.UNKNOWN:
        return symbols.by_outline(font.family, ink)
    text = symbols.unmasked(text, font.name, ink)
    if code > 32:
        font.texts[code] = text
    return text


def _along(box: Any, x: float, y: float, angle: int, size: float) -> tuple[float, float, float]:
    if angle == 0:
        return x, max(x, box.right), -y
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    start = x * cos + y * sin
    width = {90: box.top - y, 180: x - box.left, 270: y - box.bottom}.get(angle, 0.6 * size)
    return start, start + max(width, 0), x * sin - y * cos


def _true_scales(found: list[tuple[Glyph, _Font]]) -> dict[int, float]:
    """Bitmap fonts state a size in units of their own. A letter is about half an em wide."""
    widths: dict[int, list[float]] = {}
    for glyph, font in found:
        if font.family == "unnamed":
            widths.setdefault(font.key, []).append((glyph.right - glyph.left) / glyph.size)
    medians = {key: statistics.median(values) for key, values in widths.items()}
    return {key: 2 * median for key, median in medians.items() if median > 1.5 or 0 < median < 0.15}
