"""Tells headings from other lines, and the main text from the references and the appendix."""

import re

from graphgen.reading.document import Part
from graphgen.reading.pdf.layout import Layout
from graphgen.reading.pdf.shapes import TextLine

_NUMBERED = re.compile(r"(?P<number>(?:\d{1,2}|[A-Z]|[IVX]+)(?:\.\d{1,2})*)\.? (?P<title>[^\W_].*)")
_REFERENCES = re.compile(
    r"(?:\w{1,4}\.? )?(?:references?(?: and notes| cited)?|bibliography|literature cited|works cited):?", re.I
)
_APPENDIX = re.compile(
    r"(?:\w{1,4}\.? )?(?:(?:technical |online )?appendi(?:x|ces)|annex|supplement(?:ary|al)?|supporting information)\b",
    re.I,
)
_KNOWN = re.compile(
    r"abstract|summary|introduction|background|methods|materials and methods|results(?: and discussion)?|discussion"
    r"|conclusions?|acknowledge?ments?",
    re.I,
)


def heading_level(line: TextLine, layout: Layout, spaced: bool) -> int | None:
    """`spaced` says that the line has more room above it than a line of a paragraph."""
    text = line.text
    if not line.upright or len(text) > 130 or line.size < 0.78 * layout.size or not re.search(r"[^\W\d_]{3}", text):
        return None
    numbered = _NUMBERED.fullmatch(text)
    if len(line.phrases) > 3 or (
        line.gap > 1.5
        and not (numbered and len(line.phrases) == 2 and len(line.phrases[0].words) == 1 and line.gap < 4)
    ):
        return None
    words = [word for word in line.words if re.search(r"[^\W\d_]{2}", word.text)]
    bold = bool(words) and words[0].bold and sum(word.bold for word in words) > 0.8 * len(words)
    large = line.size > 1.08 * layout.size
    if _REFERENCES.fullmatch(text) or _KNOWN.fullmatch(text):
        return 1 if text[0].isupper() or numbered else None
    if not spaced or re.search(r"(\. ?){4}|=", text):
        return None
    if numbered and not numbered["title"][0].islower():
        short = line.width < 0.85 * layout.width and text[-1] not in ".,;:" and "." in numbered["number"]
        if bold or large or numbered["title"].isupper() or (short and len(line.phrases[0].words) == 1):
            return numbered["number"].count(".") + 1
    if _APPENDIX.match(text) and (bold or large or text.isupper() or len(line.words) < 3) and text[0].isupper():
        return 1
    if (
        text[0].isupper()
        and not (len(words) > 8 and not bold)
        and (large or (bold and line.width < 0.8 * layout.width and text[-1] not in ".,;:"))
    ):
        return 1 if large else 3
    return None


def closes(heading: str) -> bool:
    return bool(re.search(r"(?i)\b(?:conclu|acknowledg|discussion|future work|summary and|outlook)", heading))


def part_after(heading: str, level: int, part: Part, begun: bool, closed: bool) -> Part:
    """The part that a heading opens.

    The main text has `begun` after the first page, and is `closed` by its conclusion.
    """
    if not begun:
        return part
    if _REFERENCES.fullmatch(heading):
        return "references"
    if _APPENDIX.match(heading) and level == 1:
        return "appendix"
    numbered = _NUMBERED.fullmatch(heading)
    if part == "references" and (numbered or level == 1):
        return "main" if _KNOWN.fullmatch(heading) else "appendix"
    # Where sections are numbered I, II, III, the letters are subsections.
    if numbered and numbered["number"] == "A" and level == 1 and len(heading.split()) < 7 and closed:
        return "appendix"
    return part
