"""Reads a PDF from the places of its glyphs and rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from graphgen.reading.document import Block, Document, Heading, Part
from graphgen.reading.pdf import doubts
from graphgen.reading.pdf.captions import captions_of, is_label, joined
from graphgen.reading.pdf.layout import layout_of, without_furniture
from graphgen.reading.pdf.pages import load
from graphgen.reading.pdf.sections import closes, part_after
from graphgen.reading.pdf.shapes import Page, TextLine
from graphgen.reading.pdf.sheets import blocks_of, sheet_of, tables_follow_captions
from graphgen.reading.pdf.tables import continued

__all__ = ["read"]


def read(path: Path) -> Document:
    pages, notes = load(path)
    doubts.check_text(pages, path)
    notes += doubts.of_pages(pages)
    pages = without_furniture(pages)
    layout = layout_of(pages)
    title = _title(pages[0], layout.size)
    pages[0] = replace(pages[0], lines=tuple(line for line in pages[0].lines if line not in title))
    sheets = [sheet_of(page, captions, layout) for page, captions in zip(pages, captions_of(pages), strict=True)]
    downwards = tables_follow_captions(sheets)
    blocks: list[Block] = []
    for sheet in sheets:
        found, remarks = blocks_of(sheet, layout, downwards)
        notes += remarks
        if blocks and found and (whole := continued(blocks[-1], found[0])):
            blocks[-1], found = whole, found[1:]
        blocks += found
    notes += doubts.of_blocks(blocks)
    return Document(joined(line.text for line in title), tuple(_in_parts(blocks)), tuple(notes))


def _title(page: Page, body_size: float) -> list[TextLine]:
    lines = [line for line in page.lines if line.upright and line.y < page.box.y and len(line.text) > 3]
    lines = [line for line in lines if not is_label(line.text)]
    size = max((line.size for line in lines), default=0)
    title: list[TextLine] = []
    for line in lines if size > 1.15 * body_size else ():
        if line.size > size - 0.2 and (not title or 0 < line.y - title[-1].y < 2 * size):
            title.append(line)
    return title


def _in_parts(blocks: Sequence[Block]) -> Iterator[Block]:
    part: Part = "main"
    closed = False
    for block in blocks:
        if isinstance(block, Heading):
            part = part_after(block.text, block.level, part, block.position.page != 1, closed)
            closed = closes(block.text) or (closed and not block.text[0].isdigit() and block.level > 1)
        yield replace(block, part=part)
