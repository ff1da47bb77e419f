"""Walk a paper's expanded tokens and cut them into blocks."""

import re
from itertools import count

from graphgen.errors import GraphgenError
from graphgen.reading.document import Block, Document, Equation, Footnote, Graphic, Heading, Note, Paragraph, Part
from graphgen.reading.latex.counters import Counters
from graphgen.reading.latex.dialects import DIALECTS, as_float
from graphgen.reading.latex.environments import BOXES, FLOAT, check_nesting
from graphgen.reading.latex.equations import DISPLAYS, formulas
from graphgen.reading.latex.expansion import CAPTION_TYPE, COUNTER_FORMAT
from graphgen.reading.latex.floats import (
    MOST_ITEMS,
    LatexCaption,
    LatexFloat,
    PlacedFloat,
    PlacedGraphic,
    Scope,
    float_blocks,
)
from graphgen.reading.latex.graphics import INCLUDERS, folders_of, graphics_in, included, picture
from graphgen.reading.latex.inline import DEEPEST_NESTING, Labels, plain_text
from graphgen.reading.latex.pseudocode import pseudocode
from graphgen.reading.latex.signatures import ENVIRONMENTS, SIGNATURES
from graphgen.reading.latex.tabular import TABULARS, read_tabular
from graphgen.reading.latex.tokens import Stream, Token, braced, source_of

_LONGEST_TITLE = 120
_LEVELS = {"\\chapter": 1, "\\section": 1, "\\subsection": 2, "\\subsubsection": 3, "\\paragraph": 4}
_UNREAD_TABLES = re.compile(r"\\(?:csv\w*(?:tabular|reader)|pgfplotstabletypeset|DTLdisplaydb|halign)")


def read_structure(tokens: list[Token]) -> Document:
    """Twice over, as LaTeX does, because a reference may come before its label."""
    check_nesting(tokens)
    first = _Walker({})
    first.read(tokens)
    return _Walker(first.found_labels).read(tokens)


class _Walker:
    def __init__(self, labels: Labels) -> None:
        self.found_labels: dict[str, tuple[str, str]] = {}
        self._labels = labels
        self._counters = Counters()
        self._blocks: list[Block] = []
        self._notes: list[Note] = []
        self._prose: list[Token] = []
        self._footnotes: list[str] = []
        self._title = ""
        self._part: Part = "main"
        self._past_references = False
        self._latest = ("", "??")
        self._float: LatexFloat | None = None
        self._scope: Scope = ()
        self._in_panel = False
        self._caption_type = ""
        self._boxes = count()
        self._parent_equation: tuple[str, count[int]] | None = None
        self._depth = 0
        self._graphics_folders: list[str] = []
        self._in_margin: list[Graphic] = []

    def read(self, tokens: list[Token]) -> Document:
        self._walk(tokens)
        self._end_paragraph()
        return Document(self._title, tuple(self._blocks), tuple(self._notes))

    def _text(self, tokens: list[Token]) -> str:
        self._find_labels(tokens)
        return plain_text(tokens, self._labels)

    def _find_labels(self, tokens: list[Token]) -> None:
        for index, token in enumerate(tokens):
            if token.text == "\\label":
                self.found_labels[Stream(tokens[index + 1 : index + 100]).name()] = self._latest

    def _walk(self, tokens: list[Token]) -> None:
        self._depth += 1
        if self._depth > DEEPEST_NESTING and tokens:
            where = f"{tokens[0].file}:{tokens[0].line}"
            raise GraphgenError(f"sub-floats are nested more than {DEEPEST_NESTING} deep", where=where)
        stream = Stream(tokens)
        while stream:
            token = stream.take()
            if token.text == "$" and stream.peek(past_spaces=False) == "$":
                stream.take()
                self._display("displaymath", stream.until("$"), token)
                stream.accept("$")
            elif token.text[0] != "\\" or not self._command(token, stream):
                self._prose.append(token)
        self._depth -= 1

    def _command(self, token: Token, stream: Stream) -> bool:
        """Whether it was one that shapes the document."""
        match name := token.text:
            case "\\begin":
                self._environment(stream.name(), stream, token)
            case "\\par" | "\\item":
                self._end_paragraph()
            case "\\[":
                self._display("displaymath", stream.until("\\]"), token)
            case "\\label":
                self.found_labels[stream.name()] = self._latest
            case "\\title" | "\\icmltitle" | "\\mlsystitle" | "\\aistatstitle" | "\\Title":
                title = self._text(stream.arguments("ok")[0])
                self._title = self._title or title
            case "\\abstract":
                self._abstract(stream.group(), token)
            case "\\appendix" | "\\appendices" | "\\beginsupplement":
                self._start_appendix()
            case "\\bibliography" | "\\printbibliography":
                stream.arguments("d" if name == "\\bibliography" else "o")
                self._end_paragraph()
                self._past_references = True
            case "\\caption" | "\\subcaption" | "\\captionof" | "\\tablecaption" | "\\tbl":
                self._caption(token, stream)
            case "\\subfloat" | "\\subfigure" | "\\subtable" | "\\subcaptionbox":
                self._sub_float(token, stream)
            case "\\captionsetup":
                chosen = re.search(r"\btype ?= ?(table|figure)", source_of(stream.arguments("*ok")[0]))
                self._caption_type = chosen[1] if chosen else self._caption_type
            case "\\ffigbox" | "\\ttabbox" | "\\capbtabbox":
                first, second = stream.arguments("oookk")
                kind = "figure" if name == "\\ffigbox" else "table"
                self._box([Token(CAPTION_TYPE), *_arguments(kind), *first, *second], is_panel=False)
            case _ if name == CAPTION_TYPE:
                self._caption_type = stream.name()
            case "\\ContinuedFloat" if self._float:
                self._counters.obey("\\addtocounter", Stream(_arguments(self._float.kind, "-1")))
            case "\\twocolumn":
                stream.push(stream.optional() or [])
            case "\\footnote" if not self._float:
                self._footnotes.append(plain_text(stream.arguments("*ok")[0], self._labels))
            case "\\author" | "\\footnote":
                stream.arguments(SIGNATURES[name])
            case "\\marginpar" if not self._float and stream.peek() == "{":
                stream.push(braced(body := stream.group(), token))
                captioned = any(each.text == "\\caption" for each in body)
                self._in_margin = graphics_in(body, self._graphics_folders)[:MOST_ITEMS] if captioned else []
                return False
            case "\\graphicspath":
                self._graphics_folders += folders_of(stream)
            case _ if name in INCLUDERS and self._float:
                self._show([included(stream, self._graphics_folders)])
            case _ if name in _LEVELS:
                self._heading(token, stream)
            case _ if name in Counters.COMMANDS:
                self._counters.obey(name, stream)
            case _ if name == COUNTER_FORMAT:
                self._counters.set_format(stream.name(), stream.group())
                self._part = "appendix" if self._past_references else self._part
            case _ if _UNREAD_TABLES.fullmatch(name):
                self._notes.append(Note(f"a table made by {name} was not read; read the PDF for it", token.place))
            case _:
                return False
        return True

    def _environment(self, name: str, stream: Stream, at: Token) -> None:
        if name == "document":
            self._prose.clear()
            self._footnotes.clear()
            self._blocks.clear()
            # With biblatex, a \bibliography in the preamble only names a file.
            self._past_references, self._part = False, "main"
        elif name in DISPLAYS:
            self._display(name, stream.body(name), at)
        elif name in TABULARS and (name != "array" or (self._float and self._float.kind == "table")):
            self._tabular(name, stream.body(name), at)
        elif name in DIALECTS:
            self._floating("table", as_float(name, stream.body(name), at))
        elif kind := FLOAT.fullmatch(name):
            stream.arguments(ENVIRONMENTS.get(name, "o"))
            self._floating(kind[1], stream.body(name))
        elif name in BOXES:
            stream.arguments(ENVIRONMENTS.get(name, ""))
            self._box(stream.body(name), is_panel=name.startswith("sub"))
        elif name == "abstract":
            self._abstract(stream.body(name), at)
        elif name == "subequations":
            self._latest = ("equation", self._counters.step("equation"))
            self._parent_equation = (self._latest[1], count())
            self._walk(stream.body(name))
            self._parent_equation = None
        elif name == "tikzpicture":
            self._show([picture(stream.body(name))])
            self._end_paragraph()
        elif name in ("picture", "thebibliography", "icmlauthorlist"):
            stream.body(name)
            self._end_paragraph()
            self._past_references |= name == "thebibliography"
        elif name in ("appendix", "appendices"):
            self._start_appendix()
        else:
            self._prose += [at, *_arguments(name)]

    def _end_paragraph(self) -> None:
        tokens, self._prose = self._prose, []
        if self._float and self._float.kind == "table" and 0 < len(tokens) < _LONGEST_TITLE:
            self._loose(plain_text(tokens, self._labels), tokens[0])
        elif not self._float and tokens and (text := plain_text(tokens, self._labels)):
            start = next((token for token in tokens if token.text != " " and token.line), tokens[0])
            self._blocks.append(Paragraph(text=text, position=start.place, part=self._part))
            notes, self._footnotes = filter(None, self._footnotes), []
            self._blocks += [Footnote(text=note, position=start.place, part=self._part) for note in notes]

    def _loose(self, text: str, at: Token) -> None:
        """Sizes and options that no signature takes leave scraps, which have no word."""
        if self._float and re.search(r"[A-Z]|[^\W\d]{4}|^\(\w\)", text) and not re.search(r"\w=[\d\w]*[,\]]|^\[", text):
            self._float.loose[len(self._float.items)] = LatexCaption("panel", "", text, at.place, self._scope)

    def _start_appendix(self) -> None:
        self._end_paragraph()
        self._part = "appendix"
        self._counters.start_appendix()

    def _abstract(self, body: list[Token], at: Token) -> None:
        self._end_paragraph()
        self._blocks.append(Heading(text="Abstract", position=at.place))
        self._walk(body)
        self._end_paragraph()

    def _heading(self, at: Token, stream: Stream) -> None:
        self._end_paragraph()
        number = ""
        if not stream.accept("*") and at.text != "\\paragraph":
            number = self._counters.step(at.text[1:])
            self._latest = ("section", number)
        text = self._text(stream.arguments("ok")[0])
        self._loose(text, at)
        # Manuscripts gather the main text's floats after the references, under no heading or one that says so.
        follows = self._past_references and not re.match(r"(?:tables?|figures?|(?:online )?methods)\b", text, re.I)
        if follows or (_LEVELS[at.text] == 1 and re.match(r"appendi|supplement", text, re.I)):
            self._part = "appendix"
        heading = Heading(text=f"{number} {text}".strip(), level=_LEVELS[at.text], position=at.place, part=self._part)
        self._blocks.append(heading)

    def _display(self, environment: str, body: list[Token], at: Token) -> None:
        self._end_paragraph()
        for formula in formulas(environment, body, at):
            number = formula.tag
            if formula.counted and self._parent_equation:
                number = self._parent_equation[0] + chr(ord("a") + next(self._parent_equation[1]) % 26)
            elif formula.counted:
                number = self._counters.step("equation")
            self.found_labels |= dict.fromkeys(formula.labels, ("equation", number or "??"))
            if formula.text:
                position = formula.start.place
                self._blocks.append(Equation(number=number, text=formula.text, position=position, part=self._part))

    def _floating(self, kind: str, body: list[Token]) -> None:
        self._end_paragraph()
        outer, scope = self._float, self._scope
        self._float, self._scope, self._caption_type = LatexFloat(kind), (), ""
        if kind == "algorithm":
            self._float.text = pseudocode(body, self._labels)
        inner = self._float
        self._walk(body)
        self._end_paragraph()
        self._float, self._scope, self._caption_type = outer, scope, ""
        self._emit(inner)

    def _emit(self, found: LatexFloat) -> None:
        blocks, notes = float_blocks(found, self._part)
        self._blocks += blocks
        self._notes += notes

    def _box(self, body: list[Token], *, is_panel: bool) -> None:
        if not self._float and any(token.text in ("\\captionof", CAPTION_TYPE) for token in body):
            self._floating("table", body)
            return
        outer = self._scope, self._in_panel, self._caption_type
        self._scope, self._in_panel = (*self._scope, next(self._boxes)), self._in_panel or is_panel
        self._walk(body)
        self._scope, self._in_panel, self._caption_type = outer

    def _sub_float(self, at: Token, stream: Stream) -> None:
        caption = stream.group() if at.text == "\\subcaptionbox" else stream.optional() or []
        body = stream.arguments("ook")[0]
        self._box([at._replace(text="\\subcaption"), Token("{"), *caption, Token("}"), *body], is_panel=True)

    def _caption(self, at: Token, stream: Stream) -> None:
        if self._float:
            self._end_paragraph()
        starred = stream.accept("*")
        usual = self._caption_type or (self._float.kind if self._float else "figure")
        kind = stream.name() if at.text == "\\captionof" else usual
        tokens = stream.arguments("ok")[0]
        if at.text == "\\subcaption" or (self._in_panel and at.text == "\\caption") or kind.startswith("sub"):
            kind, number = "panel", ""
        elif starred:
            return
        else:
            number = self._counters.step(kind)
            self._latest = (kind, number)
        self._add(LatexCaption(kind, number, self._text(tokens), at.place, self._scope))

    def _tabular(self, name: str, body: list[Token], at: Token) -> None:
        self._end_paragraph()
        outer = self._float
        self._float = inner = outer or LatexFloat("table")
        stream, rest, captioned = Stream(body), [], False
        in_panel = self._in_panel
        while stream:
            token = stream.take()
            if token.text in ("\\begin", "\\end"):
                # A figure's panels are often set out in a tabular, and their captions take no number.
                environment = stream.group()
                rest += [token, *braced(environment, token)]
                if source_of(environment) in ("subfigure", "subtable"):
                    self._in_panel = in_panel or token.text == "\\begin"
            elif token.text != "\\caption":
                rest.append(token)
            elif captioned and name == "longtable":
                stream.arguments("*od")
            else:
                self._caption(token, stream)
                captioned = True
        self._in_panel = in_panel
        self._find_labels(rest)
        self._show(graphics_in(rest, self._graphics_folders) if outer else [])
        inner.items += [
            PlacedFloat(tabular, at.place, self._scope) for tabular in read_tabular(name, rest, self._labels)
        ]
        self._float = outer
        if not outer:
            self._emit(inner)

    def _show(self, graphics: list[Graphic]) -> None:
        if found := self._float:
            placed = (PlacedGraphic(graphic, self._scope, len(found.items)) for graphic in graphics)
            found.graphics += list(placed)[: MOST_ITEMS - len(found.graphics)]

    def _add(self, caption: LatexCaption) -> None:
        if self._float:
            self._float.items.append(caption)
        else:
            shown, self._in_margin = [PlacedGraphic(each, (), 0) for each in self._in_margin], []
            self._emit(LatexFloat(caption.kind, [caption], graphics=shown))


def _arguments(*texts: str) -> list[Token]:
    return [Token(part) for text in texts for part in ("{", text, "}") if part]
