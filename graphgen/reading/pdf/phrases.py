"""Joins glyphs into words, phrases and lines, and writes raised and lowered ones as `10^-7` and `x_i`."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from graphgen.reading.pdf.glyphs import Glyph
from graphgen.reading.pdf.shapes import Phrase, Rect, TextLine, Word, around
from graphgen.reading.pdf.symbols import ACCENTS

ASCENT, DESCENT = 0.72, 0.2
_WIDEST_SPACE = 0.52
_LONGEST_BOLD = 16
_OVERPRINTS = {"+−": "±", "−+": "±", "+_": "±", "/=": "≠", "\u0338=": "≠"}
_LEADER = frozenset(".·_")
_NEW_CAPTION = re.compile(r"(Table|Figure|Fig\.) ?[A-Z]?\d+[:.]")


@dataclass
class _Run:
    size: float
    baseline: float
    right: float
    glyphs: list[Glyph] = field(default_factory=list)


def lines_of(glyphs: Sequence[Glyph], angle: int) -> tuple[TextLine, ...]:
    """The page as seen by one who reads at `angle`."""
    groups: list[list[Phrase]] = []
    for order, run in enumerate(_runs(_without_leaders(_overprinted(glyphs)))):
        phrase = _phrase(run, order, angle)
        if not phrase.text:
            continue
        if groups and _same_line(groups[-1][-1], phrase):
            groups[-1].append(phrase)
        else:
            groups.append([phrase])
    return tuple(map(line_of, groups))


def line_of(phrases: Sequence[Phrase]) -> TextLine:
    box, main = around(phrases), max(phrases, key=lambda phrase: len(phrase.text))
    gap = max((after.left - before.right for before, after in pairwise(phrases)), default=0) / main.size
    text = " ".join(phrase.text for phrase in phrases)
    return TextLine(box.left, box.top, box.right, box.bottom, tuple(phrases), text, main.baseline, main.size, gap)


def _same_line(before: Phrase, after: Phrase) -> bool:
    return (
        before.upright
        and after.upright
        and after.left > before.right - before.size
        and abs(after.baseline - before.baseline) < 0.3 * max(before.size, after.size)
        and not (after.left - before.right > after.size and _NEW_CAPTION.match(after.text))
    )


def _overprinted(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Some signs are two glyphs in one place, and bold is sometimes the same text drawn again."""
    kept: list[Glyph] = []
    for glyph in glyphs:
        if kept and glyph.left < kept[-1].right - 0.2 * glyph.size and _is_drawn_again(glyph, kept[-_LONGEST_BOLD:]):
            continue
        if glyph.text in ACCENTS and (under := _letter_under(glyph, kept)):
            kept.insert(under, glyph)
            continue
        if kept and glyph.left < kept[-1].right - 0.2 * glyph.size:
            last = kept[-1]
            shift, drop = abs(glyph.left - last.left) / glyph.size, abs(glyph.baseline - last.baseline) / glyph.size
            if shift < 0.2 and drop < 0.6 and (sign := _OVERPRINTS.get(last.text + glyph.text)):
                kept[-1] = last._replace(text=sign, right=max(last.right, glyph.right))
                continue
        kept.append(glyph)
    return kept


def _is_drawn_again(glyph: Glyph, before: Sequence[Glyph]) -> bool:
    return any(
        other.text == glyph.text
        and 0 < abs(glyph.left - other.left) + abs(glyph.baseline - other.baseline) < 0.08 * glyph.size
        for other in before
    )


def _letter_under(accent: Glyph, before: Sequence[Glyph]) -> int | None:
    """The place after the accent's letter, if PDFium has put other glyphs between them."""
    middle = (accent.left + accent.right) / 2
    for at in range(len(before) - 1, max(len(before) - 12, 0), -1):
        letter = before[at - 1]
        if letter.left < middle < letter.right and abs(letter.baseline - accent.baseline) < 0.4 * letter.size:
            return at
    return None


def _without_leaders(glyphs: Sequence[Glyph]) -> Iterator[Glyph]:
    """A row of dots leads the eye from a label to its number, or stands in for a rule."""
    for dots, group in groupby(glyphs, lambda glyph: glyph.text in _LEADER):
        run = list(group)
        if not dots or len(run) < 7:
            yield from run


def _runs(glyphs: Iterable[Glyph]) -> Iterator[_Run]:
    run = None
    for glyph in glyphs:
        if run is None or not _continues(run, glyph):
            if run:
                yield run
            run = _Run(glyph.size, glyph.baseline, glyph.right)
        elif not glyph.hangs and (glyph.size > 1.12 * run.size or all(g.hangs for g in run.glyphs[:4])):
            run.size, run.baseline = glyph.size, glyph.baseline
        run.glyphs.append(glyph)
        run.right = max(run.right, glyph.right)
    if run:
        yield run


def _continues(run: _Run, glyph: Glyph) -> bool:
    last = run.glyphs[-1]
    size = max(run.size, glyph.size)
    gap, drop = (glyph.left - run.right) / size, (glyph.baseline - run.baseline) / size
    widest = 0.68 if glyph.fixed and last.fixed else _WIDEST_SPACE
    if glyph.angle != last.angle or gap > widest or gap < -4:
        return False
    if glyph.hangs or (last.hangs and len(run.glyphs) == 1):
        return abs(drop) < 1.3 and gap > -1
    if glyph.size < 0.88 * run.size:
        return -0.62 < drop < 0.45
    if glyph.size > 1.12 * run.size:
        return -0.3 < drop < 0.55 and gap > -1
    return gap > -1.2 and abs(drop) < (0.4 if glyph.text in ACCENTS or last.text in ACCENTS else 0.25)


def _phrase(run: _Run, order: int, angle: int) -> Phrase:
    words = tuple(word for glyphs in _split(run) if (word := _word(glyphs, run)).text)
    left = min(glyph.left for glyph in run.glyphs)
    box = Rect(left, run.baseline - ASCENT * run.size, run.right, run.baseline + DESCENT * run.size)
    tilt = (run.glyphs[0].angle - angle) % 360
    if tilt % 90:
        box = _foot(box, tilt, run.size)
    elif tilt:
        box = box.turned(-tilt // 90)
    text = " ".join(word.text for word in words)
    baseline = box.y + (ASCENT - DESCENT) / 2 * run.size
    return Phrase(box.left, box.top, box.right, box.bottom, words, text, baseline, run.size, order, not tilt)


def _foot(box: Rect, tilt: int, size: float) -> Rect:
    """A slanted label belongs to the column that its lower end stands on."""
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    along = box.left + size / 2 if sin > 0 else box.right - size / 2
    x, y = along * cos + box.y * sin, box.y * cos - along * sin
    return Rect(x - size / 2, y - size / 2, x + size / 2, y + size / 2)


def _split(run: _Run) -> list[list[Glyph]]:
    words: list[list[Glyph]] = []
    right = -math.inf
    for glyph in run.glyphs:
        gap = (glyph.left - right) / run.size
        if not words or (gap > (0.06 if glyph.spaced else 0.14) and not (gap < 0.2 and _level(glyph, run))):
            words.append([])
        words[-1].append(glyph)
        right = max(right, glyph.right)
    return words


def _level(glyph: Glyph, run: _Run) -> str:
    if glyph.size > 0.88 * run.size or glyph.hangs:
        return ""
    drop = (glyph.baseline - run.baseline) / run.size
    return "^" if drop < -0.2 else "_" if drop > 0.08 else ""


def _word(glyphs: list[Glyph], run: _Run) -> Word:
    if len(glyphs) == 1 and (only := glyphs[0]).size == run.size:
        return Word(only.text, only.left, only.right, only.bold, only.fixed)
    text = ""
    for level, group in groupby(glyphs, lambda glyph: _level(glyph, run)):
        part = _accented(list(group))
        text += _script(text, level, part) if level else part
    bold = sum(len(glyph.text) * (1 if glyph.bold else -1) for glyph in glyphs) > 0
    return Word(text, glyphs[0].left, max(glyph.right for glyph in glyphs), bold, glyphs[0].fixed or glyphs[-1].fixed)


def _script(base: str, level: str, text: str) -> str:
    if not text.strip("′◦∘°"):
        return text.replace("◦", "°").replace("∘", "°")
    if text[0] in "±↑↓" or (re.search(r"\d%?$", base) and text[0] in "(["):
        return text  # A spread or a change, set small.
    if level == "^" and not text.strip("†‡§¶♯♭♢♣♠♡⋄❖,\ufffd"):
        return ""
    if level == "^" and not text.strip("∗*⋆"):
        return "" if re.search(r"[\d)%]$", base) else "*" * len(text)
    return level + text.replace("−", "-")


def _accented(glyphs: list[Glyph]) -> str:
    """TeX draws an accent as a glyph of its own, over its letter."""
    texts = [glyph.text for glyph in glyphs]
    for index, glyph in enumerate(glyphs):
        if glyph.text in ACCENTS:
            middle = (glyph.left + glyph.right) / 2
            for near in (index + 1, index - 1):
                if (
                    0 <= near < len(glyphs)
                    and texts[near].isalpha()
                    and glyphs[near].left < middle < glyphs[near].right
                ):
                    texts[near] = unicodedata.normalize("NFC", texts[near].replace("ı", "i") + ACCENTS[glyph.text])
                    texts[index] = ""
                    break
    return "".join(texts)
