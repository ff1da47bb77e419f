"""Works out which rows each vertically centred label stands beside."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from graphgen.reading.pdf.pieces import Piece, drawn_by_rows
from graphgen.reading.pdf.rows import PdfRow


@dataclass(eq=False)
class Placed:
    piece: Piece
    rows: range
    columns: range


def first_rows(rows: Sequence[PdfRow], loose: Sequence[Piece]) -> dict[Piece, int]:
    """The row that each piece was drawn with. A label that spans rows is drawn with the first of them."""
    seats = {piece: at for at, row in enumerate(rows) for piece in row.pieces}
    pieces = sorted([*seats, *loose], key=lambda piece: piece.order)
    if not drawn_by_rows(pieces):
        return {}
    runs: list[list[Piece]] = []
    for piece in pieces:
        if runs and piece.left > runs[-1][-1].x:
            runs[-1].append(piece)
        else:
            runs.append([piece])
    homes: dict[Piece, int] = {}
    for run in runs:
        for home, _ in Counter(seats[piece] for piece in run if piece in seats).most_common(1):
            homes |= dict.fromkeys(run, home)
    return homes


def stretch(block: Sequence[int], labels: Sequence[Placed], ys: Sequence[float], homes: dict[Piece, int]) -> None:
    """Share a run of rows that no rule divides among the `labels` of one column, from the top down."""
    for index, label in enumerate(labels):
        low = labels[index - 1].rows.stop if index else block[0]
        high = labels[index + 1].rows.start if index + 1 < len(labels) else block[-1] + 1
        if low > label.rows.start or high < label.rows.stop or high - low == len(label.rows):
            continue
        piece, home = label.piece, homes.get(label.piece)
        first_line = piece.top + piece.size / 2 if piece.upright else piece.y
        drawn_early = home is not None and low <= home <= label.rows.start and ys[home] < first_line - 0.3 * piece.size
        off = min(abs(ys[label.rows.start] - y) for y in (piece.y, first_line))
        floats = off > 0.3 * piece.size or not piece.upright
        if piece.numeric and not (drawn_early or floats or home != label.rows.start):
            continue
        if home == label.rows.start and not drawn_early and not floats and len(labels) > 1:
            continue
        if len(labels) == 1 and _is_centred(piece, ys[low], ys[high - 1]):
            label.rows = range(low, high)
        elif drawn_early and home is not None:
            label.rows = _mirrored(piece, home, range(label.rows[-1], high), ys)
        elif floats or home != label.rows.start:
            span = _mirrored(piece, low, range(label.rows[-1], high), ys)
            if _is_centred(piece, ys[span.start], ys[span[-1]]):
                label.rows = span


def _is_centred(piece: Piece, top: float, bottom: float) -> bool:
    return abs((top + bottom) / 2 - piece.y) < max(0.45 * piece.size, 0.22 * (bottom - top))


def _mirrored(piece: Piece, first: int, lasts: range, ys: Sequence[float]) -> range:
    last = min(lasts, key=lambda at: abs((ys[first] + ys[at]) / 2 - piece.y))
    return range(first, last + 1)
