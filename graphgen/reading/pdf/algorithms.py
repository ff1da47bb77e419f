"""Finds the lines of an algorithm under its caption, and keeps their indentation."""

import re
from collections.abc import Sequence
from itertools import pairwise

from graphgen.reading.pdf.captions import PdfCaption
from graphgen.reading.pdf.shapes import Page, Rect, TextLine

_STEP = re.compile(r"\d+[:.]? |(?i:input|output|require|ensure|data|result|initiali[sz]e|for|while|if|end|return)\b")


def body_of(
    caption: PdfCaption, page: Page, prose: frozenset[TextLine], captions: Sequence[PdfCaption]
) -> list[TextLine]:
    box = caption.box
    others = {line for other in captions for line in other.lines}
    rules = [r for r in page.rules if r.shared_width(box) > 0.9 * box.width and r.width > 80]
    opening = [r for r in rules if -1.5 * caption.lines[0].size < r.y - box.top < box.height + 12]
    if opening:
        frame = opening[0]
        alike = [r for r in rules if abs(r.left - frame.left) < 6 and abs(r.right - frame.right) < 6]
        below = [r for r in alike if r.y > box.bottom + 12]
        above = [r for r in alike if r.y < box.top - 20]
        if below:
            lines = _inside(page, Rect(frame.left, box.bottom, frame.right, below[0].y))
            if others.isdisjoint(lines):
                return lines
        if above and opening[-1].y < box.top:
            lines = _inside(page, Rect(frame.left, above[-1].y, frame.right, box.top))
            if others.isdisjoint(lines):
                return lines
    return _unframed(caption, page, prose, others)


def listing(lines: Sequence[TextLine]) -> str:
    """One line of text for each printed line, indented as printed."""
    rows: list[list[TextLine]] = []
    for line in lines:
        main = max(rows[-1], key=lambda part: (round(part.size), part.width)) if rows else None
        if main and abs(line.baseline - main.baseline) < 0.85 * max(main.size, line.size):
            rows[-1].append(line)
        else:
            rows.append([line])
    margin = min((line.left for line in lines), default=0)
    return "\n".join(_indented(row, margin) for row in rows)


def _indented(row: Sequence[TextLine], margin: float) -> str:
    phrases = [phrase for line in row for phrase in line.phrases]
    em = max(phrase.size for phrase in phrases)
    text = " " * min(40, round(2 * (phrases[0].left - margin) / em)) + phrases[0].text
    for before, after in pairwise(phrases):
        text += " " * max(1, min(40, round(2 * (after.left - before.right) / em))) + after.text
    return text


def _inside(page: Page, box: Rect) -> list[TextLine]:
    return [line for line in page.lines if box.holds(line)]


def _unframed(caption: PdfCaption, page: Page, prose: frozenset[TextLine], others: set[TextLine]) -> list[TextLine]:
    lines: list[TextLine] = []
    reached = caption.box.bottom
    for line in page.lines[page.lines.index(caption.lines[-1]) + 1 :]:
        gap = (line.top - reached) / line.size
        if line in others or gap > 1.8 or line.y < caption.box.top:
            break
        if line in prose and gap > 0.7 and lines and not _STEP.match(line.text):
            break
        lines.append(line)
        reached = max(reached, line.bottom)
    return lines
