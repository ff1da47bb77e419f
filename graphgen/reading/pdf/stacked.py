"""Parts a region that holds two tables with different columns, one under the other."""

from itertools import pairwise

from graphgen.reading.pdf.grid import PdfGrid, grid_of
from graphgen.reading.pdf.regions import Region
from graphgen.reading.pdf.shapes import Page, Rect

_RAGGED = 0.1
_MOST_CUTS = 8


def parted(region: Region, page: Page) -> list[tuple[Region, PdfGrid]]:
    """Laid on one grid, their numbers span columns. The cut is at the header that leaves the fewest doing so."""
    best = [(region, grid_of(region, page))]
    if _spanning(best[0][1]) <= _RAGGED * best[0][1].numbers or best[0][1].height < 6:
        return best
    least = _spanning(best[0][1]) / 3
    for y in _cuts(region)[:_MOST_CUTS]:
        box = region.box
        upper = Region(Rect(box.left, box.top, box.right, y), tuple(line for line in region.lines if line.y < y))
        lower = Region(Rect(box.left, y, box.right, box.bottom), tuple(line for line in region.lines if line.y > y))
        parts = [(part, grid_of(part, page)) for part in (upper, lower)]
        spanning = sum(_spanning(grid) for _, grid in parts)
        if spanning < least and all(grid.records for _, grid in parts):
            best, least = parts, spanning
    return best


def _spanning(grid: PdfGrid) -> int:
    return sum(cell.columns > 1 and cell.row > 1 and cell.text[:1].isdigit() for cell in grid.cells)


def _cuts(region: Region) -> list[float]:
    """The heights that have numbers above them and a header next below."""
    lines = sorted(region.lines, key=lambda line: line.y)
    counts = [sum(phrase.text[:1].isdigit() for phrase in line.phrases) for line in lines]
    return [
        (above.y + below.y) / 2
        for at, (above, below) in enumerate(pairwise(lines))
        if counts[at] and not counts[at + 1] and below.y - above.y > 0.8 * below.size
    ]
