"""The tables, figures and algorithms of one float."""

import re
from collections.abc import Iterator
from dataclasses import replace

from graphgen.errors import GraphgenError
from graphgen.model.ledger import Place
from graphgen.reading.document import Algorithm, Block, Figure, Note, Table
from graphgen.reading.markup.captions import MarkupCaption, caption_of, panel_of, parse_caption
from graphgen.reading.markup.grid import MarkupGrid, grid_of, tables_within
from graphgen.reading.markup.inline import IMAGES, text_of
from graphgen.reading.markup.tree import Element

MAX_CAPTIONS = 100


def read_float(scope: Element, place: Place) -> Iterator[Block | Note]:
    """`scope` is a `<figure>`, or a `<table>` that stands alone."""
    elements = list(scope.iter("figcaption", "caption"))
    if len(elements) > MAX_CAPTIONS:
        raise GraphgenError(f"one float has more than the limit of {MAX_CAPTIONS} captions", where=str(place))
    captions = {element: caption for element in elements if (caption := parse_caption(text_of(element)))}
    filled = set()
    for table in tables_within(scope):
        owner = caption_of(table, scope, captions)
        caption = None if owner is None else captions[owner]
        if caption and caption.kind in ("algorithm", "listing"):
            continue
        grid = grid_of(table, place.file or "table")
        if not any(cell.text for cell in grid.cells) or _arranges_images(table, grid, caption):
            continue
        filled.add(owner)
        block = _table(grid, panel_of(table, scope, captions), at(table, place))
        yield with_caption(block, caption, panel=block.caption) if caption else block
        name = f"{caption.kind.title()} {caption.number}" if caption else "A table"
        yield from (Note(f"{name}: {note}", block.position) for note in grid.notes)
    for element, caption in captions.items():
        if caption.kind != "table" or element not in filled:
            holder = element.getparent()
            body = text_of(holder, without={element}) if holder is not None and caption.kind == "algorithm" else ""
            yield from bare_caption(caption, at(element, place), body)


def bare_caption(caption: MarkupCaption, place: Place, body: str = "") -> Iterator[Block | Note]:
    """What a caption with no grid stands for."""
    if caption.kind == "figure":
        yield Figure(number=caption.number, caption=caption.text, position=place)
    elif caption.kind == "algorithm":
        yield Algorithm(number=caption.number, caption=caption.text, text=body, position=place)
    elif caption.kind == "table":
        yield Note(
            f"Table {caption.number} was not read: it is only an image, or has no cells in this file. "
            "Try the paper's PDF or LaTeX source, or add its numbers with `graphgen amend`.",
            place,
            unread_table=caption.number,
        )


def with_caption(table: Table, caption: MarkupCaption, *, panel: str = "") -> Table:
    counter = "figure" if caption.kind == "figure" else "table"
    return replace(table, number=caption.number, caption=caption.text, panel=panel, counter=counter)  # type: ignore[arg-type]


def at(element: Element, place: Place) -> Place:
    return Place(file=place.file, line=element.sourceline or place.line)


def _table(grid: MarkupGrid, caption: str, place: Place) -> Table:
    return Table(
        number=None, caption=caption, cells=grid.cells, header_rows=grid.header_rows, rules=grid.rules, position=place
    )


def _arranges_images(table: Element, grid: MarkupGrid, caption: MarkupCaption | None) -> bool:
    if caption and caption.kind == "table":
        return False
    numbers = sum(re.match(r"[-−+]?\.?\d", cell.text) is not None for cell in grid.cells)
    return sum(1 for _ in table.iter(*IMAGES)) > numbers
