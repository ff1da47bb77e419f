"""A document's sentences, each with the headings above it and the numbers that stand by themselves in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from graphgen.reading.document import Document, Heading, Paragraph
from graphgen.reading.numbers import NUMBER, Quantity, normal, parse_cell

LONGEST_SENTENCE = 1_500

_SECTION_NUMBER = re.compile(r"(?:(\d+(?:\. ?\d+)*|[A-Z](?:\.\d+)+)\.?|[A-Z]\.|[IVX]+\.?) +")
_SENTENCE_END = re.compile(r"(?<!\bal\.)(?<!\bvs\.)(?<!e\.g\.)(?<!i\.e\.)(?<=[.!?]) (?=[A-Z])")
_STATED = re.compile(
    rf"(?<![\w.^/⁄√,%–-])(?<![\w)]:){NUMBER}(?: ?%)?(?: ?± ?{NUMBER})?(?: ?[%×](?! ?\d)|[xKkM]\b)?"
    r"(?![\w^_/⁄√]|[.,:]\d|-[^\W\d](?<!f)| ?[×·] ?\d)"
)
_POINTER = re.compile(
    r"(?:\b(?:tab(?:le)?|fig(?:ure)?|sec(?:t|tion)?|subsection|eq(?:n|uation)?|alg(?:orithm)?|app(?:endix)?|chapter"
    r"|theorem|thm|lemma|corollary|proposition|definition|assumption|remark|example|step|line|page|pp?|vol|version"
    r"|refs?|footnote|experiment)s?\.?|§+) ?\(?(?:[\w.]{0,3}\d[\w.]*\)?(?:,? (?:and|or|to) |, ?| ?[-&] ?)\(?)*$",
    re.I,
)
_CITATIONS = re.compile(r"\[\d{1,3}(?: ?[,;-] ?\d{1,3})*\]|https?://\S+|(?:doi|arXiv): ?\S+", re.I)


@dataclass(frozen=True)
class Sentence:
    text: str
    headings: tuple[str, ...]
    """Outermost first, without their numbers."""
    paragraph: Paragraph


@dataclass(frozen=True)
class StatedNumber:
    quantity: Quantity
    before: str
    after: str


def sentences_of(document: Document) -> Iterator[Sentence]:
    stack: list[tuple[int, str]] = []
    for block in document.blocks:
        if isinstance(block, Heading):
            # Converters give every heading one level, so a printed number tells the depth better.
            number = _SECTION_NUMBER.match(block.text)
            level = number[1].count(".") + 1 if number and number[1] else block.level
            stack = [
                *(outer for outer in stack if outer[0] < level),
                (level, block.text[number.end() if number else 0 :]),
            ]
        elif isinstance(block, Paragraph) and block.part != "references":
            headings = tuple(text for _, text in stack)
            if not stack and re.match(r"abstract\b", block.text, re.I):
                headings = ("Abstract",)
            for text in _SENTENCE_END.split(_CITATIONS.sub("", normal(block.text))):
                if len(text) <= LONGEST_SENTENCE:
                    yield Sentence(text, headings, block)


def stated_in(sentence: Sentence) -> Iterator[StatedNumber]:
    """Not years, indices, or those that point to a part of the paper."""
    for found in _STATED.finditer(sentence.text):
        before, after = sentence.text[: found.start()][-100:], sentence.text[found.end() :][:100]
        quantities = parse_cell(found[0])
        if len(quantities) != 1 or _POINTER.search(before[-50:]) or _is_year(found[0], before):
            continue
        is_index = re.search(r"[_^]\([^()]*$", before)
        may_be_list = before.endswith("=") and "," in found[0] and not found[0].endswith(",000")
        if not is_index and not may_be_list:
            yield StatedNumber(_bounded(quantities[0], before), before, after)


def _bounded(quantity: Quantity, before: str) -> Quantity:
    """`an accuracy of > 99%` gives a bound. Words such as `over` are too often no comparison to be taken for one."""
    sign = re.search(r"(?<![-=<>])([<>≤≥]=?) ?$", before)
    bounded = parse_cell(f"{sign[1]} {quantity.printed}") if sign else ()
    return bounded[0] if len(bounded) == 1 else quantity


def _is_year(printed: str, before: str) -> bool:
    is_amount = re.search(r"(?:=|\b(?:of|to|is|was|for|with|use|used|over)) ?$", before)
    return bool(re.fullmatch(r"(?:19|20)\d\d", printed)) and (not is_amount or printed not in ("2000", "2048"))
