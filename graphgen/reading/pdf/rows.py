"""Finds the rows of a table, and the pieces that float between or across them."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from graphgen.reading.pdf.pieces import Piece, is_aside, merged
from graphgen.reading.pdf.shapes import Rect


@dataclass(frozen=True, eq=False)
class PdfRow:
    y: float
    pieces: tuple[Piece, ...]
    """From left to right."""

    @property
    def size(self) -> float:
        return max(piece.size for piece in self.pieces)

    @property
    def numbers(self) -> int:
        return sum(piece.numeric for piece in self.pieces)


def rows_of(pieces: Sequence[Piece], rules: Sequence[Rect]) -> tuple[list[PdfRow], list[Piece]]:
    """The rows from the top down, and the pieces that sit on none of them."""
    levels = _with_asides(_levels([piece for piece in pieces if piece.is_line]), rules)
    rows = _unsqueezed(_strongest(levels))
    loose = [piece for level in levels if level not in rows for piece in level.pieces]
    homeless: list[Piece] = []
    for piece in (piece for piece in pieces if not piece.is_line):
        (loose if _has_row(piece, rows, rules) else homeless).append(piece)
    return sorted([*rows, *_overlapping(homeless, rules)], key=lambda row: row.y), loose


def ruled_between(rules: Sequence[Rect], x: float, one: float, other: float) -> bool:
    low, high = sorted((one, other))
    return any(low < rule.y < high and rule.left - 1 < x < rule.right + 1 for rule in rules)


def _row(pieces: Sequence[Piece]) -> PdfRow:
    return PdfRow(median(piece.y for piece in pieces), tuple(sorted(pieces, key=lambda piece: piece.left)))


def _levels(pieces: Sequence[Piece]) -> list[PdfRow]:
    levels: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if levels and piece.y - levels[-1][0].y < 0.3 * piece.size:
            levels[-1].append(piece)
        else:
            levels.append([piece])
    return [_row(level) for level in levels]


def _with_asides(levels: list[PdfRow], rules: Sequence[Rect]) -> list[PdfRow]:
    """Join a line of spreads to the numbers above them."""
    rows: list[PdfRow] = []
    for level in levels:
        asides = [piece for piece in level.pieces if is_aside(piece)]
        only = asides and all(is_aside(piece) or piece.text[0] in "([" for piece in level.pieces)
        above = next((row for row in rows[:-3:-1] if row.numbers and level.y - row.y < 1.7 * row.size), None)
        owners = [_owner(piece, above) for piece in level.pieces] if above and only else []
        if above and owners and all(owners) and not ruled_between(rules, asides[0].x, above.y, level.y):
            under = dict(zip(owners, level.pieces, strict=True))
            if len(under) == len(owners):
                pieces = tuple(merged((own, under[own])) if own in under else own for own in above.pieces)
                rows[rows.index(above)] = PdfRow(above.y, pieces)
                continue
        rows.append(level)
    return rows


def _owner(aside: Piece, row: PdfRow) -> Piece | None:
    return next((piece for piece in row.pieces if piece.shared_width(aside) > 0 and not is_aside(piece)), None)


def _strongest(levels: Sequence[PdfRow]) -> list[PdfRow]:
    """Of levels that overlap, the fullest is the row."""
    rows: list[PdfRow] = []
    between = {level for trio in zip(levels, levels[1:], levels[2:], strict=False) if (level := _between(*trio))}
    for level in sorted(levels, key=lambda level: (level in between, -len(level.pieces) - level.numbers)):
        at = bisect_left(rows, level.y, key=lambda row: row.y)
        if not any(_overlaps(level, row) for row in rows[max(at - 1, 0) : at + 1]):
            insort(rows, level, key=lambda row: row.y)
    return rows


def _between(above: PdfRow, level: PdfRow, below: PdfRow) -> PdfRow | None:
    """The level, if its labels are centred on a title above and that title's own labels below."""
    squeezed = _overlaps(level, above) and _overlaps(level, below) and not _overlaps(above, below)
    stacked = _collide(above, below) and not _collide(level, above) and not _collide(level, below)
    return level if squeezed and stacked and not level.numbers and len(below.pieces) > len(above.pieces) else None


def _overlaps(level: PdfRow, row: PdfRow) -> bool:
    near = abs(level.y - row.y) / min(level.size, row.size)
    return near < 0.5 or (near < 0.82 and not (level.numbers and _collide(level, row)))


def _collide(one: PdfRow, other: PdfRow) -> bool:
    return any(a.shared_width(b) > 0 for a in one.pieces for b in other.pieces)


def _unsqueezed(rows: list[PdfRow]) -> list[PdfRow]:
    """In a widely spaced table, a label centred on two rows overlaps neither."""
    full = [row for row in rows if 2 * len(row.pieces) > max(len(other.pieces) for other in rows)]
    pitch = median([below.y - above.y for above, below in pairwise(full)] or [0])
    floating = {
        row
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        if below.y - above.y < 1.6 * pitch
        and len(row.pieces) <= max(len(above.pieces), len(below.pieces))
        and not _collide(row, above)
        and not _collide(row, below)
    }
    return [row for at, row in enumerate(rows) if row not in floating or rows[at - 1] in floating]


def _has_row(piece: Piece, rows: Sequence[PdfRow], rules: Sequence[Rect]) -> bool:
    reach = piece.height / 2 + 0.4 * piece.size
    return any(
        abs(row.y - piece.y) < reach
        and not ruled_between(rules, piece.x, row.y, piece.y)
        and not any(other.shared_width(piece) > 0 for other in row.pieces)
        for row in rows
    )


def _overlapping(pieces: Sequence[Piece], rules: Sequence[Rect]) -> list[PdfRow]:
    """Rows in which every cell has several lines, or is turned."""
    groups: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if groups and groups[-1][-1].shared_height(piece) > 0.3 * piece.size:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [_row(group) for group in groups]
