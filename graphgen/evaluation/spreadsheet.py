"""CSV and TSV that a spreadsheet opens without running anything, and that can be read back once it has saved them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.files import write_file

_FORMULA = r"'*(?:[\t\r\n]|\s*[-=+@＝＋－＠])"
_LATEST_HEADER = 50


@dataclass(frozen=True)
class SheetRow:
    line: int
    cells: dict[str, str]
    """By the column's name, in lower case with underscores."""


def table_text(columns: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    """Numbers stay numbers and None is an empty cell. Text that would be a formula gets a leading apostrophe."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([_guarded(cell) for cell in row] for row in (columns, *rows))
    return text.getvalue()


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """With tabs if the name ends in .tsv, and else with commas."""
    text = table_text(columns, rows, "\t" if path.suffix.lower() == ".tsv" else ",")
    # Without the mark, Excel reads other letters in the machine's code page.
    write_file(path, text if text.isascii() else f"\ufeff{text}")


def read_table(path: Path, required: Sequence[str]) -> list[SheetRow]:
    """The filled rows under the line that names the `required` columns, whichever delimiter that line has."""
    lines = io.StringIO(read_text(path)).readlines()
    for start, line in enumerate(lines[:_LATEST_HEADER]):
        for delimiter in "\t,;|":
            names = [_name(cell) for cell in line.split(delimiter)]
            if set(required) <= set(names):
                return list(_rows(path, lines, start, delimiter))
    message = f"there is no header line with the columns {', '.join(required)}"
    raise GraphgenError(message, where=str(path), fix="Keep the header, and save as tab- or comma-separated UTF-8.")


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise GraphgenError(f"cannot read it: {error.strerror}", where=str(path), fix="Check the path.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise GraphgenError("this is not UTF-8 text", where=f"{path}:{line}", fix="Save it as UTF-8.") from None
    return text


def _guarded(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", "\ufffd", cell)
    return f"'{text}" if re.match(_FORMULA, text) else text


def _name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().strip("\"'").strip().lower())


def _rows(path: Path, lines: list[str], start: int, delimiter: str) -> Iterator[SheetRow]:
    # Strict, because a quote that is never closed would swallow the rows after it.
    reader = csv.reader(lines[start:], delimiter=delimiter, strict=True, skipinitialspace=True)
    line = start + 1
    try:
        names = [_name(cell) for cell in next(reader)]
        if repeated := next((name for name in names if name and names.count(name) > 1), None):
            raise GraphgenError(f'two columns are named "{repeated}"', where=f"{path}:{line}", fix="Rename one.")
        line = start + reader.line_num + 1
        for raw in reader:
            cells = [re.sub(rf"^'(?={_FORMULA})", "", cell.strip()) for cell in raw]
            if any(cells[len(names) :]):
                fix = "Name the extra column, or put quotes around the cell that holds the delimiter."
                raise GraphgenError("this row has more cells than the header", where=f"{path}:{line}", fix=fix)
            if any(cells) and [_name(cell) for cell in cells] != names:
                yield SheetRow(line, _named(names, cells))
            line = start + reader.line_num + 1
    except csv.Error as error:
        fix = "Close its quotes, and double any quote inside them."
        raise GraphgenError(f"this row cannot be read: {error}", where=f"{path}:{line}", fix=fix) from None


def _named(names: list[str], cells: list[str]) -> dict[str, str]:
    padded = zip(names, cells + [""] * len(names), strict=False)
    return {name or f"column_{at}": cell for at, (name, cell) in enumerate(padded, 1) if name or cell}
