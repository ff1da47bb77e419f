"""Lays the text of a region out as cells, with their spans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from graphgen.reading.document import Cell
from graphgen.reading.pdf.columns import Column, columns_of, covered, divided, header_depth, is_heading
from graphgen.reading.pdf.heights import Placed, first_rows, stretch
from graphgen.reading.pdf.pieces import Piece, merged, pieces_of
from graphgen.reading.pdf.regions import Region
from graphgen.reading.pdf.rows import PdfRow, rows_of, ruled_between
from graphgen.reading.pdf.shapes import Page, Rect, around
from graphgen.reading.pdf.spans import RowContext, spans_of


@dataclass(frozen=True)
class PdfGrid:
    cells: tuple[Cell, ...]
    rules: frozenset[int]
    height: int
    width: int
    numbers: int
    records: int = 0
    """The longest run of close rows that each hold a number and something more, which the ticks of plots lack."""


@dataclass(frozen=True)
class _Frame:
    rows: list[PdfRow]
    rules: list[Rect]
    bars: list[Rect]
    depth: int
    headings: frozenset[int]


def grid_of(region: Region, page: Page) -> PdfGrid:
    phrases = [phrase for line in region.lines for phrase in line.phrases]
    rules = [rule for rule in page.rules if region.box.holds(rule, 2) and not _is_in_text(rule, phrases)]
    bars = [bar for bar in page.bars if region.box.holds(bar, 2) and bar.height > 5]
    rows, loose = rows_of(pieces_of(phrases, rules, bars), rules)
    if not rows:
        return PdfGrid((), frozenset(), 0, 0, 0)
    ruled = _ruled(rows, rules)
    depth = min(header_depth(rows, ruled), len(rows) - 1)
    usual = median(row.numbers for row in rows[depth:])
    headings = frozenset(at for at, row in enumerate(rows) if at < depth or is_heading(row, usual))
    data = [row for at, row in enumerate(rows) if at not in headings] or rows
    body_top = (rows[depth - 1].y + rows[depth].y) / 2 if depth else rows[0].y - rows[0].size
    columns = columns_of(data, [piece for piece in loose if piece.y > body_top])
    parted = [divided(row, columns, is_last_header=at == depth - 1) for at, row in enumerate(rows)]
    frame = _Frame(parted, rules, bars, depth, headings)
    placed = _placed(frame, loose, columns)
    cells = (Cell(p.piece.text, p.rows.start, p.columns.start, len(p.rows), len(p.columns)) for p in placed)
    ordered = tuple(sorted(cells, key=lambda cell: (cell.row, cell.column)))
    return PdfGrid(ordered, ruled, len(rows), len(columns), sum(p.piece.numeric for p in placed), _records(rows))


def _records(rows: Sequence[PdfRow]) -> int:
    longest = run = 0
    for above, row in pairwise(rows):
        alike = len(above.pieces) > 1 and len(row.pieces) > 1 and row.y - above.y < 2.6 * row.size
        run = run + 1 if alike and row.numbers else 0
        longest = max(longest, run)
    return longest


def _is_in_text(rule: Rect, phrases: Sequence[Rect]) -> bool:
    """An underline, or the bar of a fraction or a root."""
    return rule.width < 150 and any(
        box.top - 1 < rule.y < box.bottom + 1.5 and box.left - 1 < rule.left and rule.right < box.right + 1
        for box in phrases
    )


def _ruled(rows: Sequence[PdfRow], rules: Sequence[Rect]) -> frozenset[int]:
    width = around(piece for row in rows for piece in row.pieces).width
    wide = [rule for rule in rules if rule.width > 0.93 * width]
    return frozenset(at for at in range(1, len(rows)) if any(rows[at - 1].y < r.y < rows[at].y for r in wide))


def _placed(frame: _Frame, loose: Sequence[Piece], columns: list[Column]) -> list[Placed]:
    placed = [
        Placed(piece, range(at, at + 1), covered(piece, columns))
        for at, row in enumerate(frame.rows)
        if at not in frame.headings
        for piece in row.pieces
    ]
    floating = [Placed(piece, _seat(piece, frame), covered(piece, columns)) for piece in loose]
    joining = [own for own in floating if len(own.rows) == 1 and own.rows.start in frame.headings]
    placed += [own for own in floating if own not in joining]
    for at in sorted(frame.headings, key=lambda at: (at >= frame.depth, -at)):
        pieces = [*frame.rows[at].pieces, *(own.piece for own in joining if at in own.rows)]
        labels = _labels(frame, at, sorted(pieces, key=lambda piece: piece.x), columns, placed)
        columns = _widened(columns, labels) if at < frame.depth else columns
        placed += labels
    placed = _one_per_place(placed)
    homes = first_rows(frame.rows, loose)
    for at, column in enumerate(columns):
        _stretch_column(frame, column, [own for own in placed if at in own.columns], at, homes)
    return _one_per_place(placed)


def _seat(piece: Piece, frame: _Frame) -> range:
    """The free rows that a floating piece touches, or else the nearest row."""
    rows = frame.rows
    reachable = [at for at, row in enumerate(rows) if not ruled_between(frame.rules, piece.x, row.y, piece.y)]
    nearest = sorted(reachable or range(len(rows)), key=lambda at: abs(rows[at].y - piece.y))
    free = [at for at in nearest[:2] if _is_free(piece, rows[at])]
    beside = [at for at in reachable if piece.top < rows[at].y < piece.bottom and _is_free(piece, rows[at])]
    unbroken = beside and len(beside) == beside[-1] - beside[0] + 1 and not beside[0] < frame.depth <= beside[-1]
    if unbroken and not piece.is_line:
        return range(beside[0], beside[-1] + 1)
    if len(free) == 2 and abs(rows[free[0]].y - piece.y) > 0.25 * abs(rows[free[0]].y - rows[free[1]].y):
        between = (rows[free[0]].y - piece.y) * (rows[free[1]].y - piece.y) < 0
        if between and (min(free) < frame.depth) == (max(free) < frame.depth):
            return range(min(free), max(free) + 1)
    close = [at for at in free if abs(rows[at].y - piece.y) < piece.height / 2 + 0.4 * piece.size]
    at = (close or nearest)[0]
    return range(at, at + 1)


def _is_free(piece: Piece, row: PdfRow) -> bool:
    return not any(other.shared_width(piece) > 0 for other in row.pieces)


def _labels(frame: _Frame, at: int, pieces: list[Piece], columns: list[Column], placed: list[Placed]) -> list[Placed]:
    row, here = frame.rows[at], range(at, at + 1)
    below = frame.rows[at + 1].y if at + 1 < len(frame.rows) else row.y
    taken = frozenset(column for own in placed if at in own.rows for column in own.columns)
    upper = at + 1 in frame.headings and len(frame.rows[at + 1].pieces) > 1
    upper |= at < frame.depth and 2 * len(pieces) <= len(columns) - len(taken)
    if len(pieces) == 1 and not taken and _is_title(pieces[0], columns, in_header=upper):
        return [Placed(pieces[0], here, range(len(columns)))]
    if len(pieces) == 1 and at >= frame.depth and not upper and len(covered(pieces[0], columns)) == 1:
        return [Placed(pieces[0], here, covered(pieces[0], columns))]
    underlines = [rule for rule in frame.rules if row.y < rule.y < below]
    bars = [bar.x for bar in frame.bars if bar.top < row.y < bar.bottom]
    spans = spans_of(pieces, RowContext(columns, underlines, bars, taken, upper))
    return [Placed(piece, here, span) for piece, span in zip(pieces, spans, strict=True)]


def _is_title(piece: Piece, columns: Sequence[Column], in_header: bool) -> bool:
    own = covered(piece, columns)
    centred = abs((columns[0].left + columns[-1].right) / 2 - piece.x) < (0.6 if in_header else 2) * piece.size
    return not piece.numeric and len(columns) > 1 and (centred or (own.start == 0 and len(own) > 1))


def _widened(columns: Sequence[Column], labels: Iterable[Placed]) -> list[Column]:
    """A column is as wide as its own label, and the labels above are centred on that."""
    wider = list(columns)
    for label in labels:
        if len(label.columns) == 1:
            at, piece = label.columns.start, label.piece
            low = wider[at - 1].right if at else piece.left
            high = wider[at + 1].left if at + 1 < len(wider) else piece.right
            left, right = min(wider[at].left, max(piece.left, low)), max(wider[at].right, min(piece.right, high))
            wider[at] = replace(wider[at], left=left, right=right)
    return wider


def _one_per_place(placed: Sequence[Placed]) -> list[Placed]:
    """Pieces that claim the same place are parts of one cell."""
    owners: dict[tuple[int, int], Placed] = {}
    kept = []
    for own in sorted(placed, key=lambda own: own.piece.order):
        places = [(row, column) for row in own.rows for column in own.columns]
        if other := next((owners[place] for place in places if place in owners), None):
            other.piece = merged((other.piece, own.piece))
        else:
            owners |= dict.fromkeys(places, own)
            kept.append(own)
    return kept


def _stretch_column(frame: _Frame, column: Column, cells: list[Placed], at: int, homes: dict[Piece, int]) -> None:
    ys = [row.y for row in frame.rows]
    walls = {row for own in cells if own.columns.start != at or len(own.columns) > 1 for row in own.rows}
    walls |= {row for row in frame.headings if len(frame.rows[row].pieces) == 1 and row >= frame.depth}
    block, blocks = 0, [0]
    for row, (above, below) in enumerate(pairwise(ys), 1):
        block += (
            row == frame.depth or bool({row, row - 1} & walls) or ruled_between(frame.rules, column.x, above, below)
        )
        blocks.append(block)
    for _, group in groupby(range(frame.depth, len(ys)), blocks.__getitem__):
        rows = list(group)
        labels = sorted((own for own in cells if own.rows.start in rows), key=lambda own: own.rows.start)
        if len(labels) < len(rows):
            stretch(rows, labels, ys, homes)
