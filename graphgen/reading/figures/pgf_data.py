"""Reads the options of pgfplots, and the numbers of an `\\addplot`: its coordinates, or a table."""

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from graphgen.reading.figures.plot import UnreadablePlotError

Options = dict[str, str]
Tables = Callable[[str], str | None]
"""The text of a table, by the name of its file or its macro."""

_COORDINATE = re.compile(r"(\+-|\+=|-=)?\s*\(((?:\{[^{}]*\}|[^(){}])*)\)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "colon": ":", "tab": "\t", "&": "&", "ampersand": "&"}
_THIS_ROW = re.compile(r"(?:([\d.]+)\*)?\\thisrow(no)?\{([^{}]*)\}(?:([*/])([\d.]+))?")


class Datum(NamedTuple):
    x: str
    y: str
    below: str = ""
    above: str = ""
    """How far its error bar reaches."""


def number(text: str) -> float | None:
    try:
        value = float(text.strip("{} "))
    except ValueError:
        return None
    return value if math.isfinite(value) and abs(value) < 1e100 else None


def bracketed(text: str, at: int, brackets: str) -> tuple[str | None, int]:
    """What stands in the brackets that open at `at`, past any spaces, and where they end."""
    while at < len(text) and text[at].isspace():
        at += 1
    if text[at : at + 1] != brackets[0]:
        return None, at
    depth = 0
    for found in re.compile(r"\\.|[{}\]]").finditer(text, at + 1):
        if found[0] == brackets[1] and not depth:
            return text[at + 1 : found.start()], found.end()
        depth += (found[0] == "{") - (found[0] == "}")
    return text[at + 1 :], len(text)


def listed(text: str, separator: str = ",") -> list[str]:
    """The items between separators that stand outside braces, without their own braces."""
    items, depth, start = [], 0, 0
    for found in re.finditer(rf"{re.escape(separator)}|\\.|[{{}}]", text):
        depth += (found[0] == "{") - (found[0] == "}")
        if found[0] == separator and not depth:
            items.append(text[start : found.start()])
            start = found.end()
    return [_bare(item) for item in (*items, text[start:])]


def options_of(text: str | None) -> Options:
    pairs = (item.partition("=") for item in listed(text or ""))
    return {" ".join(key.split()).rpartition("/")[2]: _bare(value) for key, _, value in pairs if key}


def _bare(text: str) -> str:
    inner, end = bracketed(text := text.strip(), 0, "{}")
    return inner.strip() if inner is not None and end == len(text) else text


def data_at(source: str, at: int, tables: Tables, *, lying: bool) -> list[Datum]:
    """Of the plot whose options end at `at`. `lying` says that its values, and so its errors, are along x."""
    kind = re.compile(r"\s*(?:plot\b)?\s*(?:\[[^\]]*\])?\s*(coordinates|table|file|fill between)?").match(source, at)
    if not kind or not kind[1]:
        raise UnreadablePlotError("a plot of a formula was left out")
    options, at = bracketed(source, kind.end(), "[]")
    body, at = bracketed(source, at, "{}")
    if body is None and (macro := re.compile(r"\\[a-zA-Z@]+").match(source, at)):
        body = macro[0]
    if kind[1] == "fill between" or body is None:
        return []
    if kind[1] == "coordinates":
        return _coordinates(body, lying)
    inline = "\n" in body.strip() or "\\\\" in body
    if (text := body if inline else tables(body.strip())) is None:
        raise UnreadablePlotError(f"the table {body.strip()} is missing, or too large")
    return list(_table(text, options_of(options), "x" if lying else "y"))


def _coordinates(body: str, lying: bool) -> list[Datum]:
    data: list[Datum] = []
    for sign, inner in _COORDINATE.findall(body):
        x, y, *_ = *listed(inner), ""
        error = x if lying else y
        if not sign:
            data.append(Datum(x, y))
        elif data:
            data[-1] = data[-1]._replace(
                **dict.fromkeys({"+=": ["above"], "-=": ["below"]}.get(sign, ["above", "below"]), error)
            )
    return data


def _table(text: str, options: Options, along: str) -> Iterator[Datum]:
    lines = [line.strip() for line in re.split(r"\\\\|\n", text)]
    lines = [line for line in lines if line and line[0] not in "#%"]
    # A table that was read into a macro was given its separator there.
    guess = next((mark for mark in ",;&" if lines and mark in lines[0]), None)
    separator = _SEPARATORS.get(options["col sep"]) if "col sep" in options else guess
    rows = [
        [_bare(cell) for cell in (line.split(separator) if separator else re.findall(r"\{[^{}]*\}|\S+", line))]
        for line in lines
    ]
    headed = (
        rows
        and options.get("header") != "false"
        and ("x" in options or "y" in options or any(number(cell) is None for cell in rows[0]))
    )
    header = rows.pop(0) if headed else []
    errors = [
        next((key for key in (f"{along} error {side}", f"{along} error") if _is_given(key, options)), None)
        for side in ("minus", "plus")
    ]
    columns = [_column(key, rows, header, options) if key else [""] * len(rows) for key in ("x", "y", *errors)]
    return map(Datum._make, zip(*columns, strict=True))


def _is_given(key: str, options: Options) -> bool:
    return any(key + suffix in options for suffix in ("", " index", " expr"))


def _column(key: str, rows: list[list[str]], header: list[str], options: Options) -> list[str]:
    name, index, factor = options.get(key), options.get(f"{key} index", "0" if key == "x" else "1"), 1.0
    if (formula := options.get(f"{key} expr")) is not None:
        if counted := re.fullmatch(r"\\coordindex(?:\+(\d{1,9}))?", formula.replace(" ", "")):
            return [str(at + int(counted[1] or 0)) for at in range(len(rows))]
        found = _THIS_ROW.fullmatch(re.sub(r" *([*/]) *", r"\1", formula))
        if not found or not number(found[1] or "1") or not number(found[5] or "1"):
            raise UnreadablePlotError("a plot whose numbers are computed from a table was left out")
        name, index = (None, found[3]) if found[2] else (found[3], index)
        factor = float(found[1] or 1) * float(found[5] or 1) ** (-1 if found[4] == "/" else 1)
    if name not in header if name else not index.isdecimal():
        raise UnreadablePlotError(f"a table has no column {name or index}")
    at = header.index(name) if name else int(index[:9])
    cells = [row[at] if at < len(row) else "" for row in rows]
    return (
        cells
        if factor == 1
        else [f"{value * factor:.10g}" if (value := number(cell)) is not None else "" for cell in cells]
    )
