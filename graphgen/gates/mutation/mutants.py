"""The small faults that can be put into Python code."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_OPERATORS: dict[type[ast.AST], type[Any]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Pow: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_PAIRS = (
    "min/max minimum/maximum argmin/argmax sin/cos floor/ceil any/all std/var exp/expm1 log/log1p zeros/ones cdf/sf"
)
_NAMES = {one: other for pair in _PAIRS.split() for one, other in (pair.split("/"), pair.split("/")[::-1])}
_METHODS = _NAMES | {"mean": "sum", "sum": "mean"}
_BUILTINS = {"min": "max", "max": "min", "any": "all", "all": "any", "sum": "max"}
# Another seed or another message is no fault.
_IDLE_CALLS = {"seed", "manual_seed", "default_rng", "Random", "RandomState", "print", "warn", "info", "debug"}
_IDLE_KEYWORDS = {"seed", "random_state"}
_EPSILON = 1e-5


@dataclass(frozen=True, eq=False)
class Mutant:
    file: str
    tree: ast.Module
    node: ast.expr | ast.stmt
    replacement: ast.expr | ast.stmt

    @property
    def change(self) -> str:
        return f"`{_short(self.replacement)}` in place of `{_short(self.node)}`"

    def source(self) -> str:
        # The copy takes the replacement wherever it would have copied the node.
        swap, line = {id(self.node): self.replacement}, self.node.lineno
        body = [copy.deepcopy(each, swap) if _spans(each, line) else each for each in self.tree.body]
        return ast.unparse(_with(self.tree, body=body))


def _spans(statement: ast.stmt, line: int) -> bool:
    return statement.lineno <= line <= (statement.end_lineno or line)


def _short(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if len(text) <= 60 else f"{text[:57]}..."


def mutants_in(file: str, tree: ast.Module, unit: ast.stmt) -> list[Mutant]:
    return [Mutant(file, tree, node, other) for node in _live(unit) for other in _replacements(node)]


def _live(unit: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    """The code that computes: not signatures, annotations, messages or checks of the input."""
    waiting = [unit]
    while waiting:
        node = waiting.pop()
        if _is_idle(node):
            continue
        if isinstance(node, ast.expr | ast.stmt):
            yield node
        defines = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        waiting += reversed(getattr(node, "body", []) if defines else list(ast.iter_child_nodes(node)))


def _is_idle(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return not node.orelse and all(isinstance(line, ast.Raise) for line in node.body)
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", getattr(node.func, "id", "")) in _IDLE_CALLS
    if isinstance(node, ast.keyword):
        return node.arg in _IDLE_KEYWORDS
    return isinstance(node, ast.Raise | ast.Assert | ast.JoinedStr | ast.pattern)


def _replacements(node: ast.expr | ast.stmt) -> Iterator[ast.expr | ast.stmt]:
    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in _OPERATORS:
            yield _with(node, op=_OPERATORS[type(op)]())
            yield from _operands(node) if isinstance(node, ast.BinOp) else ()
        case ast.Compare(ops=[first, *rest]) if type(first) in _OPERATORS:
            yield _with(node, ops=[_OPERATORS[type(first)](), *rest])
        case ast.UnaryOp(op=ast.USub() | ast.Not(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(value=float(value)) if not value or _EPSILON < abs(value) < 1 / _EPSILON:
            yield ast.Constant(float(f"{value * 1.1:.6g}") or 0.1)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[only]) if name in ("abs", "sqrt"):
            yield only
        case ast.Call(func=ast.Attribute(attr=name) as called) if name in _METHODS:
            yield _with(node, func=_with(called, attr=_METHODS[name]))
        case ast.Call(func=ast.Name(id=name)) if name in _BUILTINS:
            yield _with(node, func=ast.Name(_BUILTINS[name], ast.Load()))


def _operands(node: ast.BinOp) -> Iterator[ast.expr]:
    """A term or a factor left out, which cases of zeros and ones cannot see. A constant has a fault of its own."""
    if not isinstance(node.right, ast.Constant):
        yield node.left
    if not isinstance(node.left, ast.Constant) and isinstance(node.op, ast.Add | ast.Sub | ast.Mult):
        yield ast.UnaryOp(ast.USub(), node.right) if isinstance(node.op, ast.Sub) else node.right


def _with(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
