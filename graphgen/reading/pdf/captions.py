"""Finds the captions of tables, figures and algorithms, and tells them from sentences that begin alike."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from graphgen.reading.pdf.layout import follows, is_spread
from graphgen.reading.pdf.shapes import Page, Rect, TextLine, around

Kind = Literal["table", "figure", "algorithm"]

_KINDS: dict[str, Kind] = {"t": "table", "f": "figure", "a": "algorithm"}
_CONTINUED = re.compile(r"\bcont(?:inue|\.|\W?d\b)", re.I)
_LABEL = re.compile(
    r"(?P<extra>(?:Supplementary|Supplemental|Extended Data|Appendix) )?"
    r"(?P<kind>T ?able|T ?ABLE|T A B L E|Tab\.|F ?igure|F ?IGURE|F I G U R E|Fig\.?|FIG\.?|Algorithm|A ?LGORITHM) ?"
    r"(?P<number>(?:[A-Z][.-]?)?\d{1,4}(?:\.\d{1,3})*[a-z]?|[IVXL]+|[A-Z])(?![\w])"
    r" ?(?P<mark>[:.|—–]|- )? ?(?P<rest>.*)"
)


@dataclass(frozen=True, eq=False)
class PdfCaption:
    kind: Kind
    number: str
    text: str
    lines: tuple[TextLine, ...]
    box: Rect
    style: tuple[str, str | None]
    """How its name is spelt, and the mark after its number."""


def captions_of(pages: Sequence[Page]) -> list[list[PdfCaption]]:
    """Those of each page. Of two with one number, the one in an odd style is a sentence that begins a line."""
    found = [_on_page(page) for page in pages]
    every = [caption for captions in found for caption in captions]
    styles = Counter(caption.style for caption in every)
    usual: dict[tuple[str, str], int] = {}
    for own in every:
        usual[own.kind, own.number] = max(usual.get((own.kind, own.number), 0), styles[own.style])
    odd = {own for own in every if styles[own.style] < usual[own.kind, own.number]}
    return [[own for own in captions if own not in odd or _CONTINUED.search(own.text[:40])] for captions in found]


def _on_page(page: Page) -> list[PdfCaption]:
    captions = []
    for index, line in enumerate(page.lines):
        label = _LABEL.fullmatch(line.text) if line.upright else None
        if label and _is_caption(label, line, page.lines[index - 1] if index else None, page):
            kind = _KINDS[label["kind"][0].lower()]
            lines = _extent(page.lines[index:], page, kind, bare=not label["rest"])
            number = label["number"]
            if label["extra"] and number[0].isdigit():
                number = label["extra"][0] + number
            text = joined([label["rest"], *(line.text for line in lines[1:])])
            captions.append(PdfCaption(kind, number, text, lines, around(lines), (label["kind"], label["mark"])))
    return captions


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


def joined(texts: Iterable[str]) -> str:
    """Lines as one text, with the words that were broken across them made whole."""
    parts: list[str] = []
    for text in filter(None, texts):
        if parts and re.search(r"[a-z]-$", parts[-1][-2:]) and text[0].islower():
            parts[-1] = parts[-1][:-1]
        elif parts and not re.search(r"\w-$", parts[-1][-2:]):
            parts.append(" ")
        parts.append(text)
    return "".join(parts)


def ruled_off(page: Page, above: TextLine, below: TextLine) -> bool:
    return any(
        above.baseline < rule.y < below.top + 1
        and (rule.shared_width(above) > 0.6 * above.width or rule.shared_width(below) > max(60, 0.95 * below.width))
        for rule in page.rules
    )


def _is_caption(label: re.Match[str], line: TextLine, before: TextLine | None, page: Page) -> bool:
    rest, mark = label["rest"], label["mark"]
    if re.search(r"(\. ?){5}", rest) or (line.gap > 2 and len(line.words) > 3 and line.phrases[-1].text.isdecimal()):
        return False  # An entry in a list of tables.
    if label["kind"][0] == "A" and any(
        0 < line.top - r.y < line.size and r.shared_width(line) > 30 for r in page.rules
    ):
        return True
    bold = line.words[0].bold
    if before and follows(before, line) and before.gap < 1.3 and not ruled_off(page, before, line):
        runs_on = before.width > 0.8 * line.width and abs(before.left - line.left) < 2.5 * line.size
        if runs_on and not (mark == ":" and not re.search(r"[a-z,]$", before.text)) and not (bold and mark):
            return False
    if mark:
        return bool(rest) or mark != "." or bold or not before or not re.search(r"[a-z,]$", before.text)
    set_apart = bold or label["kind"].isupper() or len(line.phrases[0].words) == 2
    titled = re.match(r"[A-Z]\w* \w", rest) and not re.search(r"[a-z,]$", before.text if before else "")
    return not rest or bool(titled) or (set_apart and not rest[0].islower() and rest[0] not in ",;)")


def _extent(lines: Sequence[TextLine], page: Page, kind: Kind, bare: bool) -> tuple[TextLine, ...]:
    taken = [lines[0]]
    for line in lines[1:40]:
        last = taken[-1]
        drop = (line.baseline - last.baseline) / lines[0].size
        beside = abs(drop) < 0.7 and -2 * last.size < line.left - last.right < last.size
        titled = bare and len(taken) == 1 and 0.8 < drop < 2.3 and line.shared_width(last) > 0
        below = 0.5 < drop < 1.5 and line.shared_width(around(taken)) > 0 and line.size < 1.1 * lines[0].size
        if not (beside or titled or below) or _is_row(line, taken) or ruled_off(page, last, line) or not line.upright:
            break
        if re.match(r"(Table|Figure) \d+:|\d+:|Input|Require", line.text):
            break
        if kind == "algorithm" and not beside and not titled and not line.text[0].islower() and len(taken) > 1:
            break
        taken.append(line)
    return tuple(taken)


def _is_row(line: TextLine, caption: Sequence[TextLine]) -> bool:
    """Whether a line is the first row of the table. A narrow justified caption has wide gaps too."""
    last = caption[-1]
    justified = abs(line.left - last.left) < 0.5 and abs(line.right - last.right) < 2.5
    justified &= line.gap < 3 or bool(re.search(r"[a-z]-$", line.text))
    return not justified and (line.gap > 1.6 or (_has_ended(caption) and is_spread(line)))


def _has_ended(lines: Sequence[TextLine]) -> bool:
    return lines[-1].text.endswith(".") and (len(lines) == 1 or lines[-1].right < around(lines).right - lines[-1].size)
