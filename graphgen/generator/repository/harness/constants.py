"""The constants of a script or a notebook, as parameters."""

import ast
import contextlib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from . import flags

_ARRAYS = {"array", "asarray", "matrix", "tensor", "int", "float"}
_CHANGES = {"append", "extend", "insert", "pop", "remove", "update"}
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.ListComp, ast.DictComp)


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__ == '__main__'" in ast.unparse(statement.test)


def main_statements(module: ast.Module) -> list[ast.stmt]:
    """What a module does when it is run as a script."""
    return [inner for each in module.body for inner in (each.body if is_main_guard(each) else [each])]  # type: ignore[attr-defined]


def drivers(statements: list[ast.stmt]) -> list[ast.FunctionDef]:
    """The functions that the script calls with no arguments, such as `main()`: their constants are its constants."""
    calls = (node for node in _in_scope(statements) if isinstance(node, ast.Call) and not node.args + node.keywords)
    called = {ast.unparse(call.func) for call in calls}
    functions = (each for each in statements if isinstance(each, ast.FunctionDef) and each.name in called)
    return [each for each in functions if "main" in each.name or "run" in each.name or not _returns(each)]


def _returns(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in _in_scope(function.body))


def substitute(statements: list[ast.stmt]) -> None:
    """Offer each constant, and put in the value that the run is to use."""
    _substitute_in(statements)
    for function in drivers(statements):
        _substitute_in(function.body)
        names = [each.arg for each in function.args.args][len(function.args.args) - len(function.args.defaults) :]
        function.args.defaults = [_offered(*pair) for pair in zip(names, function.args.defaults, strict=True)]


def _substitute_in(statements: list[ast.stmt]) -> None:
    changes = Counter(_changed(statements))
    for statement in statements:
        targets = getattr(statement, "targets", [getattr(statement, "target", None)])
        if not isinstance(statement, (ast.Assign, ast.AnnAssign)) or len(targets) > 1 or statement.value is None:
            continue
        target, value = targets[0], statement.value
        if isinstance(target, ast.Name) and changes[target.id] == 1:
            statement.value = _offered(target.id, value)
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple) and len(target.elts) == len(value.elts):
            for index, name in enumerate(map(ast.unparse, target.elts)):
                value.elts[index] = _offered(name, value.elts[index]) if changes[name] == 1 else value.elts[index]


def _offered(name: str, node: ast.expr) -> ast.expr:
    if name.startswith("_"):
        return node
    if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).rpartition(".")[2] in _ARRAYS:
        node.args[0] = _offered(name, node.args[0])
    elif isinstance(node, ast.Dict):
        for index, key in enumerate(node.keys):
            if isinstance(key, ast.Constant):
                node.values[index] = _offered(f"{name}.{key.value!s}", node.values[index])
    elif (value := _literal(node)) is not None and (new := flags.offer(name, value, "constant")) != value:
        replacement = ast.parse(repr(new), mode="eval").body
        for part in ast.walk(replacement):
            ast.copy_location(part, node)
        return replacement
    return node


def _literal(node: ast.expr) -> Any:
    """Its value if it is numbers, texts and arithmetic alone."""
    plain = (ast.Constant, ast.List, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
    if all(isinstance(part, plain) for part in ast.walk(node)):
        with contextlib.suppress(ArithmeticError, TypeError):
            value = eval(compile(ast.Expression(node), "<constant>", "eval"))
            return value if flags.is_plain(value) else None
    return None


def _changed(statements: list[ast.stmt]) -> Iterator[str]:
    """A name for each place that sets or changes it. One that is changed later is a variable, not a constant."""
    for node in _in_scope(statements):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and _changes(node):
            yield ast.unparse(node.value)
    for node in (node for statement in statements for node in ast.walk(statement)):
        yield from node.names if isinstance(node, ast.Global) else ()


def _changes(node: ast.Subscript | ast.Attribute) -> bool:
    return node.attr in _CHANGES if isinstance(node, ast.Attribute) else isinstance(node.ctx, ast.Store)


def _in_scope(nodes: list[Any]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        if not isinstance(node, _SCOPES):
            yield from _in_scope(list(ast.iter_child_nodes(node)))
