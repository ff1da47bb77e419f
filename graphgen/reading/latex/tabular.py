"""A `tabular` and its kin as a grid of cells."""

import re
from dataclasses import dataclass, replace

from graphgen.reading.document import Cell
from graphgen.reading.latex.inline import Labels, plain_lines, plain_text, skip_row_space
from graphgen.reading.latex.signatures import ENVIRONMENTS, SIGNATURES
from graphgen.reading.latex.tokens import Stream, Token, source_of, split
from graphgen.reading.numbers import decimals_in

TABULARS = frozenset(name for name, signature in ENVIRONMENTS.items() if "k" in signature)
WIDEST_SPAN = 1_000

_RULES = {"\\hline", "\\toprule", "\\midrule", "\\bottomrule", "\\specialrule", "\\Xhline", "\\hdashline", "\\colrule"}
_PART_RULES = {"\\cline", "\\cmidrule", "\\cdashline"}
_UNPRINTED = re.compile(
    r"(?<![\d.])[\d.]+ ?(?:pt|em|ex|[cm]m|in|mu|bp|\\\w*(?:width|height|skip|sep))\b"
    r"|\\(?:\w*(?:colou?r|phantom|cite|ref|label|graphics|note|pgf)\w*|scalebox|sout)\*? ?(?:\[[^\[\]]*\])*\{[^{}]*\}"
    r"|\\multirow ?(?:\[\w\])?\{[-\d.]*\}|\\[a-zA-Z]+"
)
_ROW_ENDS = ("\\\\", "\\tabularnewline", "\\cr")
_PAGE_PARTS = ("\\endfirsthead", "\\endhead", "\\endfoot", "\\endlastfoot")


@dataclass(frozen=True)
class Tabular:
    cells: tuple[Cell, ...]
    rules: frozenset[int]
    decimals: frozenset[str] = frozenset()


def read_tabular(environment: str, body: list[Token], labels: Labels) -> list[Tabular]:
    """One grid, or the inner ones where this only sets whole tables side by side."""
    stream = Stream(body)
    if environment == "tabu":
        while stream.peek() not in ("{", ""):
            stream.take()
    joints = _joints(stream.arguments(ENVIRONMENTS[environment])[0], labels)
    rows = _rows(_without_page_furniture(stream.until("")))
    inner = [found for row in rows for found in _inner_tables(row, labels)]
    if len(inner) > 1 or (inner and len(rows) <= 2):
        return inner
    cells: list[Cell] = []
    ruled: list[set[int] | None] = []
    for tokens in rows:
        row = Stream(tokens)
        ruled.append(_leading_rules(row))
        cells += _joined(_cells(row.until(""), len(ruled) - 1, labels, environment), joints)
    width = max((cell.column + 1 for cell in cells), default=0)
    rules = {index for index, under in enumerate(ruled) if under is None or len(under) >= width}
    return [Tabular(_clipped(cells), frozenset(rules), _decimals(rows))]


def _decimals(rows: list[list[Token]]) -> frozenset[str]:
    """Straight from the source, less its lengths, colours and keys."""
    return decimals_in(_UNPRINTED.sub(" ", " ".join(map(source_of, rows))))


def _without_page_furniture(tokens: list[Token]) -> list[Token]:
    """A longtable declares the heads and feet of its later pages before its rows."""
    marks = [index for index, token in enumerate(tokens) if token.text in _PAGE_PARTS]
    if not marks:
        return tokens
    head = tokens[: marks[0]] if tokens[marks[0]].text.endswith("head") else []
    return head + tokens[marks[-1] + 1 :]


def _rows(tokens: list[Token]) -> list[list[Token]]:
    rows = []
    for row in split(tokens, _ROW_ENDS):
        # Converters leave out the line break before a rule.
        first = next((index for index, token in enumerate(row) if token.text == "&"), len(row))
        rest = split(row[first:], ("\\hline",))
        rows += [row[:first] + rest[0], *([Token("\\hline"), *piece] for piece in rest[1:])]
    return rows


def _inner_tables(row: list[Token], labels: Labels) -> list[Tabular]:
    stream, found = Stream(row), []
    while stream:
        if stream.take().text == "\\begin" and (name := stream.name()) in TABULARS - {"array"}:
            body = stream.body(name)
            if sum("&" in [token.text for token in inner] for inner in split(body, _ROW_ENDS)) > 2:
                found += read_tabular(name, body, labels)
    return found


def _leading_rules(row: Stream) -> set[int] | None:
    """The columns that have a rule above this row; None for all of them."""
    covered: set[int] | None = set()
    if row.peek(past_spaces=False) == "*":
        row.take()
    skip_row_space(row)
    while (name := row.peek()) in _RULES | _PART_RULES | {"\\par", "\\addlinespace", "\\noalign", "\\rowcolor"}:
        row.accept(name)
        if name in _PART_RULES:
            span = re.findall(r"[0-9]{1,3}", source_of(row.arguments("opko" if name == "\\cdashline" else "opk")[0]))
            if covered is not None and span:
                covered |= set(range(int(span[0]), int(span[-1]) + 1))
        else:
            row.arguments(SIGNATURES.get(name, ""))
            covered = None if name in _RULES else covered
    return covered


def _cells(tokens: list[Token], row: int, labels: Labels, environment: str) -> list[Cell]:
    cells, column = [], 0
    for piece in split(tokens, ("&",)):
        rows, columns, piece = _spans(piece)
        text = "\n".join(plain_lines(piece, labels, math=environment == "array"))
        text = text or _cited(piece)
        top = max(0, row + rows + 1) if rows < 0 else row
        cells.append(Cell(text, top, column, row - top + 1 if rows < 0 else max(rows, 1), max(columns, 1)))
        column += 1 if environment in ("tblr", "NiceTabular") and "\\multicolumn" not in source_of(piece) else columns
    return cells


def _cited(tokens: list[Token]) -> str:
    """A citation is left out of a label, but where it is the whole label its key must stand for it."""
    found = re.search(r"\\(?:paren|auto)?cite\w*\*? ?(?:\[[^\[\]]*\])*\{([^{}]*[^\W\d][^{}]*)\}", source_of(tokens))
    return found[1] if found else ""


def _spans(tokens: list[Token]) -> tuple[int, int, list[Token]]:
    rows = columns = 1
    for index, token in enumerate(tokens):
        if token.text == "\\multicolumn":
            columns = max(1, _count(Stream(tokens[index + 1 : index + 12]).name()))
        elif token.text in ("\\multirow", "\\multirowcell"):
            rows = _count(source_of(Stream(tokens[index + 1 : index + 16]).arguments("ok")[0]))
        elif token.text in ("\\SetCell", "\\Block"):
            rest = Stream(tokens[index + 1 :])
            option, group = source_of(rest.optional() or []), rest.name()
            sizes = dict(re.findall(r"\b([rc]) ?= ?(\d+)", option)) or dict(zip("rc", group.split("-"), strict=False))
            return _count(sizes.get("r", "")), max(1, _count(sizes.get("c", ""))), tokens[:index] + rest.until("")
    return rows, columns, tokens


def _count(text: str) -> int:
    found = re.match(r" ?-?[0-9]{1,6}", text)
    return max(-WIDEST_SPAN, min(int(found[0]), WIDEST_SPAN)) if found else 1


def _joints(specification: list[Token], labels: Labels) -> dict[int, str]:
    """Columns such as `r@{.}l` and `r@{$\\pm$}l` hold the halves of one number: what goes before each second half."""
    stream, joints, column = Stream(specification), {}, 0
    while stream and column < WIDEST_SPAN:
        text = source_of(stream.group())
        if text in ("@", "!"):
            if (joint := plain_text(stream.group(), labels)) in (".", "±", "/"):
                joints[column] = joint if joint == "." else f" {joint} "
        elif text == "*" and len(specification) < WIDEST_SPAN:
            count, repeated = _count(stream.name()), stream.group()
            stream.push([token for token in repeated if token.text != "*"] * count)
        elif text in (">", "<"):
            stream.group()
        elif text.isalpha():
            column += 1
            stream.optional()
            while stream.peek() == "{":
                stream.group()
    return joints


def _joined(cells: list[Cell], joints: dict[int, str]) -> list[Cell]:
    joined: list[Cell] = []
    for cell in cells:
        if cell.column in joints and joined:
            left = joined.pop()
            text = joints[cell.column].join(filter(None, (left.text, cell.text)))
            cell = replace(left, text=text, columns=left.columns + cell.columns)
        joined.append(cell)
    return joined


def _clipped(cells: list[Cell]) -> tuple[Cell, ...]:
    """`\\multirow` counts lines of text, so it may claim rows that have cells of their own."""
    starts = {(cell.row, cell.column) for cell in cells if cell.text}
    height = max((cell.row + 1 for cell in cells), default=0)
    kept, covered = [], set()
    for cell in sorted(cells, key=lambda cell: (cell.row, cell.column, not cell.text)):
        if (cell.row, cell.column) in covered and not cell.text:
            continue
        last = min(cell.row + cell.rows, height) if cell.text else cell.row + 1
        end = next((row for row in range(cell.row + 1, last) if (row, cell.column) in starts), last)
        covered |= {(row, cell.column + at) for row in range(cell.row, end) for at in range(cell.columns)}
        kept.append(replace(cell, rows=end - cell.row))
    return tuple(kept)
