"""Opens a PDF and takes its pages apart, or says why it cannot."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pypdfium2

from graphgen.errors import GraphgenError
from graphgen.model.ledger import Place
from graphgen.reading.document import Note
from graphgen.reading.pdf import apart
from graphgen.reading.pdf.captions import is_label
from graphgen.reading.pdf.fractions import flattened
from graphgen.reading.pdf.glyphs import Glyph, glyphs_of
from graphgen.reading.pdf.phrases import lines_of
from graphgen.reading.pdf.shapes import Page, Rect
from graphgen.reading.pdf.strokes import strokes_of

MOST_PAGES = 2000
MOST_BYTES = 200 * 2**20
MOST_CHARACTERS = 200_000
"""On one page."""


@dataclass(frozen=True)
class _Drawn:
    """A page as PDFium gives it, turned so that most of its text is upright."""

    box: Rect
    angle: int
    glyphs: list[tuple[Any, ...]]
    strokes: tuple[tuple[Rect, ...], tuple[Rect, ...], tuple[Rect, ...]]


def load(path: Path) -> tuple[list[Page], list[Note]]:
    """The pages, and a note for each that could not be read."""
    content = _content(path)
    pages: list[Page] = []
    notes: list[Note] = []
    number = 0
    try:
        for number, drawn in enumerate(apart.apart(lambda: _drawings(content, path)), 1):
            if isinstance(drawn, str):
                notes.append(Note(f"this page was not read: {drawn}", Place(page=number)))
            else:
                pages += _pages(drawn, number)
    except apart.StoppedError:
        raise GraphgenError(
            f"page {number + 1} is damaged, or takes more than the limit of "
            f"{apart.MOST_MEGABYTES:,} MB or {apart.MOST_SECONDS} seconds to unpack",
            where=str(path),
            fix="Use the paper's source, or leave that page out, for instance with `qpdf --pages`.",
        ) from None
    if not pages:
        raise GraphgenError(notes[0].message.replace("this page was not", "no page was"), where=str(path))
    return pages, notes


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise GraphgenError(
                f"this PDF is larger than the limit of {MOST_BYTES >> 20} MB",
                where=str(path),
                fix="Use the paper's source, or a copy with smaller images.",
            )
        return path.read_bytes()
    except OSError as error:
        raise GraphgenError(f"cannot read this file: {error.strerror}", where=str(path)) from error


def _drawings(content: bytes, path: Path) -> Iterator[_Drawn | str]:
    """Each page, or why it cannot be had."""
    with closing(_open(content, path)) as document:
        if len(document) > MOST_PAGES:
            raise GraphgenError(
                f"this PDF has {len(document):,} pages, and the limit is {MOST_PAGES:,}",
                where=str(path),
                fix="Cut the paper's own pages out of it, for instance with `qpdf --pages`.",
            )
        for index in range(len(document)):
            try:
                with closing(document[index]) as sheet:
                    yield _drawn(sheet)
            except pypdfium2.PdfiumError:
                yield "it is damaged"


def _open(content: bytes, path: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise GraphgenError(
                "this PDF is encrypted, and needs a password",
                where=str(path),
                fix="Save a copy without one (`qpdf --decrypt --password=...`), or use the paper's source.",
            ) from None
        raise GraphgenError(
            "this is not a PDF, or it is damaged",
            where=str(path),
            fix="Download it again: a download that was cut short, or a saved login page, looks like this.",
        ) from None


def _drawn(sheet: Any) -> _Drawn | str:
    with closing(sheet.get_textpage()) as textpage:
        if textpage.count_chars() > MOST_CHARACTERS:
            return f"it has more than the limit of {MOST_CHARACTERS:,} characters"
        glyphs = glyphs_of(textpage.raw)
    angles: Counter[int] = Counter()
    for glyph in glyphs:
        angles[glyph.angle] += len(glyph.text) * (glyph.angle % 90 == 0)
    angle = max((0, 90, 180, 270), key=lambda angle: angles[angle])
    left, bottom, right, top = sheet.get_bbox()
    box = Rect(left, -top, right, -bottom).turned(angle // 90)
    return _Drawn(box, angle, [tuple(glyph) for glyph in glyphs], strokes_of(sheet.raw, angle // 90))


def _pages(drawn: _Drawn, number: int) -> list[Page]:
    """Text that runs in another direction and has a caption is read as a page of its own."""
    glyphs = list(map(Glyph._make, drawn.glyphs))
    page = _page(drawn, number, glyphs, drawn.angle)
    if not any(not line.upright and is_label(line.text) for line in page.lines):
        return [page]
    turned = {angle: [glyph for glyph in glyphs if glyph.angle == angle] for angle in (0, 90, 180, 270)}
    others = {angle: _page(drawn, number, own, angle) for angle, own in turned.items() if angle != drawn.angle}
    pages = {angle: page for angle, page in others.items() if any(is_label(line.text) for line in page.lines)}
    pages[drawn.angle] = _page(drawn, number, [glyph for glyph in glyphs if glyph.angle not in pages], drawn.angle)
    return [pages[angle] for angle in sorted(pages)]


def _page(drawn: _Drawn, number: int, glyphs: list[Glyph], angle: int) -> Page:
    quarters = (angle - drawn.angle) // 90
    rules, bars, pictures = (tuple(box.turned(quarters) for box in boxes) for boxes in drawn.strokes)
    if quarters % 2:
        rules, bars = bars, rules
    box, lines = drawn.box.turned(quarters), lines_of(glyphs if angle else flattened(glyphs, rules), angle)
    rules = tuple(sorted(rules, key=lambda rule: rule.y))
    return Page(number, box, tuple(line for line in lines if box.holds(line)), rules, bars, pictures)
