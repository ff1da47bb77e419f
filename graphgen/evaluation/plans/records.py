"""The lines of the four JSONL files: tasks, gold plans, predictions and scores."""

import unicodedata
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from graphgen.model.base import Record

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Status = Literal["ok", "invalid", "timeout", "error"]
FAILED = ("timeout", "error")
METRICS = (
    *("stage_f1", "forbidden_violations", "dependency_score", "parameter_score", "analysis_type_match", "exact"),
    *("dependency_precision", "parameter_precision"),
)


def folded(text: str) -> str:
    """Names are the same whatever their case, spacing, Unicode form or closing full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).removesuffix(".")


class Stage(Record):
    id: Name
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)
    """Its settings, unless the request changes them."""
    rests_on: int | None = Field(default=None, ge=0)
    """How many other stages of the catalogue it needs, directly or through others."""


def _stages(value: Any) -> Any:
    if isinstance(value, dict):
        return [{"id": name, "description": text} for name, text in value.items()]
    return [{"id": item} if isinstance(item, str) else item for item in value] if isinstance(value, list) else value


class Line(Record):
    """Other tools add keys of their own, so those are allowed. The reader says which it passed over."""

    model_config = ConfigDict(extra="ignore")
    synonyms: ClassVar[dict[str, str]] = {}
    """Other names for its keys. One that maps to "" is expected, and means nothing here."""

    format: Literal[1] = 1
    task_id: Name


class PlanTask(Line):
    synonyms: ClassVar = {
        **dict.fromkeys(("catalog", "stages", "stage_catalog", "stage_catalogue"), "catalogue"),
        "question": "request",
    }

    request: Name
    background: str = ""
    """What a planner must know besides: how to answer, and the project's conventions."""
    catalogue: Annotated[
        tuple[Stage, ...], BeforeValidator(_stages, json_schema_input_type=list[Stage | str] | dict[str, str])
    ] = ()
    """The stages to choose from."""
    analysis_types: tuple[Name, ...] = ()
    """The types to choose from."""
    definitions: dict[str, str] = Field(default_factory=dict)
    """What each of those types means."""
    layer: str | None = None
    """Task understanding, execution planning, evidence constraint, interpretation, boundary control, or your own."""

    def posed(self) -> dict[str, Any]:
        """What a provider is sent. The layer could hint at the answer."""
        return self.model_dump(exclude={"format", "layer"})


class Plan(Record):
    """A plan of work."""

    model_config = ConfigDict(extra="ignore")

    stages: tuple[Name, ...]
    dependencies: tuple[tuple[Name, Name], ...] = ()
    """Pairs of stages, the earlier one first."""
    parameters: dict[str, Any] = Field(default_factory=dict)
    analysis_type: str | None = None


class Gold(Plan, Line):
    synonyms: ClassVar = {"forbidden": "forbidden_stages", "optional": "optional_stages", "request": "", "provider": ""}

    forbidden_stages: tuple[Name, ...] = ()
    optional_stages: tuple[Name, ...] = ()
    """The request does not settle these, so a plan may have them or not."""
    optional_parameters: dict[str, Any] = Field(default_factory=dict)
    """A plan may give these, with these values, or leave them out."""
    unstated: tuple[Literal["stages", "dependencies", "parameters"], ...] = ()
    """What this gold plan is silent on, so that nothing there is extra. A key that is left out is added here."""
    heuristic: bool = False
    """Guessed by rules, and not yet reviewed. Scores against it stand apart from the others."""
    layer: str | None = None
    guidance: str | None = None
    """What good free text says, for the judge and the reviewer."""

    @model_validator(mode="before")
    @classmethod
    def _absent_is_unstated(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "unstated" in data:
            return data
        return data | {"unstated": [key for key in ("dependencies", "parameters") if key not in data]}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if twice := set(map(folded, self.stages)) & set(map(folded, self.optional_stages)):
            raise ValueError(f'"{min(twice)}" is both needed and optional')
        used = {folded(name) for names in (self.stages, self.optional_stages, *self.dependencies) for name in names}
        if both := [name for name in self.forbidden_stages if folded(name) in used]:
            raise ValueError(f'"{both[0]}" is both in the plan and forbidden')
        order: TopologicalSorter[str] = TopologicalSorter()
        for earlier, later in self.dependencies:
            order.add(folded(later), folded(earlier))
        try:
            order.prepare()
        except CycleError as error:
            raise ValueError(f"the dependencies go in a circle: {' -> '.join(error.args[1][:12])}") from None
        return self


class Prediction(Line):
    synonyms: ClassVar = {
        **dict.fromkeys(("free_text", "answer", "response", "explanation", "rationale"), "text"),
        **dict.fromkeys(("forbidden_stages", "optional_stages", "optional_parameters"), ""),
        **dict.fromkeys(("guidance", "unstated", "heuristic"), ""),
        "backend_status": "status",
    }

    provider: Name = "unnamed"
    baseline: bool = False
    """Made by fixed rules, not by an agent."""
    status: Annotated[Status, BeforeValidator(lambda value: folded(str(value)))] = "ok"
    """`invalid` is an answer that is no plan, and scores 0. `timeout` and `error` are no answer, and have no score."""
    error_kind: str | None = None
    error: str | None = None
    stages: tuple[Name, ...] | None = None
    """Left out where the answer is only `text`."""
    dependencies: tuple[tuple[Name, Name], ...] = ()
    parameters: dict[str, Any] = Field(default_factory=dict)
    analysis_type: str | None = None
    text: str | None = None
    layer: str | None = None
    request: str | None = None
    seconds: float | None = None
    tokens: int | None = None
    asked: str | None = None
    """A digest of the task and the settings, so that a resumed run is the same run."""

    @model_validator(mode="before")
    @classmethod
    def _error_is_no_plan(cls, data: Any) -> Any:
        failed = isinstance(data, dict) and data.get("error") and not data.get("stages")
        return {"status": "error", **data} if failed else data

    @property
    def is_text_only(self) -> bool:
        return bool(self.text) and self.stages is None and not (self.dependencies or self.parameters)


class Score(Line):
    """The metrics are null where there is no plan to score, through no fault of a plan."""

    provider: Name = "unnamed"
    baseline: bool = False
    layer: str | None = None
    status: Status | Literal["missing"] = "ok"
    stage_f1: float | None = Field(default=None, ge=0, le=1)
    forbidden_violations: int | None = Field(default=None, ge=0)
    dependency_score: float | None = Field(default=None, ge=0, le=1)
    parameter_score: float | None = Field(default=None, ge=0, le=1)
    analysis_type_match: int | None = Field(default=None, ge=0, le=1)
    exact: int | None = Field(default=None, ge=0, le=1)
    """1 if nothing is wrong."""
    dependency_precision: float | None = Field(default=None, ge=0, le=1)
    parameter_precision: float | None = Field(default=None, ge=0, le=1)
    heuristic: bool = False
    """Its gold plan was guessed by rules."""
    errors: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Each kind of error, and what it concerns."""
    review_id: str | None = None
    """The row of the review queue that holds its answer."""
