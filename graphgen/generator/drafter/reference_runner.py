"""The paper's code in a sandbox, and the questions that the drafter puts to it."""

import json
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from graphgen.executor.failure import Failure
from graphgen.executor.grading import module_of
from graphgen.executor.program import Program, Session
from graphgen.executor.run_environment import RunEnvironment, scratch_folder
from graphgen.model.base import Record, Symbol
from graphgen.model.folder import GraphFolder
from graphgen.sandbox import choose

T = TypeVar("T")

LONGEST_SECONDS = 900
"""For one run of an experiment at the paper's setting."""
_SECONDS_PER_QUESTION = 45


class Parameter(Record):
    name: str
    required: bool
    named: bool
    default: tuple[Any] | None = None
    """Its default as wire data, if it has one that is data."""


class Definition(Record):
    """A public function or class."""

    symbol: Symbol
    aliases: tuple[Symbol, ...]
    """Its names in the modules that import it."""
    is_class: bool
    doc: str
    parameters: tuple[Parameter, ...]
    methods: dict[str, tuple[tuple[str, ...], str]]
    """The parameters and docstring of each."""
    attributes: tuple[str, ...]
    """Those of a class that other code reads."""
    approximate: bool
    """It iterates to a tolerance, so two right implementations agree to a few digits only."""
    draws: tuple[str, ...]
    """The calls that it makes to random generators."""
    network: bool = False
    """It is a PyTorch module."""
    reads: tuple[str, ...] = ()
    """Every name and attribute in its code, and in the code that it calls."""
    constants: dict[str, float] = {}  # noqa: RUF012
    """The module's numbers that it reads."""

    @property
    def name(self) -> str:
        return self.symbol.partition(":")[2]


class TensorForm(Record):
    shape: tuple[int, ...]
    whole: bool
    low: float
    high: float


class SeenLoss(Record):
    name: str
    """In torch.nn.functional."""
    reduction: str
    target: TensorForm


class SeenPass(Record):
    """How one network was built, and what it was first given."""

    args: dict[str, Any]
    inputs: dict[str, TensorForm]
    loss: SeenLoss | None = None


class Calls(Record):
    callers: tuple[str | None, ...]
    """None stands for the experiment."""
    samples: tuple[dict[str, Any] | list[Any], ...]
    opaque: tuple[str, ...]
    """The kinds of argument that were not data. For a class, every kind."""
    passes: tuple[SeenPass, ...] = ()


class Trace(Record):
    calls: dict[str, Calls]
    read: tuple[str, ...]


@dataclass(frozen=True)
class ReferenceOutcome:
    value: Any
    seconds: float


class ReferenceRunner:
    """Every method raises the code's Failure."""

    def __init__(self, program: Program, seconds_per_question: float) -> None:
        self._program = program
        self._seconds_per_question = seconds_per_question

    def affordable(self, seconds: float, most: int, least: int) -> int:
        """How many runs of this length to spend on one question."""
        return max(least, min(most, int(self._seconds_per_question / max(seconds, 1e-3))))

    def session(self, symbol: str, seconds: float) -> AbstractContextManager[Session]:
        return self._program.session(module_of(symbol), seconds, [])

    def survey(self, required: Sequence[str], optional: Sequence[str]) -> list[Definition]:
        with self.session("_drafter.survey", LONGEST_SECONDS) as session:
            return checked(list[Definition], call(session, "_drafter.survey:survey", [required, optional]))

    def run(
        self, symbol: str, setting: Mapping[str, Any], seconds: float, *, seed: int = 0, knockout: str | None = None
    ) -> ReferenceOutcome:
        with self.session(symbol, seconds) as session:
            if knockout:
                session.ask("knockout", symbol=knockout, seed=seed)
            started = time.monotonic()
            return ReferenceOutcome(call(session, symbol, setting, 0 if knockout else seed), time.monotonic() - started)

    def run_disturbed(
        self, symbol: str, setting: Mapping[str, Any], seconds: float, disturbed: str, factor: float
    ) -> Any:
        with self.session(symbol, seconds) as session:
            call(session, "_drafter.tracer:disturb", [disturbed, factor])
            return call(session, symbol, setting)

    def trace(self, symbol: str, setting: Mapping[str, Any], watched: Sequence[str], seconds: float) -> Trace:
        with self.session(symbol, seconds) as session:
            return checked(Trace, call(session, "_drafter.tracer:trace", [symbol, json.dumps(setting), watched]))


def call(session: Session, symbol: str, args: Any, seed: int = 0) -> Any:
    return session.ask("call", symbol=symbol, args=args, seed=seed)


def checked(model: type[T], text: Any) -> T:
    try:
        return TypeAdapter(model).validate_python(json.loads(text))
    except (ValidationError, ValueError, TypeError, RecursionError):
        raise Failure("got in the way of the tracer") from None


@contextmanager
def open_lab(
    folder: GraphFolder, sandbox: str | None, seconds_per_question: float = _SECONDS_PER_QUESTION
) -> Iterator[ReferenceRunner]:
    """`folder` gives the environment, inputs/ and reference/."""
    chosen = choose(sandbox)
    with scratch_folder() as scratch:
        site = RunEnvironment(folder, chosen, scratch)
        source = site.new_path()
        shutil.copytree(folder.path / "reference", source)
        shutil.copytree(Path(__file__).parent / "inside", source / "_drafter")
        program = Program(site, lambda: source)
        try:
            yield ReferenceRunner(program, seconds_per_question)
        finally:
            program.close()
            site.stop()
