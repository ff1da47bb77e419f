"""Read a graph's Python without running it."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path

from graphgen.model.digest import list_files

Definition = ast.FunctionDef | ast.AsyncFunctionDef

_LARGEST = 2**21


def parse(source: str | bytes) -> ast.Module | None:
    if len(source) > _LARGEST:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def modules(root: Path, part: str) -> dict[str, ast.Module]:
    """The Python files in one part of a graph, by their paths from the graph's folder."""
    parsed = {name: parse((root / name).read_bytes()) for name in list_files(root, [part]) if name.endswith(".py")}
    return {name: tree for name, tree in parsed.items() if tree}


def module_name(file: str) -> str:
    """`reference/a/b.py` is `a.b`."""
    return file.partition("/")[2].removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def definitions(scope: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, Definition]]:
    """Functions and methods by their dotted names."""
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            yield from definitions(node, f"{prefix}{node.name}.")
        elif isinstance(node, Definition):
            yield prefix + node.name, node


def statements(function: Definition) -> list[ast.stmt]:
    """A function's body without its docstring."""
    return function.body[1:] if ast.get_docstring(function) is not None else function.body


def shape(function: Definition) -> tuple[object, ...]:
    """A body with each of its own variables replaced by a number."""
    nodes = [node for statement in statements(function) for node in ast.walk(statement)]
    own = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    order: dict[str, int] = {}

    def token(node: ast.AST) -> object:
        if isinstance(node, ast.Name):
            return order.setdefault(node.id, len(order)) if node.id in own else node.id
        return repr(node.value) if isinstance(node, ast.Constant) else getattr(node, "attr", type(node).__name__)

    return tuple(map(token, nodes))
