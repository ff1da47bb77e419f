"""Cut Markdown into blocks, line by line.

markdown-it-py reads the text within a block, but cannot find the blocks. Converters leave out the empty lines that
CommonMark relies on: in 19 papers it gave a block of its own to 26 of 200 LaTeX and HTML tables, and ran the others
into their captions. Nor does it know LaTeX's floats and headings or pandoc's tables, so each would need a rule of ours.
"""

import re

from graphgen.errors import GraphgenError
from graphgen.model.ledger import Place
from graphgen.reading.document import Algorithm, Heading, Note, Paragraph, Table
from graphgen.reading.markdown.captions import NEXT, Item, MarkdownImage, read_caption
from graphgen.reading.markdown.embedded import from_display, from_html, from_latex
from graphgen.reading.markdown.inline import inline_text
from graphgen.reading.markdown.tables import drawn_table

LONGEST_BLOCK = 400
"""Lines within which a formula, a heading or an image must close, or its opening is plain text."""

MOST_UNCLOSED = 20

_LEVELS = {"title": 0, "section": 1, "subsection": 2, "subsubsection": 3, "paragraph": 4}
_COMMAND = re.compile(r"\\(title|(?:sub)*section|paragraph|author|footnotetext)\*?\{")
_FLOAT = re.compile(r"\\begin\{((?:long)?table|figure|algorithm|tabular[xy]?)\*?\}")
_DISPLAY = re.compile(r"\$\$|\\\[|\\begin\{((?:equation|align|gather|multline|eqnarray)\*?)\}")
_HTML = re.compile(r"<(table|figure)\b", re.I)
_FENCE = re.compile(r"(`{3,}|~{3,})([^`]*)")
_ITEM = re.compile(r"(?:[-*+]|\d{1,3}[.)]) ")
_SILENT = re.compile(r"\\end\{abstract\}|:{3,}.*|(?:[-*_] ?){3,}|\[[^\]]+\]: .*|\\(?:new|clear)page")


class Scanner:
    def __init__(self, text: str, file: str) -> None:
        text = re.sub(r"<!--.*?(?:-->|\Z)", _only_line_ends, text, flags=re.DOTALL)
        self._lines = [re.sub(r"^(?: {0,3}> ?)+", "", line) for line in text.split("\n")]
        self._file = file
        self._at = 0
        self._items: list[Item] = []
        self._prose: list[tuple[int, str]] = []
        self._unclosed = 0
        self.title = ""

    def scan(self) -> list[Item]:
        self._front_matter()
        readers = (self._fence, self._heading, self._command, self._display, self._drawn, self._embedded, self._image)
        while self._at < len(self._lines):
            line = self._lines[self._at].strip()
            if not line or not any(reader(line) for reader in readers):
                self._text(line)
        self._end_paragraph()
        return self._items

    @property
    def _place(self) -> Place:
        return Place(file=self._file, line=self._at + 1)

    def _emit(self, items: list[Item], end: int, rest: str = "") -> bool:
        """Go on at line `end`, or with the `rest` of the line before it."""
        self._end_paragraph()
        self._items += items
        self._at = end - bool(rest.strip())
        if rest.strip():
            self._lines[self._at] = rest
        return True

    def _closed(self, start: int, opener: str, closer: str, limit: int) -> tuple[str, int, str] | None:
        """From column `start` of this line to the matching closer: that text, the next line, and what is left."""
        depth = 0
        taken: list[str] = []
        marks = re.compile(f"(?P<open>{opener})|(?P<close>{closer})|\\\\[\\\\{{}}$]", re.I)
        for at in range(self._at, min(self._at + limit, len(self._lines))):
            line = self._lines[at].strip()[start:] if at == self._at else self._lines[at]
            for mark in marks.finditer(line):
                depth += (mark.lastgroup == "open") - (mark.lastgroup == "close")
                if mark.lastgroup == "close" and depth <= 0:
                    return "\n".join([*taken, line[: mark.end()]]), at + 1, line[mark.end() :]
            taken.append(line)
        return None

    def _front_matter(self) -> None:
        lines = [line.rstrip() for line in self._lines[: 5 * LONGEST_BLOCK]]
        first = next((at for at, line in enumerate(lines) if line), 0)
        end = next((at for at, line in enumerate(lines) if at > first and line in ("---", "...")), 0)
        if lines[first] != "---" or not end:
            return
        fields = re.findall(r"^(title|abstract): *[|>]?-?(.*(?:\n(?: .*|$))*)", "\n".join(lines[:end]), re.I | re.M)
        texts = {key.lower(): inline_text(value.strip().strip("'\"")) for key, value in fields}
        self.title = texts.get("title", "")
        if "abstract" in texts:
            place = self._place
            self._items += [Heading(text="Abstract", position=place), Paragraph(text=texts["abstract"], position=place)]
        self._at = end + 1

    def _fence(self, line: str) -> bool:
        if not (found := _FENCE.fullmatch(line)):
            return False
        rest = range(self._at + 1, len(self._lines))
        end = next((at for at in rest if self._lines[at].strip().startswith(found[1])), None)
        if end is None:
            return self._emit([Note("this code fence is never closed, and was ignored", self._place)], self._at + 1)
        if re.search(r"=(?:la)?tex|=html", found[2]):
            self._lines[end] = ""
            return self._emit([], self._at + 1)
        body = "\n".join(self._lines[self._at + 1 : end]).strip("\n")
        if not found[2].strip() and re.search(r"^\\(?:sub)*section\*\{", body, re.MULTILINE):
            return self._emit([], self._at + 1)  # Mathpix lost this fence's partner.
        if found[2].strip() == "math":
            return self._emit(list(from_display(body, "", self._place)), end + 1)
        return self._emit(self._listing(body), end + 1)

    def _listing(self, body: str) -> list[Item]:
        """Mathpix sets algorithms as code, sometimes two in one block."""
        items: list[Item] = []
        for piece in re.split(r"\n(?=\s{0,8}Algorithm \d)", body):
            head, _, rest = piece.strip().partition("\n")
            caption = read_caption(inline_text(head))
            if caption and caption.kind == "algorithm":
                items.append(Algorithm(number=caption.number, caption=caption.text, text=rest, position=self._place))
            elif re.search(r"\\begin\{tabular|<table|\| ?:?---", piece):
                items.append(Note("a table inside a code block was taken for an example, and not read", self._place))
        return items

    def _heading(self, line: str) -> bool:
        under = "".join(self._lines[self._at + 1 : self._at + 2]).strip()
        if found := re.match(r"(#{1,6})\s+(?=\S)", line):
            return self._titled(line[found.end() :].rstrip("# "), len(found[1]), self._at + 1)
        if line.startswith("\\begin{abstract}"):
            return self._emit([Heading(text="Abstract", position=self._place)], self._at + 1, line[16:])
        if not self._prose and re.fullmatch("={3,}|-{3,}", under) and "|" not in line:
            return self._titled(line, 1 + (under[0] == "-"), self._at + 2)
        return False

    def _titled(self, source: str, level: int, end: int, rest: str = "") -> bool:
        text = inline_text(source)
        is_first = not self.title and not any(isinstance(item, Heading | Table) for item in self._items[:50])
        if level == 0 or (level == 1 and is_first and not re.match(r"\d|abstract|introduction|table", text, re.I)):
            self.title = self.title or text
            return self._emit([], end, rest)
        return self._emit([Heading(text=text, level=level, position=self._place)], end, rest)

    def _command(self, line: str) -> bool:
        found = _COMMAND.match(line)
        if not found or not (closed := self._closed(found.end() - 1, r"\{", r"\}", LONGEST_BLOCK)):
            return False
        source, end, rest = closed
        if found[1] in _LEVELS:
            return self._titled(source[1:-1], _LEVELS[found[1]], end, rest)
        return "\\begin{tabular" not in source and self._emit([], end, rest)

    def _display(self, line: str) -> bool:
        if not (found := _DISPLAY.match(line)):
            return False
        closer = f"\\end{{{found[1]}}}" if found[1] else "$$" if found[0] == "$$" else "\\]"
        if not (closed := self._closed(found.end(), "(?!)", re.escape(closer), LONGEST_BLOCK)):
            return False
        source, end, rest = closed
        if re.search(r"\\begin\{tabular|<table|\| ?:?---|\n#+ ", source):
            return False
        source = found[0] + source if found[1] else source.removesuffix(closer)
        return self._emit(list(from_display(source, rest, self._place)), end)

    def _drawn(self, line: str) -> bool:
        if _HTML.search(line) or _FLOAT.search(line) or not (drawn := drawn_table(self._lines, self._at)):
            return False
        place = self._place
        table = Table(
            number=None, caption="", cells=drawn.cells, header_rows=drawn.header_rows, rules=drawn.rules, position=place
        )
        messages = dict.fromkeys(drawn.long, "this row has more cells than its table has columns, and was not read")
        messages |= dict.fromkeys(drawn.short, "this row has too few cells; they were given to the first columns")
        notes = [Note(messages[at], Place(file=self._file, line=at + 1)) for at in sorted(messages)]
        return self._emit([table, *notes], drawn.end)

    def _embedded(self, line: str) -> bool:
        found = _FLOAT.search(line) or _HTML.search(line)
        if not found or line[: found.start()].count("`") % 2:
            return False
        is_html, name = found[0][0] == "<", re.escape(found[0].removeprefix("\\begin"))
        marks = (rf"<{found[1]}\b", rf"</{found[1]}\s*>") if is_html else (rf"\\begin{name}", rf"\\end{name}")
        closed = self._closed(found.start(), *marks, len(self._lines))
        notes: list[Item] = []
        if not closed:
            self._unclosed += 1
            if self._unclosed > MOST_UNCLOSED:
                message = f"more than {MOST_UNCLOSED} tables are never closed"
                raise GraphgenError(message, where=f"{self._file}:{self._at + 1}", fix="Close each of them.")
            rest = range(self._at, len(self._lines))
            end = next((at for at in rest if not self._lines[at].strip()), len(self._lines))
            closed = "\n".join([line[found.start() :], *self._lines[self._at + 1 : end]]), end, ""
            notes.append(Note(f"{found[0]} is never closed; it was read up to the next empty line", self._place))
        if before := line[: found.start()].strip():
            self._prose.append((self._at, before))
        return self._emit([*(from_html if is_html else from_latex)(closed[0], self._place), *notes], *closed[1:])

    def _image(self, line: str) -> bool:
        if not line.startswith("![") or not (closed := self._closed(1, r"\[", r"\]", LONGEST_BLOCK // 10)):
            return False
        source, end, rest = closed
        if not (found := re.match(r"(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])(\{[^{}]*\})?", rest)):
            return False
        text = inline_text(source[1:-1])
        named = "#fig" in (found[1] or "")
        image = MarkdownImage(text=text, number=f"{NEXT}{self._at}" if named else None, position=self._place)
        return self._emit([image], end, rest[found.end() :])

    def _text(self, line: str) -> None:
        if not line or _SILENT.fullmatch(line):
            self._end_paragraph()
        else:
            if self._prose and (_ITEM.match(line) or self._divides(self._prose[-1][1], line)):
                self._end_paragraph()
            self._prose.append((self._at, line))
        self._at += 1

    def _divides(self, previous: str, line: str) -> bool:
        """A caption may follow a paragraph directly; but a wrapped sentence may also end on `Table 2.`"""
        is_wrapped = len(previous) < 130
        if read_caption(line.lstrip("*_")[:40]):
            return not is_wrapped or not re.search(r"\b(?:in|see|of|and|from|to|by|with)$", previous)
        return not is_wrapped and bool(read_caption(self._prose[0][1].lstrip("*_")[:40]))

    def _end_paragraph(self) -> None:
        prose, self._prose = self._prose, []
        if prose and (text := inline_text("\n".join(line for _, line in prose))):
            self._items.append(Paragraph(text=text, position=Place(file=self._file, line=prose[0][0] + 1)))


def _only_line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n") if found[0].endswith("-->") else found[0]
