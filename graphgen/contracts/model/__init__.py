"""`model`: a network's parameters, outputs, loss and gradients, on drawn weights."""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from graphgen.contracts.model import conventions
from graphgen.executor.grading import Grading
from graphgen.gates.framework.policy import MutationPolicy
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.gates.padding.aliases import identities
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.padding.slices import MERGE
from graphgen.gates.static.generators import missing_generator
from graphgen.model.base import AnyCase, Names, Record, Symbol
from graphgen.model.contracts import Contract, Renamer
from graphgen.model.draws import Draws
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Band
from graphgen.model.tree import Node

# It leaves room for code that runs in single precision.
_USUAL = Band(rel=1e-4, abs=1e-9)


class NetworkLoss(Record):
    call: Symbol
    """Called as `loss(network, outputs, **targets)`."""
    targets: Names = ()
    """The names of what else it is given, such as labels."""
    reduction: str = Field(min_length=1)
    """For the solver, as in "the mean over the labelled nodes"."""
    penalty: str | None = None
    """Its scope and its factor, as in "5e-4 times half the squared norm of the first layer's weights"."""


class Network(Contract):
    """A network has the reference's parameters, and with the same weights its outputs, loss and gradients."""

    categories = ("method",)
    covers = ("equation", "algorithm")
    proves = "behaviour"
    public = ("call", "framework", "args", "parameters", "inputs", "biases", "loss", "example", "draws", "tolerance")
    substance = ("framework", "parameters", "inputs", "biases", "draws", "tolerance")
    kind: Literal["model"]
    call: Symbol
    """A class, or a function that builds the network."""
    framework: Annotated[Literal["torch"], AnyCase] = "torch"
    args: dict[str, Any] = Field(default_factory=dict)
    """What it is built with, by keyword. A case or a draw may give any of them another value."""
    parameters: PositiveInt | None = None
    """The count of trainable numbers with `args`. It is shown, so that a dry run can check it."""
    inputs: Names = Field(min_length=1)
    """The names of what the network is called with, in order."""
    biases: bool | str
    """Whether its layers have biases, or in words which of them do."""
    loss: NetworkLoss | None = None
    """A loss to compare too, with its gradients."""
    example: dict[str, Any] = Field(default_factory=dict)
    """Inputs and targets by name, shown to the solver. They stand for any that a case or a draw leaves out."""
    cases: tuple[dict[str, Any], ...] = ()
    """Arguments, inputs and targets by name, hidden from the solver."""
    draw: Draws | None = None
    """The same, drawn anew in each run. The weights are always drawn."""
    draws: int = Field(default=3, ge=1, le=100)
    """How many inputs are drawn in each run."""
    tolerance: Band | None = None
    """`rel` is of a tensor's largest value, and 1e-4 if there is no tolerance."""

    @property
    def band(self) -> Band:
        return self.tolerance or _USUAL

    @property
    def data(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.inputs, *(self.loss.targets if self.loss else ()))))

    @model_validator(mode="after")
    def _names_are_passed(self) -> Self:
        drawn = [self.draw] if isinstance(self.draw, dict) else []
        for values in (*[self.example] * bool(self.example), *self.cases, *drawn):
            if unknown := [name for name in values if name not in (*self.args, *self.data)]:
                raise ValueError(f'"{unknown[0]}" is passed nowhere: name it in `args`, `inputs` or `loss.targets`')
            if missing := [name for name in self.data if name not in {*values, *self.example, *self.args}]:
                raise ValueError(f'"{missing[0]}" needs a value in the example, in each case and in the draw')
        return self

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        from graphgen.contracts.model import passes

        return passes.grade(grading, self, log)

    def longest(self, folder: GraphFolder) -> float:
        calls = 5 * (self.draws + len(self.cases) + 2)
        return calls * (self.seconds or folder.graph.environment.limits.seconds)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        return conventions.paragraphs(self)

    def shown(self, folder: GraphFolder) -> Contract:
        return self.only("call", "framework", "args", "parameters", "inputs", "biases", "loss", "example", "tolerance")

    def shown_text(self) -> dict[str, Any]:
        return {"args": self.args, "example": self.example, "biases": self.biases, "loss": self.plain().get("loss")}

    def signatures(self, folder: GraphFolder) -> list[str]:
        losses = [f"{self.loss.call}({', '.join(['network', 'outputs', *self.loss.targets])})"] if self.loss else []
        return [f"{self.call}({', '.join(self.args)})({', '.join(self.inputs)})", *losses]

    def tested(self, folder: GraphFolder) -> list[str]:
        return [self.call, self.loss.call] if self.loss else [self.call]

    def vacuities(self, subject: Subject, leaf: Node) -> Iterator[Fault]:
        yield from missing_generator(subject, leaf, self.draw)
        environment = subject.folder.graph.environment
        if not subject.folder.reference:
            yield error(leaf, ("check",), f'"{leaf.id}" has no reference to compare a network with', "Add reference/.")
        if not (self.draw or self.cases or self.example):
            message = f'"{leaf.id}" never runs the network, so any with parameters of the right shapes passes'
            yield error(leaf, ("check",), message, "Add a `draw` of its inputs.")
        named = {re.split(r"[^\w.-]", package.strip().lower())[0] for package in environment.packages}
        if not environment.image and (missing := [name for name in (self.framework, "numpy") if name not in named]):
            message = f'"{leaf.id}" needs {" and ".join(missing)}, which the graph does not install'
            yield error(leaf, ("check",), message, f"Add {', '.join(missing)} to `environment.packages`.")

    def band_faults(self, subject: Subject, leaf: Node) -> Iterator[Fault]:
        # Drawn weights keep a network's values near 1.
        if max(self.band.rel, self.band.abs) > (widest := subject.policy.tolerance.widest_function):
            message = f'the tolerance of "{leaf.id}" is ±{self.band.around(1):.3g} on values near 1, too wide'
            yield error(leaf, ("check", "tolerance"), message, f"Leave it out, or keep both keys under {widest:g}.")

    def work(self, leaf: Node) -> Hashable:
        return self.call, *self._options()

    @classmethod
    def overlaps(cls, subject: Subject, checks: dict[Node, Self]) -> Iterable[Overlap]:
        identity = identities(subject)
        same = sharing(((identity(check.call), *check._options()), leaf) for leaf, check in checks.items())
        return [Overlap(leaves, "test(s) the same network as", MERGE) for leaves in same.values()]

    def _options(self) -> tuple[Hashable, ...]:
        """What makes it another network or another loss, as sizes do not."""
        switches = frozenset(item for item in self.args.items() if isinstance(item[1], str | bool))
        return switches, self.loss and self.loss.call

    def recite(self, base: Grading, leaf: Node) -> TaskResult:
        """A stub has no parameters, and a reference without any is refused, so none need be tried."""
        return TaskResult(status="failed")

    def probe(self, base: Grading, mutant: Grading, *, far: bool, policy: MutationPolicy) -> str:
        from graphgen.contracts.model import passes

        return "" if far else passes.difference(base, mutant, self, policy.probes)

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        loss = self.loss and self.loss.plain() | {"call": renaming.name(self.loss.call)}
        return {"call": renaming.name(self.call), "loss": loss, "draw": renaming.draws(self.draw)}

    def substantial(self) -> Any:
        stated = self.model_dump_json(include={"args": True, "example": True, "cases": True})
        loss = self.loss and self.loss.model_dump(exclude={"call"})
        return super().substantial(), self.draw is None, loss, re.sub(r"inputs/(\w+/)*", "inputs/", stated)
