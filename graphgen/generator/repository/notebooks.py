"""A Jupyter notebook as a Python script."""

import ast
import json
import re
from collections.abc import Iterator

from graphgen.errors import GraphgenError

_TIMED = re.compile(r"^(\s*)%time ", re.M)
_MAGIC = re.compile(r"^([ \t]*)(?:[%!][A-Za-z%].*|[\w.]+\?\??|\w+\s*=\s*!.*|(?:pip|conda|cd|ls) [^=(]*)$", re.M)
_INTERACTIVE = re.compile(r"%matplotlib +(?!inline)\w")
_PYPLOT = re.compile(r"^(?:import matplotlib\.py(?:plot|lab)|from matplotlib import py(?:plot|lab)) as (\w+)", re.M)
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture)")


def script_of(text: str, name: str) -> str:
    """The code cells in order, less magics and shell lines. What a cell would display, it prints."""
    try:
        notebook = json.loads(text)
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        sources = ["".join(cell.get("source", cell.get("input", ""))) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise GraphgenError("this is not a notebook that can be read", where=name) from None
    if "python" not in str(language).lower():
        raise GraphgenError(f"this notebook is in {language}, and only Python can be drafted from", where=name)
    scripts = [_cell(source) for source in sources if source.strip() and not _OTHER_LANGUAGE.match(source)]
    scripts = scripts if any(map(_INTERACTIVE.search, sources)) else list(_closing_figures(scripts))
    shows = any("display(" in script for script in scripts)
    return "\n\n".join([*["from IPython.display import display"] * shows, *scripts]) + "\n"


def _closing_figures(cells: list[str]) -> Iterator[str]:
    """Jupyter shows and closes the figures after each cell, so that the next draws on a new one."""
    pyplot = ""
    for cell in cells:
        pyplot = next(iter(_PYPLOT.findall(cell)), pyplot)
        draws = pyplot and re.search(rf"\b{pyplot}\.|\bsns\.|plot\w*\(", cell)
        yield f"{cell}\n{pyplot}.show()" if draws else cell


def _cell(source: str) -> str:
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError):
        source = _MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", source))
        try:
            body = ast.parse(source).body
        except (SyntaxError, ValueError):
            return source
    last = body[-1] if body else None
    if not isinstance(last, ast.Expr) or last.col_offset or source.rstrip().endswith(";"):
        return source.rstrip()
    shown = ast.unparse(last.value)
    if re.match(r"(print|display|plt\.\w+|\w*ax\w*\.\w+|sns\.\w+)\(", shown) or isinstance(last.value, ast.Constant):
        return source.rstrip()
    label = f"'{shown}:', " if isinstance(last.value, ast.Name) else ""
    return "\n".join([*source.split("\n")[: last.lineno - 1], f"display({label}{shown})"])
