"""The two changes that the reference's copy of a module may have: a `__main__` guard, and the harness's import."""

import ast
import builtins
import re
import warnings
from collections.abc import Iterator

from graphgen.generator.repository.harness.constants import is_main_guard

_HARMLESS = re.compile(
    r"(?:.*\.)?(?:array|asarray|matrix|tensor|arange|linspace|logspace|zeros|ones|eye|diag|sqrt|log\w*|exp|len|range|list"
    r"|tuple|dict|set|int|float|str|min|max|sum|abs|round|join|dirname|abspath|realpath|Path|resolve|getLogger|device"
    r"|is_available|namedtuple|TypeVar|format|keys|values|items|replace|endswith|sys\.path\.\w+)"
)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_GUARD = 'if __name__ == "__main__":'


def guarded(source: str) -> str:
    """The same script, in which importing only defines things. All else is put under guards, in its own order."""
    lines, result, computed, done, inside = source.split("\n"), list[str](), set[str](), 0, False
    body = _parsed(source).body
    unbound = _unbound(body)
    for index, statement in enumerate(body):
        start, end = _first_line(statement) - 1, statement.end_lineno or statement.lineno
        shares_line = start < done or any(_first_line(each) == end for each in body[index + 1 : index + 2])
        text = ast.unparse(statement).split("\n") if shares_line else lines[start:end]
        result += lines[done:start]
        done = max(done, end)
        later = computed if isinstance(statement, _DEFINITIONS) else computed | unbound
        if is_main_guard(statement) or _only_defines(statement, later):
            result, inside = result + text, False
            continue
        computed |= set(_bound(statement))
        if any(
            isinstance(node, ast.Constant | ast.JoinedStr) and node.lineno != node.end_lineno
            for node in ast.walk(statement)
        ):
            # Indenting would change a text that spans lines.
            text = ast.unparse(ast.If(ast.Name("_"), [statement], [])).split("\n")[1:]
            result, inside = [*result, _GUARD, *text], False
        else:
            indent = "\t" if "\n\t" in source else "    "
            result, inside = (
                [*result, *[_GUARD] * (not inside), *(indent + line if line else "" for line in text)],
                True,
            )
    return "\n".join(result + lines[done:])


def adapted(source: str, moved_from: str | None) -> str:
    """With the harness loaded before its first import. Its lines keep their numbers."""
    prefix = "import _harness.adapt; "
    if moved_from and ("__file__" in source or "hydra" in source):
        prefix += f"__file__ = _harness.adapt.place({moved_from!r}); "
    body = _parsed(source).body
    first = next((each for each in body if not _must_lead(each)), None)
    if first is None or not any(
        isinstance(node, ast.Import | ast.ImportFrom) for each in body for node in ast.walk(each)
    ):
        return source
    lines, at = source.split("\n"), _first_line(first) - 1
    simple = not hasattr(first, "body") and not first.col_offset
    lines[at : at + 1] = [prefix + lines[at]] if simple else [prefix.rstrip("; "), lines[at]]
    return "\n".join(lines)


def _parsed(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def _must_lead(statement: ast.stmt) -> bool:
    text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")


def _first_line(statement: ast.stmt) -> int:
    return min([statement.lineno, *(each.lineno for each in getattr(statement, "decorator_list", ()))])


def _only_defines(statement: ast.stmt, computed: set[str]) -> bool:
    """`computed` has the names that only a run of the script gives."""
    nodes = list(_evaluated(statement))
    if any(isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in computed for node in nodes):
        return False
    if isinstance(statement, (*_DEFINITIONS, ast.Import, ast.ImportFrom, ast.Pass)) or _must_lead(statement):
        return True
    text = ast.unparse(statement)
    harmless = all(_HARMLESS.fullmatch(ast.unparse(node.func)) for node in nodes if isinstance(node, ast.Call))
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        named = all(
            not isinstance(node, ast.Subscript | ast.Attribute) or isinstance(node.ctx, ast.Load) for node in nodes
        )
        return harmless and named and "sys.argv" not in text
    if isinstance(statement, ast.Try | ast.If) and "sys.path" not in text:
        inner = [node for node in ast.iter_child_nodes(statement) if isinstance(node, ast.stmt)]
        return harmless and "sys.argv" not in text and all(_only_defines(each, computed) for each in inner)
    return harmless and "sys.path" in text


def _evaluated(node: ast.AST) -> Iterator[ast.AST]:
    """The parts that run with the statement, which a function's body does not."""
    yield node
    later = (
        getattr(node, "body", None) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) else None
    )
    for child in ast.iter_child_nodes(node):
        if child is not later and not (isinstance(later, list) and child in later):
            yield from _evaluated(child)


def _unbound(body: list[ast.stmt]) -> set[str]:
    """The names that no statement gives, so that only a run can, through `global` or `exec`."""
    nodes = [node for statement in body for node in _evaluated(statement)]
    imported = {(node.asname or node.name).partition(".")[0] for node in nodes if isinstance(node, ast.alias)}
    read = {node.id for node in nodes if isinstance(node, ast.Name) and not node.id.startswith("__")}
    bound = {name for statement in body for name in _bound(statement)}
    return set() if "*" in imported else read - imported - bound - set(dir(builtins))


def _bound(statement: ast.stmt) -> Iterator[str]:
    for node in _evaluated(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, _DEFINITIONS):
            yield node.name
