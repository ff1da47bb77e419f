"""Markdown has no floats: tell which paragraphs are captions, and of which tables."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from graphgen.reading.document import Algorithm, Block, Equation, Figure, Heading, Note, Paragraph, Table
from graphgen.reading.markup.captions import MarkupCaption, parse_caption
from graphgen.reading.markup.floats import bare_caption, with_caption

NEXT = "next:"
"""Starts a number that the file leaves to be counted; the rest tells one float from another."""

FURTHEST_CAPTION = 4
"""Blocks that a converter may have put between a table and its caption."""

TELLING_WORDS = 3
"""Of two captions around a table, the one that has so many more of its words is its own."""

_PANEL = re.compile(r"\(?[a-h]\) ?\S.{0,150}|Panel [A-H]\b.{0,150}")
_STEP = re.compile(r"\d{1,2} ?[:.] |(?:Input|Output|Require|Ensure|Initiali[sz]e|for|while|end|return|repeat)\b", re.I)


@dataclass(frozen=True, kw_only=True)
class MarkdownImage(Block):
    text: str
    number: str | None


Item = Block | Note


def read_caption(text: str) -> MarkupCaption | None:
    """None for a sentence such as "Table 2 shows"."""
    caption = parse_caption(re.sub(r"^(\w+\.? ?\w+)[．：]", r"\1. ", text))
    is_sentence = caption and not caption.certain and re.match(r"[a-z,;)]|\(\w\)", caption.text)
    return None if is_sentence or (caption and caption.kind == "listing") else caption


def with_captions(items: list[Item]) -> list[Item]:
    notes = [item for item in items if isinstance(item, Note)]
    blocks = [_self_captioned(item) for item in items if not isinstance(item, Note)]
    captions = {index: caption for index in range(len(blocks)) if (caption := _caption_at(blocks, index))}
    owners = _owners(blocks, {index: caption for index, caption in captions.items() if caption.kind == "table"})
    return _counted([*_assembled(blocks, captions, owners), *notes])


def _self_captioned(block: Block) -> Block:
    """Converters sometimes take the caption for the table's first row."""
    if not isinstance(block, Table) or block.number:
        return block
    first = [cell.text for cell in block.cells if cell.row == 0 and cell.text]
    caption = read_caption(first[0]) if len(first) == 1 else None
    if not caption or caption.kind != "table":
        return block
    return with_caption(replace(block, cells=tuple(cell for cell in block.cells if cell.row)), caption)


def _is_bare(blocks: list[Block], index: int) -> bool:
    block = blocks[index] if 0 <= index < len(blocks) else None
    return isinstance(block, Table) and not block.number


def _caption_at(blocks: list[Block], index: int) -> MarkupCaption | None:
    block = blocks[index]
    if not isinstance(block, Paragraph | Heading | MarkdownImage):
        return None
    if caption := read_caption(block.text):
        beside_image = any(isinstance(other, MarkdownImage) for other in blocks[max(index - 1, 0) : index + 2])
        return caption if caption.certain or caption.kind != "figure" or beside_image else None
    if isinstance(block, MarkdownImage):
        return MarkupCaption("figure", block.number, block.text, certain=True) if block.number else None
    pandoc = re.match(r"(?:table)? ?: ", block.text, re.I)
    if pandoc and (_is_bare(blocks, index - 1) or _is_bare(blocks, index + 1)):
        return MarkupCaption("table", f"{NEXT}{block.position.line}", block.text[pandoc.end() :], certain=True)
    return None


def _is_panel(block: Block) -> bool:
    return isinstance(block, Paragraph | Heading) and bool(_PANEL.fullmatch(block.text))


def _owners(blocks: list[Block], captions: dict[int, MarkupCaption]) -> dict[int, int]:
    """Each table's caption. In a run of both, captions stand above if one comes first and a table comes last."""
    titles = set(captions)
    relevant = [index for index, block in enumerate(blocks) if not _is_panel(block)]
    grouped = groupby(relevant, lambda index: index in titles or _is_bare(blocks, index))
    runs = [list(run) for inside, run in grouped if inside]
    mostly_above = sum((run[0] in titles) - (run[-1] in titles) for run in runs) >= 0
    owners: dict[int, int] = {}
    for run in runs:
        above = run[0] in titles
        if above == (run[-1] in titles):
            lines = [blocks[index].position.line or 0 for index in run[:2]]
            above = mostly_above or (above and lines[-1] == lines[0] + 1)
        if [index in titles for index in run] == [True, False, True]:
            upper, lower = (_shared_words(blocks[run[1]], captions[index]) for index in run[::2])
            above = upper > lower if abs(upper - lower) >= TELLING_WORDS else above
        owners |= _within_run(run if above else run[::-1], titles)
    free = titles - set(owners.values())
    for index in (index for run in runs for index in run if index not in titles and index not in owners):
        near = [index + step for step in range(-FURTHEST_CAPTION, FURTHEST_CAPTION + 1) if index + step in free]
        if near:
            owners[index] = min(near, key=lambda title: (abs(title - index), (title < index) != mostly_above))
            free.remove(owners[index])
    return owners


def _shared_words(table: Block, caption: MarkupCaption) -> int:
    cells = table.cells if isinstance(table, Table) else ()
    texts = (caption.text, " ".join(cell.text for cell in cells))
    return len(set.intersection(*(set(re.findall(r"[^\W\d_]{3,}", text.lower())) for text in texts)))


def _within_run(run: list[int], titles: set[int]) -> dict[int, int]:
    """As many captions as tables pair off in order. Otherwise a caption takes the tables up to the next one."""
    captions, tables = [index for index in run if index in titles], [index for index in run if index not in titles]
    if len(captions) == len(tables):
        return dict(zip(tables, captions, strict=True))
    owners, latest = {}, None
    for index in run:
        if index in titles:
            latest = index
        elif latest is not None:
            owners[index] = latest
    return owners


def _assembled(blocks: list[Block], captions: dict[int, MarkupCaption], owners: dict[int, int]) -> Iterator[Item]:
    used = set(owners.values())
    seen = {("table", captions[index].number) for index in used}
    seen |= {(type(block).__name__.lower(), getattr(block, "number", "")) for block in blocks}
    for index, block in enumerate(blocks):
        caption = captions.get(index)
        if isinstance(block, Table) and not block.number:
            yield from _table(block, index, blocks, captions, owners, used)
        elif caption and (caption.kind, caption.number) not in seen:
            seen.add((caption.kind, caption.number))
            yield from bare_caption(caption, block.position, _steps(blocks[index + 1 : index + 40]))
        elif index not in used and not isinstance(block, MarkdownImage):
            yield block


def _table(
    table: Table,
    index: int,
    blocks: list[Block],
    captions: dict[int, MarkupCaption],
    owners: dict[int, int],
    taken: set[int],
) -> Iterator[Item]:
    owner = owners.get(index)
    if owner is None and (below := captions.get(index + 1)) and below.kind == "figure":
        owner = index + 1 if not isinstance(blocks[index + 1], MarkdownImage) else None
    if owner is None:
        yield table
        return
    first = index
    while first and (_is_bare(blocks, first - 1) or _is_panel(blocks[first - 1])) and index - first < 40:
        first -= 1
    beside = blocks[index - 1 : index] if _is_panel(blocks[first]) else blocks[index + 1 : index + 2]
    panel = next((getattr(block, "text", "") for block in beside if _is_panel(block)), table.caption)
    yield with_caption(table, captions[owner], panel=panel)
    sides = [captions.get(at) for at in (index - 1, index + 1) if at == owner or at not in taken]
    if sum(caption is not None and caption.kind == "table" for caption in sides) == 2:
        message = f"this table stands between two captions; it was taken for Table {captions[owner].number}"
        yield Note(message.replace(NEXT, "the caption on line "), table.position)
    between = range(min(index, owner) + 1, max(index, owner))
    if any(at not in captions and not _is_bare(blocks, at) and not _is_panel(blocks[at]) for at in between[:10]):
        line = blocks[owner].position.line
        yield Note(f"this table has no caption beside it; it was given the one on line {line}", table.position)


def _steps(following: list[Block]) -> str:
    """An algorithm that is not set as code: the paragraphs that read like its steps."""
    steps = []
    for block in following:
        if not isinstance(block, Equation) and not (isinstance(block, Paragraph) and _STEP.match(block.text)):
            break
        steps.append(re.sub(r" (?=\d{1,2}: )", "\n", block.text))
    return "\n".join(steps)


def _counted(items: list[Item]) -> list[Item]:
    """Give each float that has no printed number the one after the last in its series."""
    latest: dict[str, int] = defaultdict(int)
    given: dict[tuple[str, str], str] = {}
    counted: list[Item] = []
    for item in items:
        if isinstance(item, Table | Figure | Algorithm | Equation) and item.number:
            series = item.counter if isinstance(item, Table) else type(item).__name__.lower()
            if item.number.startswith(NEXT):
                number = given.setdefault((series, item.number), str(latest[series] + 1))
                item = replace(item, number=number)
            if re.fullmatch("[0-9]{1,4}", item.number or ""):
                latest[series] = max(latest[series], int(item.number or 0))
        counted.append(item)
    return counted
