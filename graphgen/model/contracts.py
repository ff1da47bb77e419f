"""What every kind of contract must say of itself. The kinds are in `graphgen.contracts`.

The floors above ask a contract through these methods and never look at its kind. The methods that have no default are
those that nothing could safely be assumed for.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol, Self

from pydantic import Field

from graphgen.model.base import Names, Record, Seconds, Symbols
from graphgen.model.draws import Draws
from graphgen.model.experiments import Experiment, Point, chain
from graphgen.model.findings import KeyPath
from graphgen.model.results import TaskResult
from graphgen.model.targets import Target
from graphgen.model.tolerance import Tolerance
from graphgen.model.validation import did_you_mean

if TYPE_CHECKING:
    from graphgen.executor.grading import Grading
    from graphgen.gates.framework.policy import MutationPolicy
    from graphgen.gates.framework.subject import Fault, Subject
    from graphgen.gates.padding.overlap import Overlap
    from graphgen.gates.static.solver_text import Given
    from graphgen.model.folder import GraphFolder
    from graphgen.model.tree import Node


Category = Literal["environment", "data", "method", "benchmark", "analysis"]


CATEGORIES: tuple[Category, ...] = ("environment", "data", "method", "benchmark", "analysis")


Proof = Literal["form", "behaviour", "result", "prose"]
Why = Literal["over-budget", "needs-outside-data", "not-reproduced", "too-noisy"]
Unsoundness = tuple[KeyPath, str, str]
"""The keys under `check` that name something which is not there, the message, and the fix."""
Widths = dict[str, Callable[[float], float]]
"""For each name that a result reads, how far from the reference's number it may be."""
Recitation = list[tuple[dict[str, Any], Any]]
"""What a submission that does no work returns when the keywords include these. The last is returned otherwise."""


class Case(Record):
    args: dict[str, Any] | tuple[Any, ...] = ()
    """By name, or a list by position."""
    expect: Any
    """What the function must return."""


class Renamer(Protocol):
    """How the names of one graph are spelt in a graph that borrows from it."""

    @property
    def package(self) -> str: ...
    def name(self, name: str) -> str: ...
    def text(self, text: str) -> str: ...
    def command(self, command: str) -> tuple[str, bool]: ...
    def check_file(self, path: str) -> str: ...
    def draws(self, draws: Draws | None) -> Any: ...


class Contract(Record):
    categories: ClassVar[tuple[Category, ...]]
    """The categories that a task with this kind of contract may have."""
    proves: ClassVar[Proof]
    """`form` is shown whole, so a reciter passes it. `behaviour` can stand under a result. `prose` is not scored."""
    covers: ClassVar[tuple[str, ...]] = ()
    """The kinds of claim that it covers when its task cites them."""
    public: ClassVar[tuple[str, ...]] = ()
    """The keys that a page may show. Pages get passed around, so all others are withheld."""
    substance: ClassVar[tuple[str, ...]] = ()
    """The fields that composing never renames, which must be as in the graph that it was borrowed from."""
    packages: ClassVar[tuple[str, ...]] = ()
    """What grading it needs installed."""
    in_process: ClassVar[bool] = False
    """Whether the submission shares a process with its tests, as only an imported coding problem may."""
    rules: ClassVar[str | None] = None
    """How scoring is explained to a solver whose tasks are all of this kind, if not in the usual words."""

    kind: str
    seconds: Seconds | None = None
    """The time for one call, in place of the environment's."""

    # Grading.

    @abstractmethod
    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        """A fault of the grader is raised, as GraderError."""

    def unsound(self, folder: GraphFolder, task: str) -> Iterable[Unsoundness]:
        return ()

    def longest(self, folder: GraphFolder) -> float:
        """The seconds that grading takes if every call uses its whole time."""
        return 3 * (self.seconds or folder.graph.environment.limits.seconds)

    @classmethod
    def notes(cls, results: Sequence[TaskResult]) -> list[str]:
        """What a run says beside its score, given its results of this kind."""
        return []

    # What a solver is told.

    @abstractmethod
    def instructions(self, folder: GraphFolder) -> Iterable[str]:
        """Paragraphs of Markdown that state all that it requires."""

    def shown(self, folder: GraphFolder) -> Contract | None:
        """What stands for it in a pack, for a dry run. It is built up from what may be known, or hidden whole."""
        return None

    def shown_text(self) -> dict[str, Any]:
        """By key, the author's own data that reaches a solver, to be searched for leaks."""
        return {}

    def signatures(self, folder: GraphFolder) -> list[str]:
        """Its interface in a line or a few, to find it by as a part."""
        return []

    def only(self, *names: str) -> Self:
        """A copy with just these fields."""
        return type(self)(**{name: getattr(self, name) for name in ("kind", "seconds", *names)})

    # What it reads.

    def tested(self, folder: GraphFolder) -> list[str]:
        """The symbols whose code it tests, for `leakage` to look for and `mutation` to spoil."""
        return []

    def required(self, folder: GraphFolder) -> list[str]:
        """All the symbols that a submission must define for it."""
        return self.tested(folder)

    def targets(self, folder: GraphFolder) -> Sequence[Target]:
        """The paper's numbers that it expects."""
        return ()

    def worked(self) -> list[Case]:
        """The cases that it spells out, whether shown or hidden."""
        return []

    def original_code(self, folder: GraphFolder) -> list[str]:
        """The lines that a solver of a coding problem has to write."""
        return []

    def has_answers(self, symbol: str) -> bool:
        """Whether it tests this function by comparing its answers with the reference's, as `accepts` does."""
        return False

    def accepts(self, got: Any, want: Any) -> bool:
        """Whether one answer, as wire data, is near enough the other."""
        return bool(got == want)

    # What the gates ask.

    @abstractmethod
    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        """The ways in which it could never fail, or never pass."""

    @abstractmethod
    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        """Its tolerances that are too wide or too narrow."""

    def leaks(self, leaf: Node, given: Given) -> Iterable[Fault]:
        """Its hidden answers in the pack."""
        return ()

    def identity(self) -> Any:
        """Data that is equal for two contracts of this kind that are the same work."""
        return self.model_dump(exclude={"seconds", "tolerance", "draws"})

    def work(self, leaf: Node) -> Hashable:
        """What tasks share if they are slices of one piece of work. None if it cannot be sliced."""
        return None

    @classmethod
    def overlaps(cls, subject: Subject, checks: dict[Node, Self]) -> Iterable[Overlap]:
        """The ways, besides being the same, in which contracts of this kind credit the same work."""
        return ()

    def recite(self, base: Grading, leaf: Node) -> TaskResult | None:
        """What a submission that does no work gets. None leaves it to the stubs of `free-credit`."""
        return None

    def shortcuts(self, subject: Subject, base: Grading, leaf: Node, given: Given) -> Iterable[Fault]:
        """Ways past it that take a little more than a constant, and still no work."""
        return ()

    def fabricate(self, base: Grading, leaf: Node) -> Iterable[tuple[str, bool]]:
        """Where no reference knows the answer: each way of making one up, and whether that passes."""
        return ()

    def probe(self, base: Grading, mutant: Grading, *, far: bool, policy: MutationPolicy) -> str | None:
        """Arguments on which a mutant that passed differs from the reference: "" for none, None if it cannot tell."""
        return None

    # Composing.

    @abstractmethod
    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        """The keys that change when its code moves into a package."""

    def substantial(self) -> Any:
        """Data that composing leaves as it is."""
        return self.model_dump(include={"kind", *self.substance})


class Agreement(Record):
    """How near the reference's a result's per-example outputs must be, when both are averaged over seeds."""

    spreads: float = Field(default=1.6, gt=0, allow_inf_nan=False)
    """As a multiple of the distance between two such averages of the reference itself."""
    floor: float = Field(default=0.01, ge=0, le=1)
    """What is always allowed: this share of the labels, or this part of the standard deviation of real numbers."""
    nearer_than: Names = ()
    """Impostors, by their folders in checks/impostors/. The outputs must be nearer the reference's than theirs."""


class Result(Contract):
    """A contract on an experiment's numbers, which must be earned."""

    proves = "result"
    experiment: str
    """The name of the experiment that it reads."""
    at: dict[str, Any] = Field(default_factory=dict)
    """The points of the experiment's grid that it reads: a value or a list for each key. All of them if left out."""
    uses: Symbols = ()
    """Functions that the experiment must call. They are knocked out where there are no variants."""
    variants: int | None = Field(default=None, ge=0, le=20)
    """In place of the experiment's. 0 suits a number that `vary` cannot move."""
    variant_tolerance: Tolerance | None = None
    """Against the reference."""
    agree: str | None = None
    """The name of returned per-example outputs, such as predicted labels, that must agree with the reference's."""
    agreement: Agreement = Agreement()

    @abstractmethod
    def reads(self) -> tuple[str, ...]:
        """The names of the numbers that it reads."""

    @abstractmethod
    def widths(self, folder: GraphFolder, point: Point) -> Widths: ...

    def ordering(self) -> tuple[tuple[str, ...], float]:
        """The names that it wants in ascending order, and the least gap between them."""
        return (), 0

    def credited(self) -> Sequence[str]:
        """The numbers that it gives credit for, besides its targets."""
        return ()

    def recitation(self, folder: GraphFolder) -> Recitation:
        return [({}, {})]

    def run_by(self, folder: GraphFolder) -> Experiment:
        return folder.graph.experiments[self.experiment]

    def chain(self, folder: GraphFolder) -> list[Experiment]:
        """Its experiment, last, and those that it comes after."""
        return [folder.graph.experiments[name] for name in chain(folder.graph.experiments, self.experiment)]

    def scaled(self, folder: GraphFolder) -> Why | None:
        """Why passing it does not reproduce the paper's claims, if it does not."""
        return None

    def is_open(self, folder: GraphFolder) -> bool:
        """Whether it is about a question that neither a paper nor a reference answers."""
        return False

    def has_full_form(self, folder: GraphFolder) -> bool:
        """Whether `run --full` also holds it to the paper at the paper's own setting."""
        return False

    def points(self, folder: GraphFolder) -> list[Point]:
        return self.run_by(folder).points(self.at)

    def variant_count(self, folder: GraphFolder) -> int:
        """How many variants confirm it, given a reference."""
        if not (varied := [each for each in self.chain(folder) if each.vary]):
            return 0
        if self.run_by(folder).controls and self.is_open(folder):
            # Its variants serve to compare submissions with each other, until one of them becomes the reference.
            return 0
        return varied[-1].variants if self.variants is None else self.variants

    def unsound(self, folder: GraphFolder, task: str) -> Iterator[Unsoundness]:
        if self.experiment not in folder.graph.experiments:
            fix = did_you_mean(self.experiment, folder.graph.experiments) or "Define it under `experiments`."
            yield ("experiment",), f'there is no experiment "{self.experiment}"', fix
        elif not self.points(folder):
            message = f'no point of the grid of "{self.experiment}" agrees with `at`'
            yield ("at",), message, "Use the grid's own keys and values."
        else:
            yield from self.unreadable(folder, task)
        for index, name in enumerate(self.agreement.nearer_than):
            if name not in folder.overlays("impostors"):
                fix = did_you_mean(name, folder.overlays("impostors")) or "Name a folder of checks/impostors/."
                yield ("agreement", "nearer_than", index), f'there is no impostor "{name}"', fix

    def unreadable(self, folder: GraphFolder, task: str) -> Iterable[Unsoundness]:
        """As `unsound`, once its experiment and its points are known to be there."""
        return ()

    def longest(self, folder: GraphFolder) -> float:
        programs = 2 + len(self.agreement.nearer_than)
        at_stated = programs if self.agree or self.run_by(folder).scorer or self.scaled(folder) else 1
        settings = len(self.points(folder)) * (at_stated + programs * self.variant_count(folder) + len(self.uses))
        usual = folder.graph.environment.limits.seconds
        calls = (
            (each.repeats or each.seeds or 1) * (self.seconds or each.seconds or usual) for each in self.chain(folder)
        )
        return settings * sum(calls)

    def signatures(self, folder: GraphFolder) -> list[str]:
        experiment = self.run_by(folder)
        call = f"{experiment.call or experiment.run}({', '.join(experiment.setting(experiment.points()[0]))})"
        return [f"{call} -> {', '.join(self.reads())}"]

    def only(self, *names: str) -> Self:
        return super().only("experiment", "at", "uses", *names)

    def tested(self, folder: GraphFolder) -> list[str]:
        return [each.call for each in reversed(self.chain(folder)) if each.call] if self.run_by(folder).call else []

    def required(self, folder: GraphFolder) -> list[str]:
        return [*self.tested(folder), *self.uses]

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        rivals = [renaming.name(name) for name in self.agreement.nearer_than]
        renamed = {"experiment": renaming.name(self.experiment), "uses": list(map(renaming.name, self.uses))}
        return renamed | {"agreement": self.agreement.plain() | {"nearer_than": rivals}}

    def substantial(self) -> Any:
        near = self.agreement
        return super().substantial(), self.agree, near.spreads, near.floor, len(near.nearer_than)


RESULT_KEYS = ("experiment", "at", "uses", "variants", "variant_tolerance", "agree")
"""What is public of every result."""
