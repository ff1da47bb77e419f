"""Reads the text of an SVG file as labels. With no fonts at hand, the width of a text is estimated."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lxml import etree

from graphgen.reading.figures.drawing import Label, Vertex, box_of
from graphgen.reading.latex import plain_text

Style = dict[str, str]

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_CAP_HEIGHT = 0.72
_MATPLOTLIB_EM = 100
_ANCHORS = {"middle": 0.5, "end": 1.0}
_DROPS = {"middle": 0.3, "central": 0.36, "hanging": _CAP_HEIGHT}


def name_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def length(text: str | None, default: float = 0, em: float = 16) -> float:
    found = _NUMBER.match((text or "").strip())
    return float(found[0]) * (em if (text or "").endswith("em") else 1) if found else default


def commented(element: Any) -> str:
    """Matplotlib draws text as outlines, or a formula glyph by glyph, and says in a comment what it reads."""
    before = element.getprevious()
    in_text = element.getparent().get("id", "").startswith("text_") and element.get("transform")
    if not in_text or before is None or before.tag is not etree.Comment:
        return ""
    pieces = (before.text or "").strip().replace("\\mathdefault", "").split("$")
    return "".join(plain_text(f"${piece}$") if at % 2 else piece for at, piece in enumerate(pieces))


def outlined_label(text: str, vertices: Sequence[Vertex], matrix: Any) -> Label:
    size, angle = _MATPLOTLIB_EM * math.hypot(matrix.a, matrix.b), _angle(matrix)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    width = max((x - matrix.e) * cos - (y - matrix.f) * sin for x, y in vertices) + 0.06 * size
    return _label(text, (matrix.e, matrix.f), width, size, angle)


def text_labels(element: Any, matrix: Any, style: Style, style_of: Callable[[Any, Style], Style]) -> Iterator[Label]:
    size = _size(style, 16)
    x, y = (length(element.get(key)) + length(element.get(f"d{key}"), em=size) for key in "xy")
    spans = [(span, style_of(span, style)) for span in element.iterdescendants("{*}tspan")]
    text, rise, placed = element.text or "", 0.0, list[tuple[float, float]]()
    size = max((_size(own, size) for _, own in spans), default=size) if not text.strip() else size
    for span, own in spans:
        if span.get("y") and (span.text or "").strip():
            placed.append((length(span.get("x")), length(span.get("y"))))
        level = placed[-1][1] - placed[0][1] if placed else rise + length(span.get("dy"), em=size)
        raised = _size(own, size) < 0.9 * size and (level < min(rise, 0) or own.get("baseline-shift") == "super")
        text += "^" * raised + (span.text or "") + (span.tail or "").strip("\n\t")
        rise = level
    if placed and not element.get("y"):
        x, y = placed[0]
    if text := " ".join(text.split()):
        width = size * sum(0.3 if each in " .,:;()ilfjtI'" else 0 if each == "^" else 0.58 for each in text)
        x -= width * _ANCHORS.get(style.get("text-anchor", ""), 0)
        y += size * _DROPS.get(style.get("dominant-baseline", ""), 0)
        start, scale = matrix.point_in_matrix_space((x, y)), math.hypot(matrix.a, matrix.b)
        yield _label(text, (start.x, start.y), width * scale, size * scale, _angle(matrix))


def _size(style: Style, default: float) -> float:
    shorthand = re.search(r"([\d.]+)px", style.get("font", ""))
    stated = style.get("font-size") or (shorthand[1] if shorthand else "")
    return length(stated, default, default) * (default / 100 if stated.endswith("%") else 1) or default


def _angle(matrix: Any) -> int:
    return round(math.degrees(math.atan2(-matrix.b, matrix.a)) / 5) * 5 % 360


def _label(text: str, start: Vertex, width: float, size: float, angle: int) -> Label:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    corners = [
        (start[0] + along * cos - up * sin, start[1] - along * sin - up * cos)
        for along in (0, width)
        for up in (0, _CAP_HEIGHT * size)
    ]
    return Label(text, box_of(corners), size, angle)
