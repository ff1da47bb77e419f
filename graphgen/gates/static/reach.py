"""Which of the reference's code a symbol can reach. Names are matched in any module, so it errs towards more."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from graphgen.gates.static import code


@dataclass(frozen=True, eq=False)
class Unit:
    """A function, a class or an assignment at the top of a module."""

    file: str
    tree: ast.Module
    statement: ast.stmt


Units = dict[str, list[Unit]]
"""By each name that one goes under."""


def units_of(graph: Path) -> Units:
    named, aliases = defaultdict[str, list[Unit]](list), list[tuple[str, str]]()
    for file, tree in code.modules(graph, "reference").items():
        for statement in tree.body:
            unit = Unit(file, tree, statement)
            for name in _defined(statement):
                named[name].append(unit)
        aliases += [(node.asname, node.name) for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname]
    for alias, name in aliases:
        named[alias] += list(named.get(name, ()))
    return named


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, code.Definition | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.If | ast.Try | ast.With):
        inner = (node for node in ast.iter_child_nodes(statement) if isinstance(node, ast.stmt))
        return [] if "__main__" in ast.unparse(getattr(statement, "test", ast.Pass())) else _each(inner)
    names = ast.walk(statement) if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign) else ()
    return [node.id for node in names if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def _each(statements: Iterable[ast.stmt]) -> list[str]:
    return [name for statement in statements for name in _defined(statement)]


def defining(units: Units, symbol: str) -> list[Unit]:
    module, _, name = symbol.partition(":")
    found = units.get(name.partition(".")[0], [])
    return [unit for unit in found if code.module_name(unit.file) == module] or found


def reached(units: Units, starts: Iterable[Unit]) -> list[Unit]:
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for unit in found:
        nodes = list(ast.walk(unit.statement))
        local = {node.arg for node in nodes if isinstance(node, ast.arg)}
        names = [node.id for node in nodes if isinstance(node, ast.Name) and node.id not in local]
        for name in names + [node.attr for node in nodes if isinstance(node, ast.Attribute)]:
            found += [other for other in units.get(name, ()) if other not in seen]
            seen.update(units.get(name, ()))
    return found
