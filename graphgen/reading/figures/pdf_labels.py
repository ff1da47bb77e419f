"""Joins the glyphs of a PDF page into labels, at whatever angle they run."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from graphgen.reading.figures.drawing import Label, box_of
from graphgen.reading.figures.scales import tick_value
from graphgen.reading.pdf.glyphs import Glyph
from graphgen.reading.pdf.phrases import lines_of
from graphgen.reading.pdf.shapes import Phrase, Word

_PANEL_LETTER = re.compile(r"\([a-z]\)")


def labels_of(glyphs: Sequence[Glyph], upright: int) -> tuple[Label, ...]:
    by_angle: dict[int, list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        by_angle[glyph.angle].append(glyph)
    return tuple(
        _label(words, phrase, (angle - upright) % 360)
        for angle, own in by_angle.items()
        for line in lines_of(_widened(own) if angle % 90 else own, angle)
        for phrase in line.phrases
        for words in _apart(phrase.words)
    )


def _widened(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """The width of a slanted glyph is not known, so it is taken to reach the next one of its word."""
    return [
        glyph._replace(right=after.left)
        if not after.spaced and 0 < after.left - glyph.left < 1.1 * glyph.size
        else glyph
        for glyph, after in zip(glyphs, [*glyphs[1:], glyphs[-1]], strict=True)
    ]


def _apart(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Crowded tick labels, and sub-captions that touch, come as one phrase."""
    ticks = all(tick_value(word.text) is not None for word in words) and not words[-1].text.startswith("000")
    start = 0
    for at, word in enumerate(words):
        if at and (ticks or (_PANEL_LETTER.fullmatch(word.text) and _PANEL_LETTER.fullmatch(words[0].text))):
            yield words[start:at]
            start = at
    if words:
        yield words[start:]


def _label(words: Sequence[Word], phrase: Phrase, angle: int) -> Label:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    heights = (phrase.baseline - 0.72 * phrase.size, phrase.baseline)
    corners = [(x * cos + y * sin, y * cos - x * sin) for x in (words[0].left, words[-1].right) for y in heights]
    text = phrase.text if len(words) == len(phrase.words) else " ".join(word.text for word in words)
    text = re.sub(r"(?<=\w)−(?=\w)", "-", text)  # R draws a hyphen as a minus sign.
    return Label(text, box_of(corners), phrase.size, angle)


def interleaved(glyphs: Sequence[Glyph], outlines: Sequence[Glyph]) -> list[Glyph]:
    """Outlines are drawn after the rest of their line, so each is put beside the glyph that it touches."""
    merged, alone = list(glyphs), []
    for outline in outlines:
        if not _insert(merged, outline):
            alone.append(outline)
    for outline in reversed(alone):
        if not _insert(merged, outline):
            merged.append(outline)
    return merged


def _insert(glyphs: list[Glyph], outline: Glyph) -> bool:
    places = []
    for at, glyph in enumerate(glyphs):
        size, drop = max(glyph.size, outline.size), abs(glyph.baseline - outline.baseline)
        if drop < 0.6 * size and glyph.angle == outline.angle:
            after = glyph.left < outline.left
            gap = outline.left - glyph.right if after else glyph.left - outline.right
            if -0.3 * size < gap < 0.5 * size:
                places.append((abs(gap) + drop, at + after))
    if places:
        glyphs.insert(min(places)[1], outline)
    return bool(places)
