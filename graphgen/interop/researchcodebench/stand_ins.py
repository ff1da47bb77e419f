"""Stand in for a library that has no wheel, where a problem's files import it and nothing that is tested needs it."""

import ast
from collections.abc import Iterable, Iterator

from graphgen.gates.static.code import Definition, parse
from graphgen.interop.researchcodebench.problem import TESTS, Problem

_WITHOUT_WHEELS = frozenset({"apex", "deepspeed", "detectron2", "flash_attn", "mamba_ssm", "meltingpot", "mmcv"})
_MODULE = '''\
"""Stands in for a library that has no wheel. It can be imported, and any use of it raises."""


class _Absent:
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        self()

    def __call__(self, *arguments, **keywords):
        raise ImportError(f"{__name__} is not installed: this is only a stand-in")


def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent()
'''


def idle_libraries(problem: Problem, libraries: Iterable[str]) -> list[str]:
    """Those of these dotted names that can be stood in for. Whether the tests agree shows when the original is run."""
    lacking = [library for library in libraries if library.partition(".")[0] in _WITHOUT_WHEELS]
    files = [file for file in problem.files if file.endswith(".py")] if lacking else []
    used = {top for file in files for top in _used(parse((problem.folder / file).read_bytes()), file == TESTS)}
    return [library for library in lacking if library.partition(".")[0] not in used]


def stand_in_files(libraries: Iterable[str]) -> dict[str, str]:
    paths = (library.split(".") for library in libraries)
    return {"/".join([*parts[: end + 1], "__init__.py"]): _MODULE for parts in paths for end in range(len(parts))}


def _used(tree: ast.Module | None, in_functions: bool) -> Iterator[str]:
    """The libraries whose names a module reads as it is loaded."""
    homes = {}
    for node in ast.walk(tree) if tree else ():
        for name in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            top = (getattr(node, "module", None) or name.name).partition(".")[0]
            homes[name.asname or name.name.partition(".")[0]] = top
    waiting: list[ast.AST] = [tree] if tree else []
    while waiting:
        if isinstance(node := waiting.pop(), ast.Name) and node.id in homes:
            yield homes[node.id]
        elif isinstance(node, Definition) and not in_functions:
            waiting += [*node.decorator_list, node.args]
        else:
            waiting += ast.iter_child_nodes(node)
