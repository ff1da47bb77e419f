"""Which symbols are one function under several names."""

import ast
from collections.abc import Callable, Hashable
from functools import cache

from graphgen.gates.framework.subject import Subject
from graphgen.gates.static import code
from graphgen.gates.static.reach import Units, defining, units_of

_MOST_HOPS = 20


def identities(subject: Subject) -> Callable[[str], Hashable]:
    """Equal for symbols that the reference assigns, imports, forwards or copies from one another."""
    units = units_of(subject.folder.path) if subject.checked else {}
    return cache(lambda symbol: _identity(units, symbol))


def _identity(units: Units, symbol: str) -> Hashable:
    name = symbol
    for _ in range(_MOST_HOPS):
        found = defining(units, name)
        if len(found) != 1 or "." in name.partition(":")[2]:
            break
        statement = found[0].statement
        target = _stands_for(statement)
        if target and units.get(target):
            name = f":{target}"
        elif isinstance(statement, code.Definition) and code.statements(statement) and not statement.decorator_list:
            defaults = [*statement.args.defaults, *filter(None, statement.args.kw_defaults)]
            # The same body means another thing in another module, whose own names it may use.
            return found[0].file, code.shape(statement), tuple(map(ast.dump, defaults))
        else:
            return found[0]
    return symbol


def _stands_for(statement: ast.stmt) -> str | None:
    """The name that is assigned, or that is called with nothing but the function's own parameters."""
    value = statement.value if isinstance(statement, ast.Assign) else None
    if isinstance(statement, code.Definition):
        match code.statements(statement):
            case [ast.Return(value=ast.Call() as call)]:
                own = [node.arg for node in ast.walk(statement.args) if isinstance(node, ast.arg)]
                passed = [ast.unparse(each).lstrip("*") for each in (*call.args, *(k.value for k in call.keywords))]
                value = call.func if sorted(passed) == sorted(own) and not statement.args.defaults else None
    # An attribute may be a library's function that shares a name with one of the reference's.
    return value.id if isinstance(value, ast.Name) else None
