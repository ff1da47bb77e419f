"""An evaluation's file, and one line of its results."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from graphgen.agents import AgentChoice, Budget
from graphgen.agents.messages import Usage
from graphgen.model.base import AnyCase, Names, Record
from graphgen.model.findings import Fidelity
from graphgen.model.results import Level


class Price(Record):
    """In US dollars for a million tokens."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)
    cached: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """For input that was read from the provider's cache. As `input` if left out."""

    def of(self, tokens: Usage) -> float:
        cached = tokens.cached * (self.input if self.cached is None else self.cached)
        return ((tokens.input - tokens.cached) * self.input + cached + tokens.output * self.output) / 1_000_000


class Evaluation(Record):
    """Paths are from this file's folder."""

    format: Literal[1] = 1
    graphs: Names = Field(min_length=1)
    """Library ids or folders. `*` is the whole library."""
    submissions: dict[str, str] = Field(default_factory=dict)
    """For each name, a folder. `{graph}` and `{repeat}` (from 1) are filled in."""
    agents: dict[str, str | AgentChoice] = Field(default_factory=dict)
    """For each name, `PROVIDER/MODEL` or a mapping."""
    repeats: int = Field(default=1, ge=1, le=10_000)
    seed: int | None = None
    """A fresh one if left out. Every name gets the same draws at the same graph and repeat."""
    budget: Budget = Budget()
    """For each attempt."""
    papers: dict[str, str] = Field(default_factory=dict)
    """For a graph's id, the paper that its agents are given."""
    draft: bool = False
    level: Annotated[Level, AnyCase] = "guided"
    """For every job, since scores of different levels never share a mean."""
    prices: dict[str, Price] = Field(default_factory=dict)
    """For an agent's name or its `PROVIDER/MODEL`, in place of the listed price."""

    @model_validator(mode="after")
    def _entrants(self) -> Self:
        if not self.submissions and not self.agents:
            raise ValueError("there is nothing to evaluate: add `submissions` or `agents`")
        if both := sorted(self.submissions.keys() & self.agents.keys()):
            raise ValueError(f'"{both[0]}" names both a submission and an agent')
        models = {each if isinstance(each, str) else each.model for each in self.agents.values()}
        if unused := sorted(self.prices.keys() - self.agents.keys() - models):
            raise ValueError(f'`prices` names "{unused[0]}", which is neither an agent here nor the model of one')
        return self


class Row(Record):
    """One try of one name at one graph."""

    format: Literal[1]
    name: str
    graph: str
    repeat: int
    key: str
    """A digest of all that the result depends on."""
    status: Literal["scored", "error", "missing"]
    """`error` is the grader's or a provider's fault, and `missing` a submission's folder that is not there."""
    reason: str = ""
    digest: str
    seed: int
    level: Level = "guided"
    score: float | None = None
    confirmed_score: float | None = None
    fidelity: Fidelity = "full"
    """The graph's. On a `scaled` graph, most results are held to the reference and not to the paper."""
    reward: int | None = None
    """1 if every task passed, else 0."""
    categories: dict[str, float] = Field(default_factory=dict)
    """The share of each category's weight that was earned."""
    tokens: Usage | None = None
    ending: str | None = None
    sandbox: str | None = None
    seconds: float = 0
    """Of grading."""
    agent_seconds: float | None = None
    """How long an agent worked."""
    folder: str | None = None
    """Its logs, from the evaluation's folder."""
    submission: str | None = None
    """The digest of what was graded."""
    fresh: dict[str, dict[str, dict[str, float]]] = Field(default_factory=dict)
    """For each finding with no reference that it earned, its numbers by setting."""

    @property
    def slot(self) -> tuple[str, str, int]:
        return self.name, self.graph, self.repeat
