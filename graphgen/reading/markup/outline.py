"""What only the order of blocks tells: whose a loose caption is, and where the appendix begins."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from graphgen.reading.document import Block, Heading, Note, Paragraph, Part, Table
from graphgen.reading.markup.captions import MarkupCaption, parse_caption
from graphgen.reading.markup.floats import bare_caption, with_caption

_NUMBER = r"(?:(?:\d+|[IVX]+|[A-Z])\.?\s+)?"
_REFERENCES = re.compile(rf"{_NUMBER}(?:references(?: and notes)?|bibliography|(?:literature|works) cited)\W*", re.I)
_APPENDIX = re.compile(rf"{_NUMBER}(?:appendi(?:x|ces)|annex|supplement(?:a\w+)?|supporting information)\b", re.I)


@dataclass(frozen=True)
class Boundary:
    """The start of an element that belongs to a part, or with None its end."""

    part: Part | None


Item = Block | Note | Boundary


def adopt_captions(items: list[Item]) -> Iterator[Item]:
    """Word processors have no floats: a caption is a paragraph above or below its table."""
    captions = {index: caption for index, item in enumerate(items) if (caption := _as_caption(item))}
    tables = [index for index, item in enumerate(items) if isinstance(item, Table) and item.number is None]
    titles = {index: caption for index, caption in captions.items() if caption.kind == "table"}
    above, below = (sum(index + step in titles for index in tables) for step in (-1, 1))
    used: set[int] = set()
    for step in (-1, 1, -2) if above >= below else (1, -1, -2):
        for index in tables:
            table, near = items[index], index + step
            if near not in titles or near in used or not isinstance(table, Table) or table.number:
                continue
            caption = titles[near]
            if step == -2:  # APA style: the number on one line, the title on the next.
                title = items[index - 1]
                if caption.text or not isinstance(title, Paragraph):
                    continue
                caption = replace(caption, text=title.text)
                used.add(index - 1)
            items[index] = with_caption(table, caption, panel=table.caption)
            used.add(near)
    numbered = {item.number for item in items if isinstance(item, Table) and item.counter == "table"}
    for index, item in enumerate(items):
        loose = captions.get(index)
        if index in used:
            continue
        if loose and loose.certain and isinstance(item, Block) and not (index in titles and loose.number in numbered):
            yield from bare_caption(loose, item.position)
        elif not (isinstance(item, Table) and index - 1 in captions and captions[index - 1].kind == "algorithm"):
            yield item


def assign_parts(items: Iterable[Block | Boundary]) -> Iterator[Block]:
    part: Part = "main"
    marked: list[Part] = []
    level = 0
    for item in items:
        if isinstance(item, Boundary):
            if item.part:
                marked.append(item.part)
            elif marked.pop() == "references" and part == "main":
                part, level = "references", 6
            continue
        if isinstance(item, Heading) and not marked:
            part, level = _after_heading(item, part, level)
        here = marked[-1] if marked else part
        # Manuscripts gather their tables and figures after the references.
        yield replace(item, part="main" if here == "references" and not isinstance(item, Paragraph | Heading) else here)


def _after_heading(heading: Heading, part: Part, level: int) -> tuple[Part, int]:
    if _REFERENCES.fullmatch(heading.text):
        return "references", heading.level
    if _APPENDIX.match(heading.text):
        return "appendix", level
    if part == "references" and re.match(r"(?:tables?|figures?|(?:online )?methods)\b", heading.text, re.I):
        return "main", level
    return ("appendix" if part == "references" and heading.level <= level else part), level


def _as_caption(item: Item) -> MarkupCaption | None:
    if not isinstance(item, Paragraph | Heading):
        return None
    caption = parse_caption(item.text)
    return caption if caption and (caption.certain or caption.text[:1].isupper()) else None
