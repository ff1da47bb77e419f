"""Finds the text inside figures, whose ticks and legends are not the paper's sentences."""

from collections.abc import Sequence

from graphgen.reading.pdf.captions import PdfCaption
from graphgen.reading.pdf.layout import Layout
from graphgen.reading.pdf.regions import Scene
from graphgen.reading.pdf.shapes import Rect, TextLine, around


def lettering(scene: Scene, captions: Sequence[PdfCaption], layout: Layout) -> set[TextLine]:
    lines = {line for line in scene.page.lines if not line.upright}
    for caption in captions:
        if caption.kind == "figure":
            zone = zone_of(scene, caption, layout, downwards=False)
            if drawn := [box for box in (*scene.page.pictures, *scene.page.bars) if zone.holds(box)]:
                top = around(drawn).top - 2 * scene.size
                lines |= {line for line in scene.within(zone) if line.y > top and not _is_body(scene, line)}
    return lines - scene.taken


def zone_of(scene: Scene, caption: PdfCaption, layout: Layout, downwards: bool) -> Rect:
    """The room between a caption and the nearest text above or below it."""
    box, sheet = caption.box, scene.page.box
    left = max((edge for edge in layout.lefts if edge < box.left + 2), default=sheet.left)
    right = min((edge for edge in layout.rights if edge > box.right - 2), default=sheet.right)
    if left < sheet.x < right:
        left, right = sheet.left, sheet.right
    walls = [
        line
        for line in scene.page.lines
        if line.shared_width(box) > 0 and (line in scene.taken or _is_body(scene, line))
    ]
    if downwards:
        return Rect(
            left, box.bottom, right, min((line.top for line in walls if line.y > box.bottom), default=sheet.bottom)
        )
    return Rect(left, max((line.bottom for line in walls if line.y < box.top), default=sheet.top), right, box.top)


def _is_body(scene: Scene, line: TextLine) -> bool:
    return line in scene.prose and abs(line.size - scene.size) < 0.04 * scene.size
