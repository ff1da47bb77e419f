"""Reads the lines that no float took as headings, paragraphs and equations."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from graphgen.model.ledger import Place
from graphgen.reading.document import Block, Equation, Heading, Paragraph
from graphgen.reading.pdf.captions import joined
from graphgen.reading.pdf.equations import before_numbers, displayed, formula, has_maths, number_of
from graphgen.reading.pdf.layout import Layout, follows
from graphgen.reading.pdf.sections import heading_level
from graphgen.reading.pdf.shapes import TextLine, around

Ordered = tuple[int, Block]
"""A block and its place in the page's order."""


def flow(lines: Sequence[TextLine], prose: frozenset[TextLine], layout: Layout, place: Place) -> Iterator[Ordered]:
    levels = _levels(lines, layout)
    numbers = {line: number for line in lines if (number := number_of(line, layout, prose))}
    display = displayed(lines, layout, prose) | before_numbers(lines, numbers)

    def is_maths(line: TextLine) -> bool:
        return line in numbers or (line not in levels and line in display)

    text: list[TextLine] = []
    for maths, group in groupby(lines, is_maths):
        run = list(group)
        if maths and not numbers.keys().isdisjoint(run) and has_maths(run):
            yield from _text(text, levels, place)
            yield from _equations(run, numbers, place)
            text = []
        else:
            text += run
    yield from _text(text, levels, place)


def _levels(lines: Sequence[TextLine], layout: Layout) -> dict[TextLine, int]:
    levels: dict[TextLine, int] = {}
    for at, line in enumerate(lines):
        before = lines[at - 1] if at else None
        spaced = not before or before in levels or not -0.6 < (line.baseline - before.baseline) / line.size < 1.35
        if level := heading_level(line, layout, spaced):
            levels[line] = level
    return levels


def _equations(run: Sequence[TextLine], numbers: dict[TextLine, str], place: Place) -> Iterator[Ordered]:
    marks = [line for line in run if line in numbers]
    leading = run[0] in numbers and run[0].text.startswith(f"({numbers[run[0]]})") and len(run) > len(marks)
    owned: dict[TextLine, list[TextLine]] = {mark: [] for mark in marks}
    for line in run:
        earlier, later = [m for m in marks if m.order <= line.order], [m for m in marks if m.order >= line.order]
        owned[earlier[-1] if earlier and (leading or not later) else later[0]].append(line)
    for mark, lines in owned.items():
        yield lines[0].order, Equation(position=place, number=numbers[mark], text=formula(lines, numbers[mark]))


def _text(lines: Sequence[TextLine], levels: dict[TextLine, int], place: Place) -> Iterator[Ordered]:
    groups: list[list[TextLine]] = []
    for line in lines:
        if groups and _continues(groups[-1], line, levels):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        text = joined(line.text for line in group)
        if group[0] in levels and len(group) < 4:
            yield group[0].order, Heading(position=place, text=text, level=levels[group[0]])
        else:
            yield group[0].order, Paragraph(position=place, text=text)


def _continues(group: Sequence[TextLine], line: TextLine, levels: dict[TextLine, int]) -> bool:
    last = group[-1]
    if group[0] in levels:
        alike = line.words[-1].bold == last.words[-1].bold and abs(line.size - last.size) < 0.2
        return follows(last, line) and alike and last.width > 14 * last.size and (line in levels or line.words[0].bold)
    if line in levels:
        return False
    recent = around(group[-4:])
    size = max(own.size for own in (*group[-4:], line))
    if line.y < recent.top - size:
        return line.text[0].islower() and last.text[-1] not in ".:" and abs(line.size - last.size) < 0.2
    if line.top - recent.bottom > 0.62 * size:
        return (
            not last.text.endswith((".", ":", "?")) and line.top - recent.bottom < 2 * size and line.text[0].islower()
        )
    ended = last.text.endswith((".", ":", "?")) and line.y > last.bottom
    return not (
        ended
        and (last.right < max(recent.right, line.right) - 2 * size or 0.7 * size < line.left - last.left < 3 * size)
    )
