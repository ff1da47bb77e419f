"""Finds the columns of a table from its rows of data, and which rows are headings."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from statistics import median

from graphgen.reading.pdf.pieces import Piece, part_of
from graphgen.reading.pdf.rows import PdfRow

_DEEPEST_HEADER = 5


@dataclass(frozen=True)
class Column:
    left: float
    right: float
    numeric: bool

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2


def header_depth(rows: Sequence[PdfRow], ruled: frozenset[int]) -> int:
    """How many rows may hold labels that span columns. `ruled` are the rows with a rule above."""
    usual = median([row.numbers for row in rows if row.numbers] or [0])
    top = range(min(_DEEPEST_HEADER, len(rows)))
    depth = next((at for at in top if usual and rows[at].numbers > 0.5 * usual), None)
    first_rule = min((at for at in ruled if at < _DEEPEST_HEADER and 2 * at <= len(rows)), default=None)
    if depth is None:
        return first_rule or 1
    wordy = [
        at + 1 for at in top[:3] if at + 1 < len(rows) and not rows[at].numbers and len(rows[at].pieces) > usual / 2 + 1
    ]
    if first_rule and (depth == 0 or len(rows[depth - 1].pieces) < 0.7 * usual):
        depth = max(depth, first_rule)
    return max([depth, *wordy])


def is_heading(row: PdfRow, usual: float) -> bool:
    """Whether a row in the body holds no data: a title, or the header of a second part."""
    return len(row.pieces) == 1 or (usual > 0 and not row.numbers and len(row.pieces) < usual)


def columns_of(data: Sequence[PdfRow], others: Sequence[Piece]) -> list[Column]:
    """`others` float beside the rows of data, and may make columns of their own."""
    pieces = _narrow(data, [*(piece for row in data for piece in row.pieces), *others])
    groups: list[list[Piece]] = []
    right = 0.0
    for piece in sorted(pieces, key=lambda piece: piece.left):
        if groups and piece.left < right - 0.2:
            groups[-1].append(piece)
            right = max(right, piece.right)
        else:
            groups.append([piece])
            right = piece.right
    return [_column(group) for group in _without_strays(groups)]


def covered(piece: Piece, columns: Sequence[Column]) -> range:
    """The columns that a piece reaches into, or else the nearest."""
    slack = min(0.3 * piece.size, 0.3 * piece.width)
    hits = [at for at, c in enumerate(columns) if c.left < piece.right - slack and c.right > piece.left + slack]
    if not hits:
        hits = [
            min(range(len(columns)), key=lambda at: max(columns[at].left - piece.right, piece.left - columns[at].right))
        ]
    return range(hits[0], hits[-1] + 1)


def divided(row: PdfRow, columns: Sequence[Column], *, is_last_header: bool = False) -> PdfRow:
    """Cut the pieces that ran together because their cells are full."""
    if is_last_header:
        row = PdfRow(row.y, tuple(part for piece in row.pieces for part in _own_labels(piece, row, columns)))
    if 3 * len(row.pieces) <= len(columns) + 2 and not row.numbers:
        return row  # Its few labels span columns, and their words line up only by chance.
    return PdfRow(row.y, tuple(part for piece in row.pieces for part in _parts(piece, columns)))


def _own_labels(piece: Piece, row: PdfRow, columns: Sequence[Column]) -> list[Piece]:
    """Just above the data each column has a label of its own, so words that stand over one each are such labels."""
    span = covered(piece, columns)
    others = {at for other in row.pieces if other is not piece for at in covered(other, columns)}
    fewest = 2 if 2 * len(row.pieces) > len(columns) - 2 else 3  # Two words may line up by chance.
    if len(span) < fewest or not piece.is_line or not others.isdisjoint(span):
        return [piece]
    own = groupby(piece.words, lambda word: min(span, key=lambda at: abs(columns[at].x - (word.left + word.right) / 2)))
    parts = {at: part_of(piece, list(words)) for at, words in own}
    centred = all(abs(part.x - columns[at].x) < 0.45 * piece.size for at, part in parts.items())
    return list(parts.values()) if len(parts) == len(span) and centred and span.start else [piece]


def _parts(piece: Piece, columns: Sequence[Column]) -> Iterator[Piece]:
    span = covered(piece, columns) if piece.is_line and len(piece.words) > 1 else range(0)
    for at in range(1, len(piece.words) if len(span) > 1 else 0):
        left, right = part_of(piece, piece.words[:at]), part_of(piece, piece.words[at:])
        own, rest = covered(left, columns), covered(right, columns)
        if own[-1] < rest[0] and len(own) == 1:
            here, there = columns[own[0]], columns[rest[0]]
            aligned = _is_aligned(left, here) and any(
                _is_aligned(part_of(piece, piece.words[at:end]), there) for end in range(at + 1, len(piece.words) + 1)
            )
            measured = right.numeric and there.numeric and "." in right.text and not piece.numeric
            if aligned or measured:
                yield left
                yield from _parts(right, columns)
                return
    yield piece


def _is_aligned(piece: Piece, column: Column) -> bool:
    return min(abs(piece.left - column.left), abs(piece.x - column.x), abs(piece.right - column.right)) < 0.4


def _column(pieces: Sequence[Piece]) -> Column:
    numbers, words = sum(piece.numeric for piece in pieces), sum(any(map(str.isalpha, p.text)) for p in pieces)
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    return Column(left, right, numbers > 0 and 2 * numbers >= words)


def _narrow(rows: Sequence[PdfRow], pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces that do not reach across a gap between two others."""
    neighbours = [pair for row in rows for pair in pairwise(row.pieces)]
    beside = [piece for piece in pieces if not any(piece in row.pieces for row in _near(rows, piece))]
    for piece in beside:
        for row in _near(rows, piece):
            neighbours += [(piece, other) for other in row.pieces if other.left > piece.right][:1]
    gaps = sorted((before.right, after.left) for before, after in neighbours if after.left >= before.right)
    starts = [start for start, _ in gaps]
    soonest = [*reversed(list(accumulate((end for _, end in reversed(gaps)), min))), float("inf")]
    return [piece for piece in pieces if soonest[bisect_right(starts, piece.left)] >= piece.right] or list(pieces)


def _near(rows: Sequence[PdfRow], piece: Piece) -> Sequence[PdfRow]:
    first = bisect_right(rows, piece.top - piece.size / 2, key=lambda row: row.y)
    return rows[first : bisect_right(rows, piece.bottom + piece.size / 2, key=lambda row: row.y)]


def _without_strays(groups: list[list[Piece]]) -> list[list[Piece]]:
    """A number centred under two columns lies in the gap between them, and is no column itself."""
    kept = groups[:1]
    for group, after in zip(groups[1:], [*groups[2:], []], strict=False):
        sides = [*kept[-1], *after]
        alone = not any(abs(piece.y - other.y) < 0.9 * piece.size for piece in group for other in sides)
        if not (alone and after and len(group) < min(len(kept[-1]), len(after))):
            kept.append(group)
    return kept
