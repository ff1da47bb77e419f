"""A document as Markdown, and whether it prints a given number."""

from graphgen.model.ledger import Place
from graphgen.reading.document import Algorithm, Block, Document, Equation, Figure, Footnote, Heading, Paragraph, Table
from graphgen.reading.numbers import exponents_in, normal, numbers_in, parse_cell
from graphgen.reading.tables.grid import grid_of


def to_text(document: Document) -> str:
    """Markdown with the paper's tables, equations and algorithms, for an agent or a person to read."""
    title = [f"# {document.title}"] if document.title else []
    return "\n\n".join([*title, *map(_markdown, document.blocks)]) + "\n"


def printed_in(document: Document, printed: str, position: Place) -> bool:
    """Whether the paper prints this at that place: on the page, or in the paragraph or table that holds the line.

    Numbers match whole and digit for digit, so `5.4` is not found in `5.47` or `-5.4`.
    """
    texts = [text for block in blocks_at(document, position) for text in texts_of(block)]
    return any(_prints(text, printed) for text in texts)


def places_of(document: Document, printed: str) -> list[Place]:
    """Every place where `printed_in` finds this."""
    found = (block for block in document.blocks if any(_prints(text, printed) for text in texts_of(block)))
    return list(dict.fromkeys(block.position for block in found))


def blocks_at(document: Document, position: Place) -> list[Block]:
    """The blocks that a position points to. What it leaves out does not narrow them."""
    blocks = list(document.blocks)
    if position.file and any(block.position.file for block in blocks):
        blocks = [block for block in blocks if _same_file(block.position.file or "", position.file)]
    if position.page and any(block.position.page for block in blocks):
        blocks = [block for block in blocks if block.position.page == position.page]
    if position.line and any(block.position.line for block in blocks):
        lines = [block.position.line or 0 for block in blocks]
        start = max((line for line in lines if line <= position.line), default=min(lines))
        blocks = [block for block, line in zip(blocks, lines, strict=True) if line == start]
    return blocks


def _same_file(one: str, other: str) -> bool:
    """Positions start from the main file's folder; a curator may start from any other."""
    one, other = ("/" + name.lstrip("./") for name in (one, other))
    return one.endswith(other) or other.endswith(one)


def _prints(text: str, printed: str) -> bool:
    if exponents := exponents_in(printed):
        return {(e.value, e.precision) for e in exponents} <= {(e.value, e.precision) for e in exponents_in(text)}
    if not (wanted := _digits(printed)):
        return bool(printed.strip()) and normal(printed).casefold() in normal(text).casefold()
    if normal(text) == normal(printed):
        return True
    as_cell = [(quantity.value, quantity.precision) for quantity in parse_cell(text)]
    return any(
        found[start : start + len(wanted)] == wanted
        for found in (_digits(text), as_cell)
        for start in range(len(found))
    )


def _digits(text: str) -> list[tuple[float, float]]:
    return [(quantity.value, quantity.precision) for quantity in numbers_in(text)]


def texts_of(block: Block) -> list[str]:
    cells = [cell.text for cell in block.cells] if isinstance(block, Table) else []
    return [getattr(block, "text", ""), getattr(block, "caption", ""), *cells]


def _markdown(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * min(block.level + 1, 6)} {block.text}"
        case Paragraph():
            return block.text
        case Footnote():
            return f"Footnote: {block.text}"
        case Equation():
            return f"$$\n{block.text}" + (f" \\tag{{{block.number}}}" if block.number else "") + "\n$$"
        case Algorithm():
            return f"Algorithm {block.number}: {block.caption}" + (f"\n\n```\n{block.text}\n```" if block.text else "")
        case Figure():
            return f"Figure {block.number}: {block.caption}"
        case Table():
            return _table(block)
    return ""


def _table(table: Table) -> str:
    name = f"{table.counter.title()} {table.number}: " if table.number else ""
    caption = f"{name}{table.caption}" + (f" ({table.panel})" if table.panel else "")
    grid = grid_of(table)
    rows = ["| " + " | ".join(slot.text.replace("|", "\\|") for slot in row) + " |" for row in grid.rows]
    body = "\n".join([rows[0], "|" + " --- |" * grid.width, *rows[1:]]) if rows else ""
    return f"{caption}\n\n{body}".strip()
