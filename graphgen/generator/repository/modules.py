"""The modules that some scripts import, each under the name by which it is imported."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from graphgen.errors import GraphgenError
from graphgen.generator.drafter.requirements import is_well_known
from graphgen.generator.drafter.source import imported_by, parse_python
from graphgen.generator.repository.entry_points import ScriptCall
from graphgen.generator.repository.files import Repository, base_of, folder_of
from graphgen.generator.repository.notebooks import script_of

_SETTINGS = re.compile(r"\w*(?:config|setting|param|constant|hyper|option|default)\w*|args|conf|cfg|opts?", re.I)
_PARSES = re.compile(r"^\w[\w, ]* *= *.*\b(?:parse_(?:known_)?args|get_args)\(", re.M)


@dataclass(frozen=True)
class Modules:
    """One folder can hold them all, whichever folders the scripts were run from."""

    repository: Repository
    tops: dict[str, str] = field(default_factory=dict)
    """The file or folder of each top-level module or package."""
    scripts: dict[str, str] = field(default_factory=dict)
    """The module of each script."""
    reached: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)
    """For each script, the modules that it may import, with the foreign packages that each cannot do without."""

    def files(self) -> dict[str, str]:
        """The file of each module. A package is whole, since its code may import by name."""
        found: dict[str, str] = {}
        for top, place in self.tops.items():
            found |= _package(self.repository, top, place)
        return found

    def foreign(self) -> set[str]:
        return {name for modules in self.reached.values() for names in modules.values() for name in names}

    def settings(self, script: str) -> tuple[str, ...]:
        """The modules that hold its parameters, those that others import first."""
        files = self.files()
        others = [name for name in self.reached[script] if name != self.scripts[script] and name in files]
        named = (name for name in reversed(others) if not files[name].endswith("__init__.py"))
        return tuple(
            name
            for name in named
            if _SETTINGS.fullmatch(name.rpartition(".")[2]) or _PARSES.search(self.repository.text(files[name]))
        )

    def only(self, scripts: Iterable[str]) -> "Modules":
        reached = {script: self.reached[script] for script in scripts}
        used = {name.partition(".")[0] for modules in reached.values() for name in modules}
        tops = {top: place for top, place in self.tops.items() if top in used}
        return Modules(self.repository, tops, {script: self.scripts[script] for script in reached}, reached)


def source_of(repository: Repository, name: str) -> str:
    text = repository.text(name)
    return script_of(text, name) if name.endswith(".ipynb") else text


def with_script(modules: Modules, call: ScriptCall, also: Iterable[str] = ()) -> Modules:
    """`also` names modules that it imports in ways that its source does not show. Raises GraphgenError."""
    repository, tops = modules.repository, dict[str, str]()
    homes = [folder_of(call.script), call.directory, *map(str, PurePosixPath(call.script).parents), "src"]
    reached: dict[str, frozenset[str]] = {}
    files: dict[str, str] = {}

    def own(top: str) -> bool:
        if top not in tops and (place := _place(repository, top, homes)):
            tops[top] = place
            files.update(_package(repository, top, place))
        return top in tops

    if _uses_relative_imports(repository, call.script):
        own(_outermost_package(repository, call.script))
    for name, _ in _imports(repository, call.script, ""):
        own(name.partition(".")[0])
    main = modules.scripts.get(call.script) or next((name for name in files if files[name] == call.script), None)
    main = main or _free_name(call.script, modules.tops | tops)
    if "." not in main:
        tops[main] = call.script
    files[main] = call.script
    waiting, optional = [main, *filter(own, also)], set[str]()
    while waiting:
        if (name := waiting.pop(0)) in reached or name not in files:
            continue
        package = name if files[name].endswith("__init__.py") else name.rpartition(".")[0]
        imports = list(_imports(repository, files[name], package))
        waiting += [name.rpartition(".")[0], *(each for each, _ in imports if own(each.partition(".")[0]))]
        needed = {each.partition(".")[0] for each, required in imports if required}
        reached[name] = frozenset(needed - tops.keys() - sys.stdlib_module_names - {""})
        optional |= {each.partition(".")[0] for each, required in imports if not required}
    # Code that copes with a package's absence must see that it is absent, and not a stand-in.
    reached = {name: needed - optional for name, needed in reached.items()}
    if clash := next((top for top, place in tops.items() if modules.tops.get(top, place) != place), None):
        message = f"it imports {tops[clash]} as {clash}, and an earlier command imports {modules.tops[clash]} so"
        raise GraphgenError(message, fix="Draft from one of them at a time, with --command.")
    changes = {"tops": modules.tops | tops, "scripts": modules.scripts | {call.script: main}}
    return replace(modules, **changes, reached=modules.reached | {call.script: reached})  # type: ignore[arg-type]


def _imports(repository: Repository, name: str, package: str) -> Iterator[tuple[str, bool]]:
    text = source_of(repository, name)
    try:
        tree = parse_python(text, name)
    except GraphgenError as error:
        if re.search(r"^\s*print [^(=]|except \w+, \w+:", text, re.M):
            fix = "Convert a copy of the repository with `2to3 -w`, and draft from that."
            raise GraphgenError("this is Python 2", where=error.where, fix=fix) from None
        raise
    # What a script imports under its `__main__` guard is needed too.
    for node in (node for node in tree.body if isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)):
        node.test = ast.Constant(True)
    return imported_by(tree, package, needed=True)


def _uses_relative_imports(repository: Repository, script: str) -> bool:
    return bool(re.search(r"^from \.", source_of(repository, script), re.M))


def _outermost_package(repository: Repository, script: str) -> str:
    folder = folder_of(script)
    while f"{folder_of(folder)}/__init__.py" in repository.files:
        folder = folder_of(folder)
    return base_of(folder)


def _place(repository: Repository, top: str, homes: list[str]) -> str | None:
    """Beside the script, above it, or else in the one other place that `sys.path` could have been led to."""
    if not top or top in sys.builtin_module_names:
        return None
    foreign = top in sys.stdlib_module_names or is_well_known(top)
    for home in homes[:1] if top in sys.stdlib_module_names else homes:
        stem = top if home == "." else f"{home}/{top}"
        if f"{stem}.py" in repository.files and f"{stem}/__init__.py" not in repository.files:
            return f"{stem}.py"
        if stem in repository.python_folders and (not foreign or f"{stem}/__init__.py" in repository.files):
            return stem
    elsewhere = [name for name in repository.files if f"/{name}".endswith((f"/{top}.py", f"/{top}/__init__.py"))]
    elsewhere = [name.removesuffix("/__init__.py") for name in elsewhere]
    loose = [name for name in elsewhere if f"{folder_of(name)}/__init__.py" not in repository.files]
    return loose[0] if len(loose) == 1 and not foreign else None


def _package(repository: Repository, top: str, place: str) -> dict[str, str]:
    if place in repository.files:
        return {top: place}
    found = {}
    for name in (name for name in repository.ending(".py") if name.startswith(f"{place}/")):
        parts = [top, *name[len(place) + 1 : -3].split("/")]
        if all(part.isidentifier() for part in parts):
            found[".".join(parts).removesuffix(".__init__")] = name
    return found


def _free_name(script: str, taken: dict[str, str]) -> str:
    stem = PurePosixPath(script).stem if base_of(script) != "__main__.py" else "main"
    name = re.sub(r"\W+", "_", stem, flags=re.ASCII).strip("_") or "script"
    name = name if name[0].isalpha() else f"script_{name}"
    while taken.get(name, script) != script or name in sys.stdlib_module_names or is_well_known(name):
        name += "_script"
    return name
