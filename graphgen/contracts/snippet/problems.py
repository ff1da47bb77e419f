"""One coding problem of a graph: the snippets that share a test script, their packages, and what must stay hidden."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from posixpath import dirname, splitext
from textwrap import shorten
from typing import TYPE_CHECKING

from graphgen.errors import GraderError
from graphgen.executor.packages import runtime_of
from graphgen.gates.static.code import parse
from graphgen.model.blocks import blocks_in, lines_of
from graphgen.model.digest import list_files
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.sandbox import Sandbox

if TYPE_CHECKING:
    from graphgen.contracts.snippet import Snippet

PRELOAD = "_preload"
"""An optional module of checks/, or of a problem's folder there. What it imports is loaded once, not by every check."""
REQUIREMENTS = "_requirements.txt"
"""An optional file beside a problem's test script, with the packages that it needs, one on each line."""
_NOT_INSTALLED = "cannot be installed"

_BUILDING = (
    "Building a wheel runs the package's code, so do that where it is safe, such as in a container: "
    "`pip wheel -w DIR NAME`. Then set PIP_FIND_LINKS=DIR."
)
_LACKING = re.compile(r"([\w.-]+)(?:[=<>!~][^ ]*)? ha(?:s|ve) no (?:usable )?wheels")


@dataclass(frozen=True)
class CodingProblem:
    folder: GraphFolder
    script: str
    """This and all other paths are from checks/."""
    snippets: dict[str, Snippet]
    """By task."""

    @property
    def home(self) -> str:
        return dirname(self.script)

    @property
    def name(self) -> str:
        return self.home or self.folder.graph.id

    def under(self, part: str, *names: str) -> str:
        """Its place in a part of the graph's folder."""
        return "/".join(filter(None, (part, self.home, *names)))

    @cached_property
    def own_packages(self) -> tuple[str, ...] | None:
        """None if the graph's environment lists all that it needs."""
        file = self.folder.path / self.under("checks", REQUIREMENTS)
        lines = file.read_text("utf-8-sig", "replace").splitlines() if file.is_file() else []
        packages = {package for line in lines if (package := line.partition("#")[0].strip())}
        return None if packages <= set(self.folder.graph.environment.packages) else tuple(sorted(packages))

    def in_own_environment(self) -> GraphFolder:
        """The graph as it is installed for this problem."""
        if self.own_packages is None:
            return self.folder
        environment = self.folder.graph.environment.model_copy(update={"packages": self.own_packages})
        return replace(self.folder, graph=self.folder.graph.model_copy(update={"environment": environment}))

    def not_installed(self, error: GraderError) -> GraderError:
        """The installer's fault, with its cause on one line."""
        said = " ".join(error.message.split())
        cause, fix = shorten(said, 300), error.fix or ""
        if lacking := ", ".join(dict.fromkeys(_LACKING.findall(said))):
            cause = f"there is no wheel of {lacking}"
            fix = _BUILDING
        place = self.under("checks", REQUIREMENTS) if self.own_packages else "graph.yaml"
        fix = f"The packages of {self.name} are listed in {place}. {fix}".strip()
        return GraderError(f"{self.name} {_NOT_INSTALLED}: {cause}", fix=f"{fix}\n{error.message}")

    @cached_property
    def originals(self) -> dict[str, str]:
        """The text of each file with snippets."""
        return {file: self._text(file) for file in sorted({check.file for check in self.snippets.values()})}

    @cached_property
    def files(self) -> list[str]:
        return [file.removeprefix("checks/") for file in list_files(self.folder.path, [self.under("checks")])]

    @cached_property
    def hidden(self) -> list[str]:
        """The files that a solver is not shown."""
        return [file for file in self.files if not (self.folder.path / "starter" / file).exists()]

    @cached_property
    def references(self) -> dict[str, tuple[str, list[str] | None]]:
        """The hidden modules that may hold an answer: the text of each, and the functions that do if not all.

        Those are the `_ref.py` files, and any other that defines a function of the name of one with a snippet.
        """
        tested = {name for text in self.originals.values() for name in _tagged_functions(text)} - {"__init__"}
        found: dict[str, tuple[str, list[str] | None]] = {}
        for file in self.hidden:
            if file.endswith(".py") and file != self.script:
                tree = parse((self.folder.path / "checks" / file).read_bytes())
                same = sorted(tested & {function.name for function in _functions(tree)})
                if tree and (same or file.endswith("_ref.py")):
                    found[file] = ast.unparse(tree), None if file.endswith("_ref.py") else same
        return found

    @cached_property
    def sources(self) -> dict[str, str]:
        """The text of each file that holds an answer."""
        return {file: code for file, (code, _) in self.references.items()} | self.originals

    @property
    def off_limits(self) -> list[str]:
        """What a snippet has no reason to name, from the problem's own folder. A hidden helper is not among them."""
        data = [file for file in self.hidden if splitext(file)[1] not in ("", ".py")]
        return [file.removeprefix(f"{self.home}/") for file in (self.script, *self.references, *data)]

    def _text(self, file: str) -> str:
        try:
            return "\n".join(lines_of((self.folder.path / "checks" / file).read_bytes())) + "\n"
        except (OSError, UnicodeDecodeError):
            raise GraderError(f"checks/{file} is missing, or is not UTF-8") from None


def problems_of(folder: GraphFolder) -> dict[str, CodingProblem]:
    """By the `tests` of their snippets."""
    from graphgen.contracts.snippet import Snippet

    found: dict[str, dict[str, Snippet]] = {}
    for leaf in folder.tree.leaves:
        if isinstance(check := leaf.task.check, Snippet):
            found.setdefault(check.tests, {})[leaf.id] = check
    return {tests: CodingProblem(folder, tests.removeprefix("checks/"), checks) for tests, checks in found.items()}


def install_problems(folder: GraphFolder, sandbox: Sandbox) -> list[tuple[CodingProblem, GraderError]]:
    """Install every problem's packages now. Returns those problems for which that failed."""
    failed = []
    for problem in problems_of(folder).values():
        try:
            runtime_of(problem.in_own_environment(), sandbox)
        except GraderError as error:
            failed.append((problem, problem.not_installed(error)))
    return failed


def advice_of(result: TaskResult) -> str:
    """What to do, if this result is that of a problem that could not be installed."""
    return result.detail.partition("\n")[0] if result.status == "error" and _NOT_INSTALLED in result.reason else ""


def _functions(tree: ast.AST | None) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)] if tree else []


def _tagged_functions(text: str) -> Iterator[str]:
    blocks = blocks_in(text.splitlines())
    for function in _functions(parse(text)):
        if any(function.lineno <= block.end and block.start < (function.end_lineno or 0) for block in blocks):
            yield function.name
