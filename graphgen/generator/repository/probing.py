"""Run the authors' commands in the sandbox, and install the packages that they turn out to use."""

import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from packaging.requirements import Requirement

from graphgen.executor.failure import Failure
from graphgen.generator.drafter.draft import Draft, write_draft
from graphgen.generator.drafter.reference_runner import ReferenceRunner, call, checked, open_lab
from graphgen.generator.repository.entry_points import EntryPoint
from graphgen.generator.repository.modules import Modules, with_script
from graphgen.generator.repository.packages import (
    LICENSED,
    SMALL,
    TRACKERS,
    Age,
    Packages,
    choose_versions,
    provider_of,
)
from graphgen.generator.repository.reference import write_reference
from graphgen.model.base import Record
from graphgen.model.environment import Environment, Limits
from graphgen.model.folder import load_graph
from graphgen.sandbox.installer import PackageError

_LOADING_SECONDS = 90
_LARGE = {"torch", "tensorflow", "jax"}
_OPTIONAL = re.compile(r"(?:Missing optional dependency ['`]|`Import )(\w+)")
"""pandas names the package that it needs to read a kind of file, or to print one, only in its message."""


class ReadNumber(Record):
    value: float
    context: str = ""
    meaning: str = ""


class Flag(Record):
    value: Any
    source: Literal["flag", "configuration", "constant"]
    help: str = ""
    choices: tuple[str, ...] = ()


class Stop(Record):
    """Why a run did not end well."""

    kind: Literal[
        "time",
        "package",
        "download",
        "hub-model",
        "hub-dataset",
        "library-dataset",
        "file",
        "exit",
        "library",
        "error",
        "install",
    ]
    subject: str = ""
    message: str = ""
    file: str = ""
    line: str = ""


class Probe(Record):
    numbers: dict[str, ReadNumber] = {}  # noqa: RUF012
    parameters: dict[str, Flag] = {}  # noqa: RUF012
    statements: int = 0
    seconds: float = 0
    read: tuple[str, ...] = ()
    configurations: tuple[str, ...] = ()
    written: tuple[str, ...] = ()
    output: str = ""
    stop: Stop | None = None


@dataclass
class Prober:
    """It keeps `folder` a graph whose reference/ and environment are those that the last run had."""

    draft: Draft
    folder: Path
    modules: Modules
    declared: Mapping[str, Requirement]
    sandbox: str | None
    say: Callable[[str], None]
    spent: float = 0
    """CPU seconds."""
    used: set[str] = field(default_factory=set)
    """The imports beyond the small ones that a run has needed."""
    packages: Packages = field(default_factory=lambda: Packages((), {}))
    written: dict[EntryPoint, set[str]] = field(default_factory=dict)
    """The names of the files that each command wrote."""
    _age: Age = "declared"
    _settled: bool = False
    _stack: ExitStack = field(default_factory=ExitStack)
    _lab: ReferenceRunner | None = None

    def probe(
        self, entry: EntryPoint, values: Mapping[str, Any], seconds: float, *, seed: int = 0, until: int | None = None
    ) -> Probe:
        probe = self._mending(entry, values, seconds, seed, until)
        # Once a run has worked, its versions stay.
        for age in ("newest", "oldest") if not self._settled else ():
            if probe.stop and self._may_help(age, probe.stop):
                self._use(age)
                if not (again := self._mending(entry, values, seconds, seed, until)).stop or again.stop.kind == "time":
                    probe = again
                    break
                self._use("declared")
        self._settled |= not probe.stop
        return probe

    def _may_help(self, age: Age, stop: Stop) -> bool:
        pinned = [each for each in self.packages.requirements if "==" in each]
        if age == "newest":
            return stop.kind in ("library", "install") and bool(pinned) and self._age == "declared"
        removed = stop.message.startswith(("AttributeError", "TypeError", "ValueError", "ImportError"))
        return removed and not pinned and "numpy" in self.packages.requirements and not self.used & _LARGE

    def _use(self, age: Age) -> None:
        self.close()
        self._age = age

    def _mending(
        self, entry: EntryPoint, values: Mapping[str, Any], seconds: float, seed: int, until: int | None
    ) -> Probe:
        """Run it again for each package or module that it turns out to need."""
        before = set(self.used)
        try:
            while (probe := self._once(entry, values, seconds, seed, until)).stop and self._mended(entry, probe.stop):
                self.close()
        except PackageError as error:
            subject, self.used = ", ".join(sorted(self.used - before)), before
            return Probe(stop=Stop(kind="install", subject=subject, message=error.message))
        return probe

    def steps(self, entry: EntryPoint, until: int | None) -> list[dict[str, Any]]:
        """As the harness takes them."""
        return [
            {
                "module": self.modules.scripts[step.script],
                "arguments": list(step.arguments),
                "directory": step.directory,
                "settings": list(self.modules.settings(step.script)),
                "until": until if step is entry.steps[-1] else None,
            }
            for step in entry.steps
        ]

    def absent(self) -> set[str]:
        return self.modules.foreign() - SMALL - self.used

    def environment(self) -> Environment:
        limits = Limits(memory_mb=4096) if self.used & _LARGE else Limits()
        return Environment(packages=self.packages.requirements, limits=limits)

    def close(self) -> None:
        self._stack.close()
        self._lab = None

    def _once(
        self, entry: EntryPoint, values: Mapping[str, Any], seconds: float, seed: int, until: int | None
    ) -> Probe:
        lab = self._lab or self._open()
        try:
            with lab.session("_harness.probe", _LOADING_SECONDS + 3 * seconds) as session:
                asked = [self.steps(entry, until), dict(values), seed, seconds]
                probe = checked(Probe, call(session, "_harness.probe:probe", asked))
        except Failure as failure:
            message = failure.explained("it").removeprefix("it raised ")
            stop = Stop(kind="time" if failure.timed_out else "error", message=message)
            probe = Probe(stop=stop, seconds=seconds * failure.timed_out)
        self.spent += probe.seconds
        self.written[entry] = {name.rpartition("/")[2] for name in probe.written if not probe.stop}
        return probe

    def _open(self) -> ReferenceRunner:
        imports = (self.modules.foreign() & SMALL) | self.used
        names = {name for each in imports if (name := provider_of(each, self.declared))}
        # A `model` contract needs NumPy beside PyTorch.
        self.packages = choose_versions(names | ({"numpy"} if "torch" in names else set()), self.declared, self._age)
        if self.packages.requirements:
            self.say(f"Installing {', '.join(self.packages.requirements)}")
        write_reference(self.modules, self.folder / "reference", self.absent(), None)
        graph = self.draft.graph.model_copy(update={"environment": self.environment()})
        write_draft(Draft(graph, self.draft.ledger), self.folder)
        self._lab = self._stack.enter_context(open_lab(load_graph(self.folder), self.sandbox))
        return self._lab

    def _mended(self, entry: EntryPoint, stop: Stop) -> bool:
        """Change what may have stopped the run, and say whether there was anything to change."""
        wanted = {stop.subject} if stop.kind == "package" else set()
        if stop.kind == "package" and stop.subject not in self.modules.tops:
            grown = with_script(self.modules, entry.steps[-1], [stop.subject])
            if stop.subject in grown.tops:
                self.modules = grown
                return True
        if stop.kind == "error" and "_NotInstalled" in stop.message:
            # A stand-in was used as a value, so it could not say whose it is.
            module = stop.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            wanted = set(self.modules.reached[entry.script].get(module, ()))
        if stop.kind == "library" and "tensorboard" in stop.message.lower():
            wanted = {"tensorboard"}
        if stop.kind == "library" and (optional := _OPTIONAL.search(stop.message)):
            wanted = {optional[1]}
        wanted = {name for name in wanted - TRACKERS - LICENSED.keys() if provider_of(name, self.declared)}
        fresh, self.used = wanted - self.used, self.used | wanted
        if fresh:
            self.say(f"It uses {', '.join(sorted(fresh))}" + (f" (in {stop.file}: `{stop.line}`)" if stop.line else ""))
        return bool(fresh)
