"""Which results' code a folder of files changes when it is laid over the reference."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from graphgen.gates.framework.subject import Subject
from graphgen.gates.static import reach
from graphgen.model.contracts import Result
from graphgen.model.digest import digest_files, list_files


@dataclass(frozen=True)
class Edits:
    names: frozenset[str]
    """What it defines otherwise, at the top of some module."""
    opaque: bool
    """Whether it changes something with no name, such as a data file or a statement that runs on import."""

    def __bool__(self) -> bool:
        return self.opaque or bool(self.names)

    def reach(self, subject: Subject, check: Result) -> bool:
        calls = [each.call or "" for each in check.chain(subject.folder)]
        if self.opaque or not all(calls):
            return bool(self)
        units = subject.once.get("reference units", lambda: reach.units_of(subject.folder.path))
        found = reach.reached(units, (unit for call in calls for unit in reach.defining(units, call)))
        nodes = (node for unit in found for node in ast.walk(unit.statement))
        mentioned = {getattr(node, key, None) for node in nodes for key in ("id", "attr", "name")}
        return not self.names.isdisjoint(mentioned | {call.partition(":")[2].partition(".")[0] for call in calls})


def edits_of(reference: Path, overlay: Path) -> Edits:
    names = {name for file in list_files(overlay, ["."]) for name in _changed(reference, overlay, file)}
    return Edits(frozenset(filter(None, names)), None in names)


def _changed(reference: Path, overlay: Path, file: str) -> Iterator[str | None]:
    known = (reference / file).is_file()
    if known and digest_files(reference, [file]) == digest_files(overlay, [file]):
        return
    try:
        if not (known and file.endswith(".py")):
            raise ValueError
        old, new = (_statements(root / file) for root in (reference, overlay))
    except (ValueError, SyntaxError, RecursionError):
        yield None
        return
    for shape in old.keys() ^ new.keys():
        names = _bound(old.get(shape) or new[shape])
        yield from names if names else (None,)


def _statements(file: Path) -> dict[str, ast.stmt]:
    body = ast.parse(file.read_bytes()).body
    return {ast.dump(each): each for each in body if not (isinstance(each, ast.Expr) and ast.unparse(each)[0] in "'\"")}


def _bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return [(each.asname or each.name).partition(".")[0] for each in statement.names if each.name != "*"]
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return [each.id for each in targets if isinstance(each, ast.Name)]
