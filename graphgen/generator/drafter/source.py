"""The paper's code as files: a copy of it, its modules, and what they import. Nothing here runs it."""

import ast
import os
import shutil
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.executor.failure import Failure
from graphgen.executor.snapshot import freeze
from graphgen.model.graph import Limits
from graphgen.model.validation import did_you_mean

_DEFAULT = "experiments"


@dataclass(frozen=True)
class Imports:
    own: tuple[str, ...]
    """The code's own modules that the experiments can reach."""
    foreign: tuple[str, ...]
    """The top-level names of all else that those cannot do without."""


def copy_reference(code: Path, folder: Path) -> None:
    """Copy the code to reference/. Its inputs/ become the graph's."""
    copy_code(code, folder / "reference")
    if (folder / "reference/inputs").is_dir():
        (folder / "reference/inputs").rename(folder / "inputs")


def copy_code(code: Path, target: Path) -> None:
    """A copy with no links, and no hidden files, which may be secrets."""
    if not code.is_dir():
        raise GraphgenError("there is no such folder", where=str(code), fix="Name the folder of the paper's code.")
    try:
        freeze(code, target, Limits().disk_mb, lambda path: path.name[0] == "." or _holds_graph(path))
    except Failure as failure:
        raise GraphgenError(failure.explained("the code"), where=str(code)) from None
    for link in [Path(root, name) for root, folders, files in os.walk(target) for name in folders + files]:
        if link.is_symlink():
            end = link.resolve()
            link.unlink()
            if end.is_file():
                shutil.copy(end, link)


def _holds_graph(path: Path) -> bool:
    return (path / "graph.yaml").is_file() and (path / "claims.yaml").is_file()


def modules_in(root: Path) -> dict[str, Path]:
    found = {}
    for file in sorted(root.rglob("*.py")):
        parts = file.relative_to(root).with_suffix("").parts
        parts = parts[:-1] if parts[-1] == "__init__" else parts
        if parts and all(part.isidentifier() for part in parts):
            found[".".join(parts)] = file
    return found


def experiment_names(named: Sequence[str], modules: dict[str, Path], code: Path) -> list[str]:
    """Each as `module` or `module:function`, however it was typed."""
    names = []
    for text in [part.strip() for each in named for part in each.split(",") if part.strip()] or [_DEFAULT]:
        module, colon, function = text.partition(":")
        module = module.removeprefix("./").removesuffix(".py").strip("/").replace("/", ".")
        if module not in modules and not named:
            nested = [name for name in modules if name.endswith(f".{_DEFAULT}")]
            module = nested[0] if len(nested) == 1 else module
        if not colon and module not in modules and module.isidentifier() and named:
            homes = [name for name, file in modules.items() if f"def {module}(".encode() in file.read_bytes()]
            module, colon, function = (homes[0], ":", module) if len(homes) == 1 else (module, "", "")
        if module not in modules:
            fix = "Put the experiments in experiments.py, or name them with --experiments MODULE[:FUNCTION]."
            fix = f"{did_you_mean(module, modules) or ''} {fix}".strip()
            raise GraphgenError(f"there is no {module.replace('.', '/')}.py here", where=str(code), fix=fix)
        names.append(module + colon + function)
    return names


def imports_of(starts: Sequence[str], modules: dict[str, Path], root: Path, code: Path) -> Imports:
    """`root` is the copy of `code`, where faults are reported."""
    own: dict[str, None] = {}
    foreign: set[str] = set()
    local = {part for name in modules for part in name.split(".")}
    waiting = list(starts)
    while waiting:
        name = waiting.pop(0)
        if name in own or name not in modules:
            continue
        own[name] = None
        file = modules[name]
        package = name if file.name == "__init__.py" else name.rpartition(".")[0]
        waiting.append(name.rpartition(".")[0])
        tree = parse_python(file.read_bytes(), str(code / file.relative_to(root)))
        for imported, needed in imported_by(tree, package, needed=True):
            waiting.append(imported)
            top = imported.partition(".")[0]
            if needed and top and top not in local:
                foreign.add(top)
    return Imports(tuple(own), tuple(sorted(foreign)))


def parse_python(source: str | bytes, shown: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        where = f"{shown}:{error.lineno or 1}:{error.offset or 1}"
        raise GraphgenError(f"this is not Python: {error.msg}", where=where, fix="Mend the code first.") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise GraphgenError(f"this is not Python: {error}", where=shown) from None


def imported_by(node: ast.AST, package: str, *, needed: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, needed) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package.rsplit(".", node.level - 1)[0] if node.level else ""
        module = ".".join(filter(None, (base, node.module)))
        yield from ((name, needed) for name in (module, *(f"{module}.{alias.name}" for alias in node.names)))
    elif isinstance(node, ast.If) and any(word in ast.unparse(node.test) for word in ("__main__", "TYPE_CHECKING")):
        return
    guarded = isinstance(node, ast.Try) and any(map(_catches_import, node.handlers))
    for child in ast.iter_child_nodes(node):
        yield from imported_by(child, package, needed=needed and not guarded)


def _catches_import(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else "ImportError"
    return "ImportError" in caught or "ModuleNotFoundError" in caught
