"""Works out which columns each label of a table's header stands over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from graphgen.reading.pdf.columns import Column, covered
from graphgen.reading.pdf.pieces import Piece
from graphgen.reading.pdf.shapes import Rect

_BARE_COLUMN = 0.7
"""What a column of numbers with no label costs, in ems of misalignment."""
_WIDEST_SPAN = 40


@dataclass(frozen=True)
class RowContext:
    """What is around one row of labels."""

    columns: Sequence[Column]
    underlines: Sequence[Rect]
    """The rules between this row and the next."""
    bars: Sequence[float]
    taken: frozenset[int]
    """Columns where a label of another row reaches into this one."""
    upper: bool
    """More labels follow beneath, or these are too few to be the columns' own."""


def spans_of(pieces: Sequence[Piece], context: RowContext) -> list[range]:
    """The ranges, one for each piece, that are best centred under them and leave the fewest columns bare."""
    best: dict[int, tuple[float, list[range]]] = {0: (0, [])}
    for piece in pieces:
        reached: dict[int, tuple[float, list[range]]] = {}
        for span, cost in _choices(piece, pieces, context):
            for end, (so_far, spans) in best.items():
                total = so_far + cost + (100 * (end - span.start) if end > span.start else 0)
                if span.stop not in reached or total < reached[span.stop][0]:
                    reached[span.stop] = total, [*spans, span]
        best = reached
    return min(best.values(), key=lambda found: found[0])[1]


def _choices(piece: Piece, row: Sequence[Piece], context: RowContext) -> Iterator[tuple[range, float]]:
    columns = context.columns
    if drawn := _underlined(piece, row, context) or _fenced(piece, row, context):
        yield drawn, 0
        return
    own = covered(piece, columns)
    low = max((covered(other, columns).start for other in row if other.x < piece.x), default=-1) + 1
    high = min((covered(other, columns)[-1] for other in row if other.x > piece.x), default=len(columns))
    yield own, _cost(piece, own, own, context)
    for first in range(max(low, own.start - _WIDEST_SPAN), own.stop + 1):
        for last in range(max(first, own.start - 1), min(high, own.stop + _WIDEST_SPAN)):
            span = range(first, last + 1)
            crossed = any(columns[first].x < bar < columns[last].x for bar in context.bars)
            if not crossed and context.taken.isdisjoint(span):
                yield span, _cost(piece, span, own, context)


def _cost(piece: Piece, span: range, own: range, context: RowContext) -> float:
    columns = context.columns
    first, last = columns[span.start], columns[span[-1]]
    off = abs((first.left + last.right) / 2 - piece.x) / piece.size
    flush_left, flush_right = abs(first.left - piece.left) < 0.7, abs(last.right - piece.right) < 0.7
    if len(span) == 1 and (flush_left or flush_right):
        off = min(off, 0.1)
    elif context.upper and (_is_flush(piece, first, flush_left) or _is_flush(piece, last, flush_right)):
        off = min(off, 0.5)
    left_out = sum(
        at not in span and min(columns[at].right, piece.right) > max(columns[at].left, piece.left) for at in own
    )
    if not any(columns[at].numeric for at in own) and any(column.numeric for column in columns):
        return off + left_out + sum(2 if columns[at].numeric else -0.2 for at in span)
    gain = _BARE_COLUMN if context.upper else _BARE_COLUMN / 2
    return off * (1 + off / 2) + left_out + sum(-gain if columns[at].numeric else 0.3 for at in span)


def _is_flush(piece: Piece, column: Column, meets: bool) -> bool:
    """Whether a label is set against the side of its first or last column, and not just as wide as it."""
    return meets and column.numeric and abs(column.x - piece.x) > 0.7


def _underlined(piece: Piece, row: Sequence[Piece], context: RowContext) -> range | None:
    for rule in context.underlines:
        over = [other for other in row if rule.left < other.x < rule.right]
        span = _between(context.columns, rule.left, rule.right)
        if over == [piece] and span and len(span) < len(context.columns) and rule.width > piece.width + 1:
            return span if context.taken.isdisjoint(span) else None
    return None


def _fenced(piece: Piece, row: Sequence[Piece], context: RowContext) -> range | None:
    columns = context.columns
    left = max((bar for bar in context.bars if bar < piece.x), default=columns[0].left - 1)
    right = min((bar for bar in context.bars if bar > piece.x), default=columns[-1].right + 1)
    span = _between(columns, left, right)
    alone = [other for other in row if left < other.x < right] == [piece]
    centred = abs((left + right) / 2 - piece.x) < 1.2 * piece.size
    return span if context.bars and span and alone and centred and context.taken.isdisjoint(span) else None


def _between(columns: Sequence[Column], left: float, right: float) -> range:
    inside = [at for at, column in enumerate(columns) if left < column.x < right]
    return range(inside[0], inside[-1] + 1) if inside else range(0)
