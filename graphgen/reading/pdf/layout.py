"""Learns a paper's type size and margins, and tells prose and running heads from the rest."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from graphgen.reading.pdf.shapes import Page, Rect, TextLine


@dataclass(frozen=True)
class Layout:
    size: float
    """Of the body text."""
    width: float
    """Of one column."""
    lefts: tuple[int, ...]
    rights: tuple[int, ...]


def layout_of(pages: Sequence[Page]) -> Layout:
    lines = [line for page in pages for line in page.lines if line.upright]
    wordy = [line for line in lines if line.gap < 1.2 and len(line.text) > 30 and _is_wordy(line.text)] or lines
    if not wordy:
        return Layout(10, 400, (), ())
    size = Counter(round(line.size, 1) for line in wordy).most_common(1)[0][0]
    body = [line for line in wordy if abs(line.size - size) < 0.3]
    widths = _common((line.width for line in body), 0.15) or (round(max(line.width for line in body)),)
    lefts, rights = _common((line.left for line in body), 0.03), _common((line.right for line in body), 0.03)
    return Layout(max(size, 0.1), min(widths), lefts, rights)


def _common(values: Iterable[float], share: float) -> tuple[int, ...]:
    counts = Counter(map(round, values))
    least = share * counts.total()
    return tuple(sorted(value for value, count in counts.items() if count >= least))


def _is_wordy(text: str) -> bool:
    return 2 * sum(map(len, re.findall(r"[^\W\d_]{2,}", text))) > len(text)


def follows(before: TextLine, after: TextLine) -> bool:
    """Whether `after` is set like the next line of the same paragraph."""
    return (
        before.upright
        and after.upright
        and 0.8 < (after.baseline - before.baseline) / before.size < 1.55
        and abs(after.size - before.size) < 0.12 * before.size
        and after.shared_width(before) > 0
    )


def is_spread(line: TextLine) -> bool:
    """Whether a line has gaps as a table's row has. Justified text stretches all its spaces alike."""
    if line.gap < 0.6 or line.gap >= 1.3:
        return line.gap >= 1.3
    spaces = [(after.left - before.right) / line.size for before, after in pairwise(line.words)]
    wide = [space for space in spaces if space > 0.6]
    tight = [space for space in spaces if space < 0.45 * line.gap]
    return len(wide) > 1 and len(tight) > 1 and 5 * len(wide) >= len(spaces)


def prose_of(page: Page, layout: Layout) -> frozenset[TextLine]:
    """The lines of running text: those that fill their measure, and the last lines of their paragraphs."""
    plain = {line for line in page.lines if line.upright and line.size > 0.78 * layout.size and not is_spread(line)}
    prose = {line for line in plain if line.width > 0.85 * layout.width and line.gap < 1.1 and _is_wordy(line.text)}
    for before, after in pairwise(page.lines):
        if before in plain and after in plain and follows(before, after) and abs(before.left - after.left) < 25:
            justified = abs(before.right - after.right) < 1 and after.width > 14 * after.size
            if justified and len(after.phrases) < 3 and _is_wordy(before.text) and _is_wordy(after.text):
                prose |= {before, after}
            elif before in prose and before.width > 14 * before.size and after.gap < 0.9:
                prose.add(after)
    return frozenset(prose)


def without_furniture(pages: Sequence[Page]) -> list[Page]:
    """Drop running heads, page numbers, their rules, and the line numbers of a draft."""
    texts = Counter(key for page in pages for key in {_key(line) for line in _outermost(page)})
    rules = Counter(key for page in pages for key in {_rule_key(rule) for rule in _outer_rules(page)})
    words = Counter(text for page in pages for text in {line.text for line in _outermost(page)})
    kept = []
    for page in pages:
        heads = {
            line
            for line in _outermost(page)
            if (texts[_key(line)] >= 3 and not _heads_a_table(line, page))
            or _is_repeated(line, page, words)
            or line.text == str(page.number)
        }
        heads |= _line_numbers(page)
        page = replace(page, lines=tuple(line for line in page.lines if line not in heads))
        strokes = {rule for rule in _outer_rules(page) if rules[_rule_key(rule)] >= max(3, 0.6 * len(pages))}
        kept.append(replace(page, rules=tuple(rule for rule in page.rules if rule not in strokes)))
    return kept


def _outermost(page: Page) -> list[TextLine]:
    lines = [line for line in page.lines if line.upright]
    if not lines:
        return []
    top, bottom = min(line.baseline for line in lines), max(line.baseline for line in lines)
    margin = 0.16 * page.box.height
    return [
        line
        for line in lines
        if (line.baseline < min(top + 3, page.box.top + margin) and not re.match(r"(?i)tab|fig|alg", line.text))
        or line.baseline > max(bottom - 3, page.box.bottom - margin)
    ]


def _heads_a_table(line: TextLine, page: Page) -> bool:
    """Tables at the tops of several pages may start alike. A running head stands clear of what follows."""
    below = (other for other in page.lines if 0 < other.y - line.y < 1.6 * line.size and other.shared_width(line) > 0)
    return any(map(is_spread, below))


def _is_repeated(line: TextLine, page: Page, counts: Counter[str]) -> bool:
    """A running head that was shifted on one page, or belongs to a short paper."""
    return page.number > 1 and counts[line.text] >= 2 and len(line.phrases) == 1 and len(line.text) > 20


def _key(line: TextLine) -> tuple[str, int]:
    # A row of numbers at the foot of each page of a long table is no running head.
    text = re.sub(r"\d+", "0", line.text) if len(line.phrases) < 4 and line.text.count(".") < 6 else line.text
    return text, round(line.baseline / 4)


def _outer_rules(page: Page) -> list[Rect]:
    margin = 0.12 * page.box.height
    return [
        rule for rule in page.rules[:1] + page.rules[-1:] if abs(rule.y - page.box.y) > page.box.height / 2 - margin
    ]


def _rule_key(rule: Rect) -> tuple[int, int]:
    return round(rule.y), round(rule.width)


def _line_numbers(page: Page) -> set[TextLine]:
    numbers = {line for line in page.lines if line.text.isdecimal()}
    others = [line for line in page.lines if line not in numbers and line.upright]
    if len(numbers) < 15 or not others:
        return set()
    left, right = min(line.left for line in others), max(line.right for line in others)
    outside = {line for line in numbers if line.right < left or line.left > right}
    return outside if len(outside) >= 15 else set()
