"""A source's names as they are in a composed graph, where its code lies in a package of its own."""

import ast
import re
import shlex
from dataclasses import dataclass, field
from typing import Any

from graphgen.model.draws import Draws, Generator
from graphgen.model.folder import GraphFolder

_PYTHON = re.compile(r"\s*python3?\s+(?:(?P<flag>-[cm])\s+)?(?P<first>\"[^\"$`\\]*\"|'[^']*'|[\w./]+)(?=\s|$)")


def modules_of(folder: GraphFolder) -> frozenset[str]:
    """The top-level modules and packages that a graph's submissions have."""
    named = [experiment.call for experiment in folder.graph.experiments.values()]
    named += [symbol for check in folder.tree.checks for symbol in check.required(folder)]
    files = (path for part in ("reference", "starter") for path in (folder.path / part).glob("*"))
    written = (path.stem for path in files if path.suffix == ".py" or any(path.glob("**/*.py")))
    return frozenset([*(re.split("[.:]", symbol)[0] for symbol in named if symbol), *written])


@dataclass(frozen=True)
class Renaming:
    package: str
    modules: frozenset[str]
    inputs: dict[str, str] = field(default_factory=dict)
    """The input files that had to move, because another source has one of that name."""

    def name(self, name: str) -> str:
        """Of a task, an experiment, a claim or a symbol."""
        return f"{self.package}.{name}"

    def module(self, module: str) -> str:
        top, dot, rest = module.partition(".")
        if top == "checks":
            return f"checks.{self.package}{dot}{rest}"
        return self.name(module) if top in self.modules else module

    def check_file(self, path: str) -> str:
        return path.replace("checks/", f"checks/{self.package}/", 1)

    def check_symbol(self, symbol: str) -> str:
        """A function that the grader calls, which may lie in checks/ or in the reference."""
        module, _, function = symbol.partition(":")
        return f"{self.module(module)}:{function}"

    def draws(self, draws: Draws | None) -> Any:
        if isinstance(draws, Generator):
            return {"generator": self.check_symbol(draws.generator)}
        return draws and self.paths({name: draw.plain() for name, draw in draws.items()})

    def text(self, text: str) -> str:
        """Prose for the solver."""
        if self.modules:
            modules = "|".join(map(re.escape, sorted(self.modules)))
            text = re.sub(rf"(?<![\w./-])(?:{modules})(?:\.\w+)*:(?=[A-Za-z_])", rf"{self.package}.\g<0>", text)
            text = re.sub(rf"(?<![\w./-])(?:{modules})(?:/\w+)*\.py\b", rf"{self.package}/\g<0>", text)
        return str(self.paths(text))

    def paths(self, value: Any) -> Any:
        """Any data, with the input files that it names where they now are."""
        if isinstance(value, str):
            for old, new in self.inputs.items():
                value = re.sub(rf"(?<!\w){re.escape(old)}(?![\w-]|\.\w)", new.replace("\\", r"\\"), value)
            return value
        if isinstance(value, dict):
            return {key: self.paths(item) for key, item in value.items()}
        return [self.paths(item) for item in value] if isinstance(value, list | tuple) else value

    def command(self, command: str) -> tuple[str, bool]:
        """A shell command, and whether it now runs in the package's folder."""
        command = self.paths(command)
        if not re.search(r"[;&|]", re.sub(r"\"[^\"]*\"|'[^']*'", "", command)) and (found := _PYTHON.match(command)):
            (first,), rest = shlex.split(found["first"]), command[found.end() :]
            if found["flag"] == "-c":
                return f"python -c {shlex.quote(self.code(first))}{rest}", False
            if found["flag"] == "-m":
                return f"python -m {shlex.quote(self.module(first))}{rest}", False
            if re.fullmatch(r"(\w+/)*\w+\.py", first):
                return f"python -m {self.name(first.removesuffix('.py').replace('/', '.'))}{rest}", False
        command = re.sub(r"\{(params|results)\}", r"../\g<0>", command)
        links = 'for d in inputs data; do [ ! -e "../$d" ] || [ -e "$d" ] || ln -s "../$d" .; done'
        files = 'GRAPHGEN_PARAMS="../$GRAPHGEN_PARAMS" GRAPHGEN_RESULTS="../$GRAPHGEN_RESULTS"'
        return f"cd {self.package} && {links} && PYTHONPATH=.. {files} sh -c {shlex.quote(command)}", True

    def runs_inside(self, command: str | None) -> bool:
        return command is not None and self.command(command)[1]

    def check_code(self, source: str) -> str:
        """A graph's checks also name symbols and their own files in strings."""
        source = re.sub(r"""(["'])(\w+)(?=[\w.]*:[A-Za-z_{])""", lambda m: m[1] + self._top(m[2]), self.code(source))
        return re.sub(r"""(["'](?:\./)?checks/)""", rf"\1{self.package}/", source)

    def _top(self, module: str) -> str:
        return self.name(module) if module in self.modules else module

    def code(self, source: str) -> str:
        """Python with its imports renamed, and everything else where it was."""
        try:
            imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)]
        except (SyntaxError, ValueError, RecursionError):
            # A starter may be unfinished on purpose.
            imports = []
        lines = source.encode().splitlines(keepends=True)
        for node in sorted(imports, key=lambda node: (node.lineno, node.col_offset), reverse=True):
            if (renamed := self._import(node)) != ast.unparse(node):
                first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
                line = lines[first][: node.col_offset] + renamed.encode() + lines[last][node.end_col_offset :]
                lines[first : last + 1] = [line]
        return str(self.paths(b"".join(lines).decode()))

    def _import(self, node: ast.Import | ast.ImportFrom) -> str:
        if isinstance(node, ast.ImportFrom):
            module = self.module(node.module) if node.module and not node.level else node.module
            return ast.unparse(ast.ImportFrom(module, node.names, node.level))
        if all(self.module(alias.name) == alias.name for alias in node.names):
            return ast.unparse(node)
        return "; ".join(map(self._plain_import, node.names))

    def _plain_import(self, alias: ast.alias) -> str:
        module, top = self.module(alias.name), alias.name.partition(".")[0]
        if alias.asname or module == alias.name:
            return ast.unparse(ast.Import([ast.alias(module, alias.asname)]))
        binding = f"import {self.module(top)} as {top}"
        return binding if top == alias.name else f"import {module}; {binding}"
