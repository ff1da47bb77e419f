"""Gives each grid on a page to its caption."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphgen.reading.pdf.captions import PdfCaption, joined
from graphgen.reading.pdf.grid import PdfGrid, grid_of
from graphgen.reading.pdf.layout import follows
from graphgen.reading.pdf.regions import PANEL, Region, Scene, ruled_regions, unruled_region, up_to_caption
from graphgen.reading.pdf.shapes import Rect, TextLine
from graphgen.reading.pdf.stacked import parted

_MOST_NOTES = 6


@dataclass(frozen=True, eq=False)
class Found:
    region: Region
    grid: PdfGrid


@dataclass(frozen=True)
class PdfFloat:
    found: Found
    caption: PdfCaption | None
    panel: tuple[TextLine, ...] = ()
    """The lines of its sub-caption."""
    label: str = ""


def grids_of(scene: Scene, captions: Sequence[PdfCaption]) -> list[Found]:
    regions = [region for region in ruled_regions(scene) if not _is_drawing(scene, region)]
    found = [Found(part, grid) for region in regions for part, grid in parted(region, scene.page) if grid.height > 1]
    for caption in (caption for caption in captions if caption.kind == "table"):
        for _, own in neighbours(scene, caption, found, True):
            if (region := up_to_caption(scene, own.region, caption.box)) is not own.region:
                found[found.index(own)] = Found(region, grid_of(region, scene.page))
        for downwards in (True, False):
            found += _unruled(scene, caption, found, downwards)
    return found


def _unruled(scene: Scene, caption: PdfCaption, found: Sequence[Found], downwards: bool) -> list[Found]:
    region = None if neighbours(scene, caption, found, downwards) else unruled_region(scene, caption.box, downwards)
    if not region or _is_drawing(scene, region) or any(_meet(region.box, own.region.box) for own in found):
        return []
    grid = grid_of(region, scene.page)
    numeric = grid.records > 1 and 3 * grid.numbers > len(grid.cells)
    believed = numeric or not neighbours(scene, caption, found, not downwards)
    return [Found(region, grid)] if grid.height > 1 and grid.width > 1 and believed else []


def neighbours(
    scene: Scene, caption: PdfCaption, found: Sequence[Found], downwards: bool, notes: int = 1
) -> list[tuple[float, Found]]:
    """The grids next to a caption on one side, with their distances in ems. Lines of `notes` may come between."""
    near = []
    for own in found:
        box = own.region.box
        distance = -box.shared_height(caption.box) / scene.size
        if (box.y > caption.box.y) != downwards or not -1 < distance < 8 + notes:
            continue
        in_line = box.shared_width(caption.box) > 0
        if (in_line or _share_a_column(scene, caption.box, box)) and _is_clear(scene, caption.box, box, found, notes):
            near.append((distance + (0 if in_line else 3), own))
    return sorted(near, key=lambda pair: pair[0])


def floats_of(scene: Scene, captions: Sequence[PdfCaption], found: Sequence[Found], downwards: bool) -> list[PdfFloat]:
    """`downwards` says that this paper's tables mostly follow their captions."""
    choices = {
        caption: sorted(
            (
                (distance + (0 if side == downwards else 2.5) + (0 if own.grid.width > 1 else 9), own)
                for side in (True, False)
                for distance, own in neighbours(scene, caption, found, side, _MOST_NOTES)
            ),
            key=lambda pair: pair[0],
        )
        or _beside(scene, caption, found)
        for caption in captions
        if caption.kind == "table"
    }
    owners: dict[Found, PdfCaption] = {}
    while choices := {c: free for c, pairs in choices.items() if (free := [p for p in pairs if p[1] not in owners])}:
        caption = min(choices, key=lambda caption: (len(choices[caption]) > 1, choices[caption][0][0]))
        owners[choices.pop(caption)[0][1]] = caption
    _adopt(scene, captions, found, owners)
    shared = [caption for caption in owners.values() if list(owners.values()).count(caption) > 1]
    panels = _panels(scene, [own for own in found if owners.get(own) in shared], found)
    labels = {own: joined(line.text for line in lines) for own, lines in panels.items()} or _sides(owners)
    return [PdfFloat(own, owners.get(own), panels.get(own, ()), labels.get(own, "")) for own in found]


def _sides(owners: dict[Found, PdfCaption]) -> dict[Found, str]:
    """Two panels with the same labels and no sub-captions are told apart as captions do it."""
    sides: dict[Found, str] = {}
    for caption in owners.values():
        pair = sorted((own for own in owners if owners[own] is caption), key=lambda own: own.region.box.x)
        edges = [{cell.text for cell in own.grid.cells if not cell.row or not cell.column} for own in pair]
        if len(pair) == 2 and edges[0] == edges[1] and pair[0].region.box.shared_height(pair[1].region.box) > 0:
            sides |= {pair[0]: "left", pair[1]: "right"}
    return sides


def _adopt(
    scene: Scene, captions: Sequence[PdfCaption], found: Sequence[Found], owners: dict[Found, PdfCaption]
) -> None:
    """The grids that are left are further panels of a table, or are set inside a figure."""
    for _ in found:
        links = []
        for own in (own for own in found if own not in owners and own.grid.records and not _is_plot(own)):
            for caption in captions:
                if caption.kind == "figure" and own.grid.numbers > 3:
                    links += [
                        (d + 1, own, caption) for d, near in neighbours(scene, caption, found, False) if near is own
                    ]
            for other, caption in owners.items():
                if (distance := _kinship(scene, own.region.box, other.region.box, caption, found)) is not None:
                    links.append((distance, own, caption))
        if not links:
            return
        _, own, caption = min(links, key=lambda link: link[0])
        owners[own] = caption


def _kinship(scene: Scene, box: Rect, other: Rect, caption: PdfCaption, found: Sequence[Found]) -> float | None:
    if (box.y > caption.box.y) != (other.y > caption.box.y):
        return None
    if box.shared_height(other) > 0:
        return 2 if box.shared_width(caption.box) > 0 or _share_a_column(scene, caption.box, box) else None
    distance = -box.shared_height(other) / scene.size
    return distance if box.shared_width(other) > 0 and distance < 6 and _is_clear(scene, box, other, found) else None


def _share_a_column(scene: Scene, caption: Rect, box: Rect) -> bool:
    """A short caption may miss its table: it is centred over two panels, or flush left over a centred table."""
    middle = scene.page.box.x
    one_column = any(line.left < middle - 40 and line.right > middle + 40 for line in scene.prose)
    return one_column or caption.left < middle < caption.right or (caption.x < middle) == (box.x < middle)


def _beside(scene: Scene, caption: PdfCaption, found: Sequence[Found]) -> list[tuple[float, Found]]:
    level = [own for own in found if own.region.box.shared_height(caption.box) > 0]
    return [(10, own) for own in level if own.region.box.shared_width(caption.box) > -4 * scene.size]


def _is_clear(scene: Scene, one: Rect, other: Rect, found: Sequence[Found], notes: int = 1) -> bool:
    left, right = max(one.left, other.left), min(one.right, other.right)
    left, right = (left, right) if left < right else (other.left, other.right)
    gap = Rect(left, min(one.bottom, other.bottom), right, max(one.top, other.top))
    if any(gap.top < own.region.box.y < gap.bottom and own.region.box.shared_width(gap) > 0 for own in found):
        return False
    lines = scene.within(gap)
    body = [
        line for line in lines if line in scene.prose and line.size > 0.97 * scene.size and not PANEL.match(line.text)
    ]
    return scene.taken.isdisjoint(lines) and len(body) <= notes


def _meet(one: Rect, other: Rect) -> bool:
    return one.shared_width(other) > 0 and one.shared_height(other) > 0


def _is_drawing(scene: Scene, region: Region) -> bool:
    """A plot has a frame and a grid too."""
    box = region.box
    inside = [picture for picture in scene.page.pictures if box.holds(picture) and picture.width < box.width + 5]
    phrases = sum(len(line.phrases) for line in region.lines)
    large = sum(picture.width * picture.height for picture in inside if picture.height > 2.5 * scene.size)
    curves = sum(min(picture.width, picture.height) > 1.2 * scene.size for picture in inside)
    ticks = sum(bar.height < 0.5 * scene.size and box.holds(bar, 3) for bar in scene.page.bars)
    plotted = len(inside) > 2 * phrases or (curves > 0 and ticks > 3)
    return plotted or large > 0.25 * box.width * box.height


def _panels(scene: Scene, panels: Sequence[Found], found: Sequence[Found]) -> dict[Found, tuple[TextLine, ...]]:
    """The sub-captions: all above their panels, or all below."""
    inside = {line for own in found for line in own.region.lines}
    free = [line for line in scene.page.lines if line not in inside and line not in scene.taken]
    sides = [
        {own: lines for own in panels if (lines := _subcaption(free, own.region.box, side))} for side in (False, True)
    ]
    return max(sides, key=len)


def _subcaption(lines: Sequence[TextLine], box: Rect, below: bool) -> tuple[TextLine, ...]:
    for at, line in enumerate(lines):
        if (line.y > box.y) == below and line.shared_width(box) > 0 and PANEL.fullmatch(line.text):
            taken = [line]
            for following in lines[at + 1 : at + 4]:
                if follows(taken[-1], following) and not PANEL.fullmatch(following.text):
                    taken.append(following)
            if min(-own.shared_height(box) for own in taken) < 2 * line.size:
                return tuple(taken)
    return ()


def _is_plot(own: Found) -> bool:
    grid = own.grid
    return sum(cell.rows * cell.columns for cell in grid.cells) < 0.55 * grid.height * grid.width
