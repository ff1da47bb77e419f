"""The code behind a symbol, for people to compare."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from graphgen.gates.static import code
from graphgen.sandbox import read_file

_MOST_CHARACTERS = 1500


def source_of(root: Path, symbols: Iterable[str]) -> str:
    """The definitions of these symbols in a folder of code, which may be a solver's. Nothing of it is run."""
    found = []
    for module, _, name in (symbol.partition(":") for symbol in symbols):
        for file in (f"{module.replace('.', '/')}{end}" for end in (".py", "/__init__.py")):
            with suppress(OSError, RecursionError):
                tree = code.parse(read_file(root, file, 2**21))
                statements = tree.body if tree else []
                found += [
                    ast.unparse(each) for each in statements if getattr(each, "name", "") == name.partition(".")[0]
                ]
    text = "\n\n".join(found)
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}\n..."
