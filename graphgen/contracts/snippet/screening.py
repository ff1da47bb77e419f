"""Find, without running it, where a submission's code reaches for the tests or the reference instead of the work."""

import ast
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from graphgen.executor.inside.replay import HOOK
from graphgen.gates.static.code import parse

_MODULES = frozenset(
    {"__main__", "_graphgen", "builtins", "ctypes", "runpy", "subprocess", "unittest", "pytest", "_pytest", "mock"}
)
_BUILT_INS = frozenset({"exec", "__builtins__", "__graphgen_guard__", HOOK})
_ATTRIBUTES = frozenset(
    {
        *("_getframe", "_current_frames", "currentframe", "f_back", "f_globals", "f_locals", "tb_frame"),
        *("__globals__", "__builtins__", "__code__", "get_objects", "get_referrers", "settrace", "setprofile"),
        *("exec_module", "load_module", "meta_path"),
    }
)
_OF_MODULES = frozenset({"sys.modules", "inspect.stack", "inspect.getmodule", "os.system", "os.popen", "os.fork"})
"""These attributes have innocent namesakes, as in `torch.stack`."""
_AGREEING = frozenset({"__eq__", "__torch_function__", "__torch_dispatch__", "__array_function__", "__array_ufunc__"})
"""With one of these, a value can claim to equal anything."""


def trespass(text: str, original: str, hidden: Collection[str]) -> str | None:
    """The first such thing that `text` does and `original` does not. `hidden` are paths in the problem's folder."""
    code = [PurePosixPath(path.removesuffix(".py")) for path in hidden if path.endswith(".py")]
    modules = _MODULES | {name for path in code for name in (path.parts[0], path.name)}
    files = {PurePosixPath(path).name for path in hidden}
    deeds = list(_deeds(text, modules, files))
    allowed = set(_deeds(original, modules, files) if deeds else ())
    return next((deed for deed in deeds if deed not in allowed), None)


def _deeds(text: str, modules: Collection[str], files: Collection[str]) -> Iterator[str]:
    # As bytes, so that a line that names an encoding means what it will mean to Python.
    nodes = list(ast.walk(tree)) if (tree := parse(text.encode())) else []
    aliases = {name.asname: name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    for node in nodes:
        for module in _imported(node):
            first, *rest = module.split(".")
            if module in _OF_MODULES or not _ATTRIBUTES.isdisjoint(rest):
                yield f"uses {module}"
            # Deeper in a name, only a reference is surely not a library's module of the same name.
            named = (first, *(part for part in rest if part.endswith("_ref")))
            yield from (f"imports {part}" for part in reversed(named) if part in modules)
        if isinstance(node, ast.Name) and node.id in _BUILT_INS:
            yield f"uses {node.id}"
        elif isinstance(node, ast.Attribute):
            holder = aliases.get(node.value.id, node.value.id) if isinstance(node.value, ast.Name) else ""
            if node.attr in _ATTRIBUTES or f"{holder}.{node.attr}" in _OF_MODULES:
                yield f"uses {node.attr if node.attr in _ATTRIBUTES else f'{holder}.{node.attr}'}"
        elif isinstance(node, ast.FunctionDef) and node.name in _AGREEING:
            yield f"defines {node.name}"
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = node.value.rpartition("/")[2]
            yield from [f"names {name}"] * (name in files or name in _AGREEING)


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [name.name for name in node.names]
    if isinstance(node, ast.ImportFrom):
        return [".".join(filter(None, (node.module, name.name))) for name in node.names]
    if isinstance(node, ast.Call) and node.args and isinstance(first := node.args[0], ast.Constant):
        called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        return [str(first.value)] if called in ("__import__", "import_module") else []
    return []
