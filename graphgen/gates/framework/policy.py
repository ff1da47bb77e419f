"""The thresholds of the gates. `default.yaml` gives each its value and its reason."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from graphgen.errors import GraphgenError
from graphgen.model.base import Record, describe_fields
from graphgen.model.contracts import Category
from graphgen.model.validation import validate
from graphgen.model.yaml_file import read_yaml

DEFAULT_FILE = Path(__file__).with_name("default.yaml")

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=100_000)]
Width = Annotated[float, Field(gt=0, allow_inf_nan=False)]


def _all_optional(schema: dict[str, Any], record: type[Record]) -> None:
    describe_fields(schema, record)
    schema.pop("required", None)


class _Thresholds(Record):
    """A file may leave any key out, since it is read over the default."""

    model_config = ConfigDict(json_schema_extra=_all_optional)


class PaddingPolicy(_Thresholds):
    most_slices: Count


class CoveragePolicy(_Thresholds):
    least_covered: Share
    most_excused: Share
    least_weight: Share
    least_task_weight: Share
    most_cited: Count
    allow_scaled: bool = True
    budget_seconds: Width = 300


class BalancePolicy(_Thresholds):
    bands: dict[Category, tuple[Share, Share]]
    least_results: Share
    heaviest_leaf: Share
    heaviest_of_many: Share
    many_leaves: Count

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        for category, (low, high) in self.bands.items():
            if low > high:
                raise ValueError(f"the band of {category} is backwards: write [{high:g}, {low:g}]")
        return self


class GroundingPolicy(_Thresholds):
    most_corrected: Share


class TolerancePolicy(_Thresholds):
    widest_result: Width
    widest_function: Width


class ContractsPolicy(_Thresholds):
    most_shown: Share
    most_unconfirmed: Share
    widest_agreement: Width = 2.5
    highest_agreement_floor: Share = 0.1


class FreeCreditPolicy(_Thresholds):
    most_recited: Share
    most_recited_unblocked: Share
    most_guessed: Share


class ReferencePolicy(_Thresholds):
    seeds: int = Field(ge=2, le=100)
    deviations: Width


class MutationPolicy(_Thresholds):
    per_task: Count
    most_mutants: Count
    result_mutants: int = Field(ge=0, le=100_000)
    least_caught: Share
    least_caught_by_task: Share
    least_caught_unprobed: Share
    noticeable: Width


class Policy(_Thresholds):
    format: Literal[1]
    name: str = Field(min_length=1, max_length=100)
    padding: PaddingPolicy = Field(alias="duplicate-padding")
    coverage: CoveragePolicy = Field(alias="claim-coverage")
    balance: BalancePolicy = Field(alias="category-balance")
    grounding: GroundingPolicy
    tolerance: TolerancePolicy
    contracts: ContractsPolicy
    free_credit: FreeCreditPolicy = Field(alias="free-credit")
    reference: ReferencePolicy
    mutation: MutationPolicy

    @property
    def label(self) -> str:
        """What a report calls it. A file can give itself any name, so all but the default carry a digest too."""
        if self == load_policy():
            return self.name
        return f"{self.name}@{hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:8]}"


def load_policy(policy: str | Path | None = None) -> Policy:
    """The default policy, with whatever a file changes."""
    if policy is None or (policy == "default" and not Path(policy).is_file()):
        return _default()
    file = read_yaml(Path(policy))
    if not isinstance(file.data, dict):
        raise GraphgenError("this is not a policy", where=str(policy), fix="Begin it with `format: 1` and a `name`.")
    # In place, since positions belong to the file's own mappings.
    _fill(file.data, _default().model_dump() | {"name": "custom"})
    return validate(file, Policy)


@cache
def _default() -> Policy:
    return validate(read_yaml(DEFAULT_FILE), Policy)


def _fill(given: dict[Any, Any], defaults: dict[str, Any]) -> None:
    spelt = {str(key).lower(): key for key in given}
    for name, value in defaults.items():
        key = spelt.get(name, name)
        if given.get(key) is None:
            given[key] = value
        elif isinstance(given[key], dict) and isinstance(value, dict):
            _fill(given[key], value)
