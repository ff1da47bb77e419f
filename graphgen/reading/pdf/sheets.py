"""Reads one page into blocks, in the order of reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from graphgen.model.ledger import Place
from graphgen.reading.document import Algorithm, Block, Figure, Note, Paragraph
from graphgen.reading.pdf.algorithms import body_of, listing
from graphgen.reading.pdf.captions import PdfCaption
from graphgen.reading.pdf.figures import lettering, zone_of
from graphgen.reading.pdf.floats import Found, PdfFloat, floats_of, grids_of, neighbours
from graphgen.reading.pdf.flow import Ordered, flow
from graphgen.reading.pdf.layout import Layout, prose_of
from graphgen.reading.pdf.regions import Scene
from graphgen.reading.pdf.shapes import Page, TextLine
from graphgen.reading.pdf.tables import table_of


@dataclass(frozen=True)
class Sheet:
    """A page whose floats have been found."""

    scene: Scene
    captions: list[PdfCaption]
    algorithms: dict[PdfCaption, list[TextLine]]
    grids: list[Found]


def sheet_of(page: Page, captions: list[PdfCaption], layout: Layout) -> Sheet:
    prose = prose_of(page, layout)
    algorithms = {own: body_of(own, page, prose, captions) for own in captions if own.kind == "algorithm"}
    taken = frozenset(line for lines in (*(own.lines for own in captions), *algorithms.values()) for line in lines)
    scene = Scene(page, prose - taken, taken, layout.size)
    return Sheet(scene, captions, algorithms, grids_of(scene, captions))


def tables_follow_captions(sheets: Sequence[Sheet]) -> bool:
    """A paper keeps to one side, which settles the captions that have a table on both."""
    votes = sum(
        bool(neighbours(sheet.scene, caption, sheet.grids, True))
        - bool(neighbours(sheet.scene, caption, sheet.grids, False))
        for sheet in sheets
        for caption in sheet.captions
        if caption.kind == "table"
    )
    return votes >= 0


def blocks_of(sheet: Sheet, layout: Layout, downwards: bool) -> tuple[list[Block], list[Note]]:
    scene, place = sheet.scene, Place(page=sheet.scene.page.number)
    drawn = lettering(scene, sheet.captions, layout)
    floats = [own for own in floats_of(scene, sheet.captions, sheet.grids, downwards) if _is_table(own, drawn)]
    used = {line for own in floats for line in (*own.found.region.lines, *own.panel)} | scene.taken | drawn
    bare = [own for own in sheet.captions if own.kind == "table" and all(f.caption is not own for f in floats)]
    loose = [line for line in scene.page.lines if line not in used and line not in scene.prose]
    ordered = [
        *((min(line.order for line in own.found.region.lines), table_of(own, place, loose)) for own in floats),
        *_captioned(sheet, bare, place),
        *flow([line for line in scene.page.lines if line not in used], scene.prose, layout, place),
    ]
    notes = [Note(_why_missing(sheet, caption, layout), place, caption.number) for caption in bare]
    return [block for _, block in sorted(ordered, key=lambda pair: pair[0])], notes


def _is_table(own: PdfFloat, drawn: set[TextLine]) -> bool:
    """Without a table's caption, only a well filled grid is believed."""
    grid = own.found.grid
    if own.caption and own.caption.kind == "table":
        return True
    filled = sum(cell.rows * cell.columns for cell in grid.cells) > 0.7 * grid.height * grid.width
    worded = sum(any(map(str.isalpha, cell.text)) for cell in grid.cells) > 1
    in_figure = not own.caption and not drawn.isdisjoint(own.found.region.lines)
    turned = sum(not line.upright for line in own.found.region.lines)
    return filled and worded and grid.records > (2 if turned else 0) and bool(grid.rules) and not in_figure


def _captioned(sheet: Sheet, bare: Sequence[PdfCaption], place: Place) -> Iterator[Ordered]:
    for own in sheet.captions:
        order = own.lines[0].order
        if own.kind == "figure":
            yield order, Figure(position=place, number=own.number, caption=own.text)
        elif own.kind == "algorithm":
            text = listing(sheet.algorithms[own])
            yield order, Algorithm(position=place, number=own.number, caption=own.text, text=text)
        elif own in bare:
            yield order, Paragraph(position=place, text=f"Table {own.number}: {own.text}")


def _why_missing(sheet: Sheet, caption: PdfCaption, layout: Layout) -> str:
    zones = [zone_of(sheet.scene, caption, layout, side) for side in (True, False)]
    fix = "try the paper's source or HTML, or add its numbers with `graphgen amend`"
    if any(zone.holds(picture) for zone in zones for picture in sheet.scene.page.pictures):
        return f"Table {caption.number} is an image, so it was not read: {fix}"
    return f"Table {caption.number} was not read, since no rows and columns were found by its caption: {fix}"
