"""A run of LaTeX as the plain text that it prints."""

import re
import unicodedata
from collections.abc import Mapping

from graphgen.errors import GraphgenError
from graphgen.reading.latex.signatures import ENVIRONMENTS, SIGNATURES, TEXT_MODE, symbols
from graphgen.reading.latex.tokens import VERBATIM, Stream, Token, source_of

DEEPEST_NESTING = 60

Labels = Mapping[str, tuple[str, str]]
"""What each `\\label` names: the kind of thing and its number."""

_ACCENTS = dict(zip("'`^\"~=.cvuH", "\u0301\u0300\u0302\u0308\u0303\u0304\u0307\u0327\u030c\u0306\u030b", strict=True))
_ACCENTS |= dict.fromkeys(("hat", "widehat"), "\u0302") | dict.fromkeys(("bar", "overline"), "\u0304")
_ACCENTS |= dict.fromkeys(("tilde", "widetilde"), "\u0303") | {"dot": "\u0307", "ddot": "\u0308", "vec": "\u20d7"}
_DINGS = {"51": "✓", "52": "✓", "53": "✗", "54": "✗", "55": "✗", "56": "✗", "108": "●", "109": "○"}
_SMALL = {"\\tiny", "\\scriptsize", "\\footnotesize", "\\small", "\\scriptstyle", "\\scriptscriptstyle", "\\smaller"}
_LENGTHS = re.compile(r"\\(?:[vh]skip|m?kern|tabcolsep|arraycolsep|parindent|parskip|baselineskip|looseness|itemsep)")
_SHRUNK = "\1"
_BREAK = "\2"


def plain_text(tokens: list[Token], labels: Labels, *, math: bool = False) -> str:
    return " ".join(plain_lines(tokens, labels, math=math))


def plain_lines(tokens: list[Token], labels: Labels, *, math: bool = False) -> list[str]:
    return list(filter(None, map(_tidy, _Printer(labels).run(tokens, math, 0).split(_BREAK))))


def _tidy(text: str) -> str:
    text = re.sub(rf"(?<=\d){_SHRUNK}+(?=\d)", "_", text).replace(_SHRUNK, "")
    text = re.sub(r"(?<=[\d%])(?:[_^](?= ?[±↑↓])|_(?=[(\[][-+\d.]))", " ", text)
    text = text.replace("---", "—").replace("--", "–").replace("``", "“").replace("''", "”")
    text = re.sub(r" (?=[,;)]|\.(?!\d))|(?<=\() |(?<=[\w)]) (?=[_^][\w(])", "", " ".join(text.split()))
    return unicodedata.normalize("NFC", text)


def skip_length(stream: Stream) -> None:
    """Take the `=-3.5pt` that follows a command of plain TeX."""
    while re.fullmatch(r"[-+=.]|\d*(?:pt|em|ex|[cm]m|in|mu|bp|sp)?", stream.peek() or "?"):
        if stream.take().text[-1].isalpha():
            break


class _Printer:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels

    def run(self, tokens: list[Token], math: bool, depth: int) -> str:
        if depth > DEEPEST_NESTING and tokens:
            where = ":".join(str(part) for part in tokens[0][1:3] if part)
            raise GraphgenError(f"commands are nested more than {DEEPEST_NESTING} deep", where=where)
        stream, pieces = Stream(tokens), []
        while stream:
            text = stream.take().text
            if text in ("$", "\\(", "\\)", "\\[", "\\]"):
                math = not math
            elif text[0] == "\\":
                pieces.append(self._command(text, stream, math, depth + 1))
            elif text in ("^", "_") and math:
                pieces.append(_script(text, self.run(stream.group(), math, depth + 1).strip()))
            elif text in ("~", "&"):
                pieces.append(" ")
            elif text not in ("{", "}") and not (math and text == " "):
                pieces.append(text.removeprefix(VERBATIM))
        return "".join(pieces)

    def _command(self, name: str, stream: Stream, math: bool, depth: int) -> str:
        def argument(in_math: bool = math) -> str:
            return self.run(stream.group(), in_math, depth)

        if name in SIGNATURES:
            inner = name == "\\ensuremath" or (math and not TEXT_MODE.fullmatch(name))
            if name in ("\\left", "\\right"):
                stream.accept(".")
            return "".join(self.run(kept, inner, depth) for kept in stream.arguments(SIGNATURES[name]))
        match name[1:]:
            case "begin" | "end":
                environment = stream.name()
                if name == "\\begin" and environment in ("tikzpicture", "picture"):
                    return self._drawn(stream.body(environment), depth)
                stream.arguments(ENVIRONMENTS.get(environment, "o") if name == "\\begin" else "")
                return " "
            case "\\":
                stream.accept("*")
                skip_row_space(stream)
                return _BREAK
            case "ref" | "eqref" | "autoref" | "cref" | "Cref" | "subref" | "vref":
                return ", ".join(self._reference(name, key) for key in source_of(stream.arguments("*k")[0]).split(","))
            case "citet" | "textcite" | "citeauthor" | "newcite" | "citealt" | "Citet":
                return source_of(stream.arguments("*ook")[0])
            case "frac" | "dfrac" | "tfrac" | "nicefrac" | "sfrac":
                return f"{_enclosed(argument())}⁄{_enclosed(argument())}"
            case "sqrt":
                return f"{source_of(stream.optional() or [])}√{_enclosed(argument())}"
            case "textsuperscript" | "textsubscript":
                return _script("^" if "super" in name else "_", argument().strip())
            case "SI" | "qty" | "diagbox" | "backslashbox" | "slashbox" | "stackrel" | "overset" | "underset":
                stream.optional()
                return f"{argument()} {argument()}"
            case "hspace":
                stream.arguments("*d")
                return " "
            case "ding":
                return _DINGS.get(stream.name(), "•")
            case "xspace":
                return "" if re.match(r"[-.,;:!?)'/}]", stream.peek()) else " "
            case accent if accent in _ACCENTS:
                base = argument()
                if re.match(r"-?\d+\.\d", base):  # A rule over a whole number marks it, as bold would.
                    return base
                return base[:1] + _ACCENTS[accent] + base[1:] if base else accent * (len(accent) == 1)
        if name in _SMALL:
            return _SHRUNK
        if _LENGTHS.fullmatch(name):
            skip_length(stream)
            return ""
        if name in symbols():
            return symbols()[name]
        return self._unknown(name, stream, math, depth)

    def _drawn(self, body: list[Token], depth: int) -> str:
        """Of a picture in a line, such as an arrow or a bar, only the texts of its nodes are read."""
        stream, texts, in_node = Stream(body), [], False
        while stream:
            if in_node and stream.peek() == "{":
                texts.append(self.run(stream.group(), False, depth))
                in_node = False
            elif stream.peek() == "[":
                stream.optional()
            else:
                in_node = stream.take().text in ("\\node", "node") or in_node
        return f" {' '.join(texts)} "

    def _unknown(self, name: str, stream: Stream, math: bool, depth: int) -> str:
        """With one argument it is taken for a style. With more, it stays in sight, so that no digits run together."""
        if not name[1:].isalpha():
            return name[1:] * ("@" not in name)
        if stream.peek(past_spaces=False) != "{":
            return ""
        text = self.run(stream.group(), math, depth)
        if stream.peek(past_spaces=False) == "{" and re.fullmatch(r"\d*\.?\d+ ?(?:pt|em|ex|[cm]m|in)", text):
            return ""  # The width of some kind of box.
        return f"{name}{{{text}}}" if re.match(r"[{\d]", stream.peek(past_spaces=False)) and text else text

    def _reference(self, command: str, key: str) -> str:
        kind, number = self._labels.get(key.strip(), ("", "??"))
        if command == "\\eqref":
            return f"({number})"
        return number if command in ("\\ref", "\\subref") else f"{kind.title()} {number}"


def skip_row_space(stream: Stream) -> None:
    """Take the `[2pt]` after a line break, but not a `[0, 1]` that starts the next row."""
    if re.match(r" ?\[[-+\d. ]*(?:[a-z]{2}|\\[a-zA-Z]+)\]", stream.ahead(12)):
        stream.optional()


def _script(sign: str, text: str) -> str:
    if re.fullmatch(r"[*∗⋆★†‡§¶′↑↓, ]*", text):
        return text
    if text in ("∘", "◦"):
        return "°"
    simple = re.fullmatch(r"[-+−±↑↓]? ?[\w.]+%?|\(.*\)|\[.*\]|.", text)
    return sign + (text if simple else f"({text})")


def _enclosed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text})"
