"""Tell what a caption is the caption of, and which tables go with it."""

import re
from dataclasses import dataclass

from graphgen.reading.markup.inline import IMAGES, text_of
from graphgen.reading.markup.tree import Element

_LABEL = re.compile(
    r"""(?P<before>(?:Supplement\w*|Suppl?\.|Extended\ Data|Appendix)(?:\ (?-i:[A-Z]|\d+)\b[\s—–-]*)?\s*)?
    (?:(?P<early>S\d+)\ )?
    (?P<kind>Table|Tab\.|Figure|Fig\.?|Algorithm|Alg\.|Procedure|Listing)
    (?(early)\b|\s*(?P<number>(?-i:(?:[A-Z]{1,2}[.-]?)?\d+(?:[.-]\d+)*[a-zA-Z]?|[IVXL]+|[A-Z]))\b)
    \s*(?P<stop>[.:|—–-]?)\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_KINDS = {"t": "table", "f": "figure", "a": "algorithm", "p": "algorithm", "l": "listing"}


@dataclass(frozen=True)
class MarkupCaption:
    kind: str
    number: str
    text: str
    certain: bool
    """False where it could as well be a sentence: "Table 2 shows"."""


def parse_caption(text: str) -> MarkupCaption | None:
    found = _LABEL.match(text)
    if not found:
        return None
    number, rest = found["early"] or found["number"], text[found.end() :]
    if found["before"] and number[0].isdigit():  # A series of its own: it must not be taken for the main one.
        series = re.search(r" ([A-Z]|\d+)\b", found["before"])
        number = found["before"][0].upper() + (f"{series[1]}." if series else "") + number
    return MarkupCaption(_KINDS[found["kind"][0].lower()], number, rest, certain=bool(found["stop"]) or not rest)


def caption_of(table: Element, scope: Element, captions: dict[Element, MarkupCaption]) -> Element | None:
    """The numbered caption that governs a table: one float often holds several of each, side by side."""
    own = table.find("caption")
    if own is not None and own in captions:
        return own
    for holder in _up_to(table, scope):
        near = [element for element in holder.iter("figcaption") if element in captions]
        near = [element for element in near if captions[element].kind == "table"] or near
        if len(near) == 1:
            return near[0]
        if near:
            return _neighbour(table, holder, near)
    return None


def panel_of(table: Element, scope: Element, captions: dict[Element, MarkupCaption]) -> str:
    """The label of a sub-table: the nearest caption that has no number."""
    for holder in (table, *_up_to(table, scope)):
        near = [child for child in holder if child.tag in ("caption", "figcaption") and child not in captions]
        if near:
            return text_of(near[0] if len(near) == 1 else _neighbour(table, holder, near))
    return ""


def _up_to(element: Element, scope: Element) -> list[Element]:
    ancestors = list(element.iterancestors())
    return [] if element is scope else ancestors[: ancestors.index(scope) + 1]


def _neighbour(table: Element, holder: Element, captions: list[Element]) -> Element:
    """Captions stand above their tables if the float ends with content, and below them if it ends with a caption."""
    order = [
        e for e in holder.iter("table", "caption", "figcaption", *IMAGES) if e.tag != "figcaption" or e in captions
    ]
    order = [e for e in order if e is table or e in captions or not _inside(e, holder, "table", "figcaption")]
    at = order.index(table)
    before = [element for element in order[:at] if element in captions]
    after = [element for element in order[at:] if element in captions]
    if not before or not after:
        return after[0] if after else before[-1]
    return after[0] if order[-1] in captions else before[-1]


def _inside(element: Element, holder: Element, *tags: str) -> bool:
    return any(ancestor.tag in tags for ancestor in _up_to(element, holder)[:-1])
