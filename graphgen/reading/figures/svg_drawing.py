"""Takes the paths, text and images of an SVG file. Nothing outside the file is ever loaded."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import svgelements as svg
from lxml import etree

from graphgen.reading.figures.drawing import MOST_SHAPES, Colour, Drawing, Label, Paint, Shape, Vertex, box_of
from graphgen.reading.figures.outlined_text import with_outlined_text
from graphgen.reading.figures.svg_text import Style, commented, length, name_of, outlined_label, text_labels
from graphgen.reading.pdf.shapes import Rect

MOST_BYTES = 2 * 2**20
"""Of path data. The parser takes about a second for each megabyte."""

_DEEPEST = 60
_INHERITED = re.compile(r"(?:fill|stroke|font)(?:-.*)?|color|text-anchor|visibility|dominant-baseline")
_CONTAINERS = ("svg", "g", "a", "symbol", "switch")
_EVERYWHERE = Rect(-1e9, -1e9, 1e9, 1e9)


class _TooLargeError(Exception):
    pass


def svg_drawing(content: bytes) -> Drawing | None:
    """None if it is not SVG."""
    try:
        root = etree.fromstring(content, etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True))
    except etree.XMLSyntaxError:
        return None
    walk = _SvgWalk(root)
    try:
        walk.take(root, svg.Matrix(), {}, None, 0)
    except _TooLargeError:
        return Drawing(unread=(_EVERYWHERE,))
    return with_outlined_text(Drawing(tuple(walk.shapes), tuple(walk.labels), tuple(walk.images)))


class _SvgWalk:
    def __init__(self, root: Any) -> None:
        self.shapes: list[Shape] = []
        self.labels: list[Label] = []
        self.images: list[Rect] = []
        self._named = {element.get("id"): element for element in root.iter(etree.Element) if element.get("id")}
        sheets = " ".join(element.text or "" for element in root.iter("{*}style"))
        rules = (rule.partition("{") for rule in sheets.split("}"))
        self._rules = {name.strip().rpartition(" ")[2]: body for names, _, body in rules for name in names.split(",")}
        self._outlines: dict[Any, tuple[list[list[Vertex]], bool]] = {}
        self._elements = self._bytes = self._vertices = 0

    def take(self, element: Any, outer: Any, inherited: Style, clip: Rect | None, depth: int) -> None:
        self._elements += 1
        if self._elements > 5 * MOST_SHAPES or depth > _DEEPEST:
            raise _TooLargeError
        with suppress(ValueError, IndexError, TypeError, AttributeError, ArithmeticError):  # As viewers skip it.
            style, tag = self._style(element, inherited), name_of(element)
            if style.get("display") == "none":
                return
            matrix = svg.Matrix(element.get("transform")) * outer if element.get("transform") else outer
            clip = self._clip(style.get("clip-path", ""), matrix) or clip
            if tag == "use":
                target = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""
                shift = svg.Matrix(1, 0, 0, 1, length(element.get("x")), length(element.get("y")))
                self.take(self._named.get(target[1:]), shift * matrix, style, clip, depth + 1)
            elif tag in _CONTAINERS:
                self._children(element, matrix, style, clip, depth)
            elif tag == "text":
                self.labels += text_labels(element, matrix, style, self._style)
            elif tag == "image":
                self.images.append(box_of(_placed(_rectangle(element), matrix)))
            elif style.get("visibility") != "hidden":
                self._shape(element, matrix, style, clip)

    def _children(self, element: Any, matrix: Any, style: Style, clip: Rect | None, depth: int) -> None:
        for child in element.iterchildren(etree.Element):
            before = len(self.shapes)
            self.take(child, matrix, style, clip, depth + 1)
            if (text := commented(child)) and len(self.shapes) > before:
                glyphs = [vertex for shape in self.shapes[before:] for part in shape.parts for vertex in part]
                del self.shapes[before:]
                self.labels.append(outlined_label(text, glyphs, svg.Matrix(child.get("transform")) * matrix))

    def _style(self, element: Any, inherited: Style) -> Style:
        style = {key: value for key, value in inherited.items() if _INHERITED.fullmatch(key)} | dict(element.attrib)
        selectors = (name_of(element), *(f".{name}" for name in element.get("class", "").split()))
        for text in (*(self._rules.get(selector, "") for selector in selectors), element.get("style", "")):
            style |= {key.strip(): value.strip() for key, _, value in (each.partition(":") for each in text.split(";"))}
        return style | {"alpha": str(length(inherited.get("alpha"), 1) * length(style.get("opacity"), 1))}

    def _clip(self, reference: str, matrix: Any) -> Rect | None:
        path = self._named.get(reference.strip().removeprefix("url(#").removesuffix(")"))
        child = next(path.iterchildren(etree.Element), None) if path is not None else None
        parts, _ = self._outline(child) if child is not None else ([], False)
        return box_of(_placed(parts[0], matrix)) if len(parts) == 1 and len(parts[0]) <= 6 else None

    def _shape(self, element: Any, matrix: Any, style: Style, clip: Rect | None) -> None:
        outline, curved = self._outline(element)
        self._vertices += sum(map(len, outline))
        if self._vertices > MOST_BYTES // 4:
            raise _TooLargeError
        parts = tuple(_placed(part, matrix) for part in outline)
        paint = _paint(style, math.sqrt(abs(matrix.determinant)))
        if all(len(part) == 2 for part in parts) and not curved:
            paint = paint._replace(fill=None)
        # gnuplot draws a line and its sample in the legend as one path.
        sampled = len(parts) > 1 and len(parts[0]) == 2 < len(parts[1]) and parts[0][0][1] == parts[0][1][1]
        for own in (parts[:1], parts[1:]) if sampled else (parts,):
            box = box_of([vertex for part in own for vertex in part]) if own else _EVERYWHERE
            if own and (paint.fill or paint.stroke) and math.isfinite(box.width + box.height):
                large = max(box.width, box.height) > 20
                self.shapes.append(Shape(own, box, paint, len(self.shapes), curved, clip if large else None))

    def _outline(self, element: Any) -> tuple[list[list[Vertex]], bool]:
        if element not in self._outlines:
            self._bytes += len(element.get("d") or element.get("points") or "")
            if self._bytes > MOST_BYTES:
                raise _TooLargeError
            self._outlines[element] = _outline(element)
        return self._outlines[element]


def _outline(element: Any) -> tuple[list[list[Vertex]], bool]:
    def number(name: str) -> float:
        return length(element.get(name))

    match tag := name_of(element):
        case "rect":
            return [_rectangle(element)], False
        case "line":
            return [[(number("x1"), number("y1")), (number("x2"), number("y2"))]], False
        case "circle" | "ellipse":
            x, y, across, down = number("cx"), number("cy"), number("r") or number("rx"), number("r") or number("ry")
            return [[(x + across, y), (x, y + down), (x - across, y), (x, y - down), (x + across, y)]], True
        case "path":
            segments = svg.Path(element.get("d", "")).segments()
        case "polyline" | "polygon":
            segments = svg.Path(f"M {element.get('points', '')}{' Z' * (tag == 'polygon')}").segments()
        case _:
            return [], False
    if any(isinstance(segment, svg.Arc) for segment in segments):  # A circle may be two arcs, with level ends.
        segments = [
            piece for own in segments for piece in (own.as_cubic_curves(2) if isinstance(own, svg.Arc) else [own])
        ]
    curved = any(not isinstance(segment, svg.Move | svg.Line | svg.Close) for segment in segments)
    return [part for part in _parts(segments) if len(part) > 1], curved


def _parts(segments: Any) -> Iterator[list[Vertex]]:
    part: list[Vertex] = []
    for segment in segments:
        if isinstance(segment, svg.Move):
            yield part
            part = []
        part.append((segment.end.x, segment.end.y))
    yield part


def _rectangle(element: Any) -> list[Vertex]:
    x, y, width, height = (length(element.get(name)) for name in ("x", "y", "width", "height"))
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]


def _placed(part: list[Vertex], m: Any) -> tuple[Vertex, ...]:
    a, b, c, d, e, f = m.a, m.b, m.c, m.d, m.e, m.f
    return tuple((a * x + c * y + e, b * x + d * y + f) for x, y in part)


def _paint(style: Style, scale: float) -> Paint:
    fill, stroke = _colour(style, "fill", "black"), _colour(style, "stroke", "none")
    width = length(style.get("stroke-width"), 1) * scale
    opacity = length(style["alpha"]) * length(style.get("fill-opacity" if fill else "stroke-opacity"), 1)
    dash = tuple(round(float(each) * scale, 2) for each in re.findall(r"\d*\.?\d+", style.get("stroke-dasharray", "")))
    if not stroke or not width:
        return Paint(fill=fill, opacity=round(opacity, 2))
    return Paint(stroke, fill, round(width, 2), dash, round(opacity, 2))


def _colour(style: Style, key: str, default: str) -> Colour | None:
    name = style.get(key, default)
    name = style.get("color", "black") if name == "currentColor" else name
    if name in ("none", "transparent") or not length(style.get(f"{key}-opacity"), 1) * length(style["alpha"]):
        return None
    colour = svg.Color("grey" if name.startswith("url(") else re.sub(r"\s", "", name))
    return (colour.red, colour.green, colour.blue) if colour.alpha else None
