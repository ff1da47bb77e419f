"""`exists`: a symbol is there, with its parameters."""

import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.base import Names, Symbol
from graphgen.model.contracts import Contract, Renamer, Result
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node


class Exists(Contract):
    """A symbol is there, and takes these parameters by name."""

    categories = ("environment", "data", "method")
    proves = "form"
    public = ("symbol", "parameters")
    substance = ("parameters",)
    kind: Literal["exists"]
    symbol: Symbol
    """`module:name`, in the submission."""
    parameters: Names = ()

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        try:
            with grading.submission.session(module_of(self.symbol), grading.allowed(self.seconds), log) as session:
                names = session.ask("signature", symbol=self.symbol)
        except Failure as failure:
            return TaskResult(
                status="failed", reason=failure.explained(f"loading {self.symbol}"), detail=failure.detail
            )
        taken = names if isinstance(names, list) else []
        missing = [name for name in self.parameters if name not in taken and "**" not in taken]
        if missing:
            return TaskResult(status="failed", reason=f"{self.symbol} takes no parameter named {', '.join(missing)}")
        if grading.options.shown_only:
            return TaskResult(status="passed", reason=f"{self.symbol} is there, but this dry run did not call it")
        return TaskResult(status="passed")

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        takes = f", taking {', '.join(map(code, self.parameters))} by name" if self.parameters else ""
        yield f"Define {code(self.symbol)}{takes}."

    def shown(self, folder: GraphFolder) -> Contract:
        return self

    def signatures(self, folder: GraphFolder) -> list[str]:
        return [f"{self.symbol}({', '.join(self.parameters)})" if self.parameters else self.symbol]

    def required(self, folder: GraphFolder) -> list[str]:
        return [self.symbol]

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        module = re.split(r"[.:]", self.symbol)[0]
        if module in sys.stdlib_module_names and not (subject.folder.path / "reference" / f"{module}.py").is_file():
            message = f'"{leaf.id}" looks for {self.symbol}, which is in Python\'s own library'
            yield error(leaf, ("check", "symbol"), message, "Name a module that the solver writes.")

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def identity(self) -> Any:
        return self.symbol

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"symbol": renaming.name(self.symbol)}


def for_dry_run(folder: GraphFolder, result: Result) -> Contract | None:
    """A result as it is shown. If its experiment needs the graph's own code, only its function can be looked for."""
    experiment = result.run_by(folder)
    if not (experiment.scorer or any(each.given for each in result.chain(folder))):
        return result
    return (
        Exists(kind="exists", symbol=experiment.call, parameters=tuple(experiment.params)) if experiment.call else None
    )
