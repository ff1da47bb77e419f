"""What a figure shows: the files that it includes, and the source of its pictures."""

import re
from collections.abc import Sequence
from itertools import groupby

from graphgen.reading.document import Graphic
from graphgen.reading.latex.tokens import Stream, Token, source_of

INCLUDERS = ("\\includegraphics", "\\includesvg")


def folders_of(stream: Stream) -> list[str]:
    """Of `\\graphicspath{{figures/}{plots/}}`."""
    return re.findall(r"\{([^{}]*)\}", source_of(stream.group()))


def included(stream: Stream, folders: Sequence[str]) -> Graphic:
    stream.accept("*")
    page = re.search(r"\bpage ?= ?(\d{1,4})", source_of(stream.optional() or []))
    name = re.sub(r'[{}"]|\\(?=_)', "", stream.name())
    return Graphic(
        names=(name, *(f"{folder.rstrip('/')}/{name}" for folder in folders)), page=int(page[1]) if page else 1
    )


def picture(body: list[Token]) -> Graphic:
    """With its line breaks, which end the rows of a table."""
    lines = groupby((token for token in body if token.text != "\\par"), lambda token: (token.file, token.line))
    return Graphic(source="\n".join(source_of(line) for _, line in lines))


def graphics_in(tokens: list[Token], folders: Sequence[str]) -> list[Graphic]:
    """Those of a tabular, by which the panels of a figure are often laid out."""
    stream, found = Stream(tokens), []
    while stream:
        token = stream.take()
        if token.text in INCLUDERS:
            found.append(included(stream, folders))
        elif token.text == "\\begin" and stream.name() == "tikzpicture":
            found.append(picture(stream.body("tikzpicture")))
    return found
