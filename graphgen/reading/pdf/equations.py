"""Finds displayed equations by their numbers in the margin."""

import re
from collections.abc import Container, Sequence

from graphgen.reading.pdf.layout import Layout
from graphgen.reading.pdf.shapes import TextLine

_NUMBER = re.compile(r"\(((?:[A-Z][.-]?)?\d{1,3}(?:\.\d{1,3}){0,2}[a-z]?)\)")
_MATHS = re.compile(r"[=<>≤≥≈∼∝∈∑∏∫←→⇒⊂⊆≜≡+−^_]|\b(?:min|max|log|exp)")


def number_of(line: TextLine, layout: Layout, prose: frozenset[TextLine]) -> str | None:
    words = line.words
    if not line.upright or line.size < 0.65 * layout.size:
        return None
    if (found := _NUMBER.fullmatch(words[-1].text)) and any(abs(line.right - right) < 4 for right in layout.rights):
        gap = (words[-1].left - words[-2].right) / line.size if len(words) > 1 else 9
        if gap > 0.9 or (gap > 0.3 and line not in prose and not is_sentence(line) and _MATHS.search(line.text)):
            return found[1]
    if (found := _NUMBER.fullmatch(words[0].text)) and any(abs(line.left - left) < 2 for left in layout.lefts):
        apart = len(words) == 1 or words[1].left - words[0].right > 1.5 * line.size
        if apart and line not in prose and not is_sentence(line):
            return found[1]
    return None


def is_sentence(line: TextLine) -> bool:
    return 2 * sum(map(len, re.findall(r"\b[a-zA-Z][a-z]{2,}\b(?![_^(])", line.text))) > len(line.text)


def displayed(lines: Sequence[TextLine], layout: Layout, prose: frozenset[TextLine]) -> set[TextLine]:
    """The lines that may be part of a displayed formula: those that are not on a line of text."""
    found, text = set(), None
    for line in lines:
        at_margin = any(-2 < line.left - left < 2 for left in layout.lefts)
        worded = len(
            re.findall(r"\b(?!log|exp|max|min|arg|sup|inf|lim|sin|cos)[a-zA-Z][a-z]{2,}\b(?![_^(])", line.text)
        )
        if line in prose or (at_margin and worded) or (is_sentence(line) and worded > 4):
            text = line
        elif not (text and abs(line.y - text.y) < 0.8 * text.size and line.left > text.left):
            found.add(line)
            text = None if len(line.text) > 8 else text
    return found


def has_maths(lines: Sequence[TextLine]) -> bool:
    return any(_MATHS.search(line.text) for line in lines)


def formula(lines: Sequence[TextLine], number: str | None) -> str:
    text = " ".join(line.text for line in lines)
    if number:
        before, _, after = text.rpartition(f"({number})")
        text = before + after
    return " ".join(text.split())


def before_numbers(lines: Sequence[TextLine], numbers: Container[TextLine]) -> set[TextLine]:
    """A formula that fills the column looks like text, and pushes its number to the next line."""
    found = set()
    for at, mark in enumerate(lines):
        for line in reversed(lines[max(at - 40, 0) : at]) if mark in numbers else ():
            near = abs(line.y - mark.y) < (2.6 if len(mark.words) == 1 else 1.1) * mark.size
            if not near or (is_sentence(line) and not _MATHS.search(line.text)):
                break
            found.add(line)
    return found
