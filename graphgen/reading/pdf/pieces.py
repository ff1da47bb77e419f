"""Cuts and joins the phrases of a table until each piece is the text of one cell."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from graphgen.reading.numbers import parse_cell
from graphgen.reading.pdf.captions import joined
from graphgen.reading.pdf.shapes import Phrase, Rect, Word, around

_BINDS_RIGHT = re.compile(r"(?:[±×·=/<>≤≥~∼≈→+(\[]|\+/?[-−])$")
_BINDS_LEFT = re.compile(r"[±·=/%)\]]|\+/?[-−]")
_GROUPED = re.compile(r"(?<=\.\d{3}) (?=\d{1,3}(?![\d.]))")
"""The space in `0.750 1`."""
_ASIDE = re.compile(r"[(\[] ?[-+−±↑↓]? ?\d*\.?\d.*[)\]]\**|± ?[\d.]+%?")


@dataclass(frozen=True, slots=True, eq=False)
class Piece(Rect):
    text: str
    words: tuple[Word, ...]
    """Empty once it holds several lines."""
    size: float
    order: float
    upright: bool
    numeric: bool

    @property
    def is_line(self) -> bool:
        return self.upright and bool(self.words)


def pieces_of(phrases: Sequence[Phrase], rules: Sequence[Rect], bars: Sequence[Rect]) -> list[Piece]:
    """In the order of drawing."""
    pieces = [piece for phrase in sorted(phrases, key=lambda phrase: phrase.order) for piece in _cut(phrase, bars)]
    pieces = _mended(pieces, bars)
    return _stacked(pieces, rules) if drawn_by_rows(pieces) else pieces


def drawn_by_rows(pieces: Sequence[Piece]) -> bool:
    """Typesetters draw a table cell by cell along each row, so the order shows which lines share a cell."""
    steps = [after.left > before.x for before, after in pairwise(pieces) if before.numeric or after.numeric]
    return 3 * sum(steps) >= len(steps)


def part_of(whole: Piece, words: Sequence[Word]) -> Piece:
    text = _GROUPED.sub("", " ".join(word.text for word in words))
    left, right = words[0].left, max(word.right for word in words)
    order = whole.order + 0.5 * (left - whole.left) / (whole.width + 1)
    return replace(whole, left=left, right=right, text=text, words=tuple(words), order=order, numeric=_is_numeric(text))


def is_aside(piece: Piece) -> bool:
    """A spread or an interval, which may be set under or beside its number."""
    return bool(_ASIDE.fullmatch(piece.text))


def merged(pieces: Sequence[Piece]) -> Piece:
    box, text = around(pieces), joined(piece.text for piece in pieces)
    level = all(piece.is_line and abs(piece.y - pieces[0].y) < 0.5 * piece.size for piece in pieces)
    words = tuple(word for piece in pieces for word in piece.words) if level else ()
    main = max(pieces, key=lambda piece: piece.size)
    top, bottom = (main.top, main.bottom) if level else (box.top, box.bottom)
    return Piece(
        box.left, top, box.right, bottom, text, words, main.size, pieces[0].order, main.upright, _is_numeric(text)
    )


def _is_numeric(text: str) -> bool:
    return bool(re.fullmatch(r"\d+(?:\.\d+)?", text) or parse_cell(text))


def _cut(phrase: Phrase, bars: Sequence[Rect]) -> Iterator[Piece]:
    box = phrase.left, phrase.top, phrase.right, phrase.bottom
    whole = Piece(*box, phrase.text, phrase.words, phrase.size, phrase.order, phrase.upright, False)
    if not phrase.upright:
        yield replace(whole, numeric=_is_numeric(whole.text))
        return
    words = [phrase.words[0]]
    for before, after in pairwise(phrase.words):
        if _barred(bars, before.right, after.left, phrase.y) or _are_apart(before, after, phrase.size):
            yield part_of(whole, words)
            words = []
        words.append(after)
    yield part_of(whole, words)


def _barred(bars: Sequence[Rect], left: float, right: float, y: float) -> bool:
    return any(left - 0.5 < bar.x < right + 0.5 and bar.top < y < bar.bottom for bar in bars)


def _are_apart(before: Word, after: Word, size: float) -> bool:
    """Columns can be set closer than a wide space."""
    gap = (after.left - before.right) / size
    if _BINDS_RIGHT.search(before.text) or _BINDS_LEFT.match(after.text) or before.text[-1] in ".,:;":
        return False
    if re.search(r"\.\d+[%)]?$", before.text) and re.match(r"[-−]?\d*\.\d", after.text):
        return True
    return gap > 0.43 and not before.fixed and not after.fixed


def _mended(pieces: list[Piece], bars: Sequence[Rect]) -> list[Piece]:
    """Close the gaps that are no border between columns: most rows have text there."""
    lefts, rights = sorted(piece.left for piece in pieces), sorted(piece.right for piece in pieces)
    gaps = [(before.right, after.left) for before, after in pairwise(pieces) if _is_beside(before, after)]
    opens, closes = sorted(gap[0] for gap in gaps), sorted(gap[1] for gap in gaps)
    mended = pieces[:1]
    for piece in pieces[1:]:
        last = mended[-1]
        x, gap = (last.right + piece.left) / 2, (piece.left - last.right) / last.size
        if _is_beside(last, piece) and gap < 2 and not _barred(bars, last.right, piece.left, piece.y):
            covered = bisect_left(lefts, x) - bisect_left(rights, x) > bisect_left(opens, x) - bisect_left(closes, x)
            spread = (last.numeric and piece.text[0] == "±") or (last.text[-1] == "±" and piece.numeric)
            aside = last.numeric and is_aside(piece) and not is_aside(last) and gap < 0.8 and last.text[-1] not in ")]"
            if spread or aside or gap < 0.1 or (covered and gap < 1 and not (last.numeric and piece.numeric)):
                mended[-1] = merged((last, piece))
                continue
        mended.append(piece)
    return mended


def _is_beside(before: Piece, after: Piece) -> bool:
    level = abs(after.y - before.y) < 0.45 * before.size
    return before.upright and after.upright and level and after.left > before.right - 0.5 * before.size


def _stacked(pieces: list[Piece], rules: Sequence[Rect]) -> list[Piece]:
    """Join the lines of each cell that has several."""
    stacked: list[Piece] = []
    start = 0
    while start < len(pieces):
        end = start + 1
        while end < len(pieces) and _is_under(pieces[end - 1], pieces[end], rules):
            end += 1
        before, after = stacked[-1] if stacked else None, pieces[end] if end < len(pieces) else None
        if end - start > 1 and _is_one_cell(pieces[start:end], before, after):
            stacked.append(merged(pieces[start:end]))
            start = end
        else:
            stacked.append(pieces[start])
            start += 1
    return stacked


def _is_under(above: Piece, below: Piece, rules: Sequence[Rect]) -> bool:
    if not above.upright and not below.upright:
        close = abs(above.x - below.x) < 1.35 * above.size and above.height > 1.5 * above.size
        return close and above.shared_height(below) > 0 and abs(above.y - below.y) < 0.2 * above.size
    if not (above.upright and below.upright and 0.5 < (below.y - above.y) / above.size < 1.65):
        return False
    if above.shared_width(below) <= 0 or (above.numeric and below.numeric and not is_aside(below)):
        return False
    wide = max(above.width, below.width) + 2
    return not any(above.y < r.y < below.y and r.shared_width(above) > 0 and r.width > wide for r in rules)


def _is_one_cell(lines: Sequence[Piece], before: Piece | None, after: Piece | None) -> bool:
    box, slack = around(lines), 0.25 * lines[0].size
    if not box.width or not lines[0].upright or (len(lines) == 2 and re.search(r"[a-z]-$", lines[0].text)):
        return True
    if after and after.left > box.right - slack and after.y < box.y + slack:
        return True  # The row goes on, higher up.
    if not before or before.right > box.left + slack or before.bottom < box.top:
        return False
    return before.y > box.y - slack or not after or after.y > lines[-1].y + slack or after.y < lines[-1].y - slack
