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
from graphgen.model.yaml_file import YamlFile, read_yaml

DEFAULT_FILE = Path(__file__).with_name("default.yaml")

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=100_000)]
Several = Annotated[int, Field(ge=3, le=100_000)]
Digits = Annotated[int, Field(ge=1, le=6)]
Width = Annotated[float, Field(gt=0, allow_inf_nan=False)]


def _all_optional(schema: dict[str, Any], record: type[Record]) -> None:
    describe_fields(schema, record)
    schema.pop("required", None)


def _added(gate: str, key: str) -> Any:
    """A threshold that the first release lacked. With a default, older policies keep their labels and constructors."""
    return Field(default_factory=lambda: _default_file().data[gate][key])


class _Thresholds(Record):
    """A file may leave any key out, since it is read over the default."""

    model_config = ConfigDict(json_schema_extra=_all_optional)


class PaddingPolicy(_Thresholds):
    most_slices: Count
    least_shared: Share = _added("duplicate-padding", "least_shared")


class CoveragePolicy(_Thresholds):
    least_covered: Share
    most_excused: Share
    least_weight: Share
    least_task_weight: Share
    most_cited: Count
    least_given: Share = _added("claim-coverage", "least_given")
    allow_scaled: bool = _added("claim-coverage", "allow_scaled")
    budget_seconds: Width = _added("claim-coverage", "budget_seconds")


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
    spreads: Width = _added("tolerance", "spreads")
    printed_units: Width = _added("tolerance", "printed_units")
    of_median: Share = _added("tolerance", "of_median")
    indiscriminate: Share = _added("tolerance", "indiscriminate")


class ContractsPolicy(_Thresholds):
    most_shown: Share
    most_unconfirmed: Share
    telling_digits: Count = _added("contracts", "telling_digits")
    widest_agreement: Width = _added("contracts", "widest_agreement")
    highest_agreement_floor: Share = _added("contracts", "highest_agreement_floor")
    allow_uncontrolled: bool = _added("contracts", "allow_uncontrolled")


class LeakagePolicy(_Thresholds):
    shortest_function: Count = _added("leakage", "shortest_function")
    shortest_quoted: Count = _added("leakage", "shortest_quoted")
    shortest_method: Count = _added("leakage", "shortest_method")
    shortest_file: Count = _added("leakage", "shortest_file")
    shortest_block: Count = _added("leakage", "shortest_block")
    telling_digits: Digits = _added("leakage", "telling_digits")
    by_chance: Share = _added("leakage", "by_chance")
    least_numbers: Count = _added("leakage", "least_numbers")


class FreeCreditPolicy(_Thresholds):
    most_recited: Share
    most_recited_unblocked: Share
    most_guessed: Share
    telling_digits: Count = _added("free-credit", "telling_digits")
    draws: Count = _added("free-credit", "draws")
    most_candidates: Count = _added("free-credit", "most_candidates")
    variants: Several = _added("free-credit", "variants")
    most_variant_draws: Count = _added("free-credit", "most_variant_draws")
    moved_bands: Width = _added("free-credit", "moved_bands")
    constant_within: Share = _added("free-credit", "constant_within")
    most_fabricated: Share = _added("free-credit", "most_fabricated")

    @model_validator(mode="after")
    def _enough_draws(self) -> Self:
        if self.most_variant_draws < self.variants:
            raise ValueError("`most_variant_draws` is under `variants`, so no guess could ever be found")
        return self


class ReferencePolicy(_Thresholds):
    seeds: int = Field(ge=2, le=100)
    deviations: Width
    least_held: Share = _added("reference", "least_held")
    least_held_digits: Count = _added("reference", "least_held_digits")
    by_chance: Share = _added("reference", "by_chance")
    most_coincident: Share = _added("reference", "most_coincident")


class DiscriminationPolicy(_Thresholds):
    least_guessed: Share = _added("discrimination", "least_guessed")
    under_trained: Share = _added("discrimination", "under_trained")


class MutationPolicy(_Thresholds):
    per_task: Count
    most_mutants: Count
    result_mutants: int = Field(ge=0, le=100_000)
    least_caught: Share
    least_caught_by_task: Share
    least_caught_unprobed: Share
    noticeable: Width
    noticeable_bands: Width = _added("mutation", "noticeable_bands")
    least_per_task: Count = _added("mutation", "least_per_task")
    probes: Count = _added("mutation", "probes")
    patience_seconds: Width = _added("mutation", "patience_seconds")
    patience_factor: Width = _added("mutation", "patience_factor")

    def patience(self, seconds: float) -> float:
        """How long to wait for changed code, where the reference took `seconds`."""
        return self.patience_seconds + self.patience_factor * seconds


class TrialsPolicy(_Thresholds):
    least_blind_score: Share = _added("trials", "least_blind_score")


class Policy(_Thresholds):
    format: Literal[1]
    name: str = Field(min_length=1, max_length=100)
    padding: PaddingPolicy = Field(alias="duplicate-padding")
    coverage: CoveragePolicy = Field(alias="claim-coverage")
    balance: BalancePolicy = Field(alias="category-balance")
    grounding: GroundingPolicy
    tolerance: TolerancePolicy
    contracts: ContractsPolicy
    leakage: LeakagePolicy = Field(default_factory=LeakagePolicy)
    free_credit: FreeCreditPolicy = Field(alias="free-credit")
    reference: ReferencePolicy
    discrimination: DiscriminationPolicy = Field(default_factory=DiscriminationPolicy)
    mutation: MutationPolicy
    trials: TrialsPolicy = Field(default_factory=TrialsPolicy)

    @property
    def label(self) -> str:
        """What a report calls it. A file can give itself any name, so all but the default carry a digest too."""
        if self == load_policy():
            return self.name
        return f"{self.name}@{hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:8]}"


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
def _default_file() -> YamlFile:
    return read_yaml(DEFAULT_FILE)


@cache
def _default() -> Policy:
    return validate(_default_file(), Policy)


def _fill(given: dict[Any, Any], defaults: dict[str, Any]) -> None:
    spelt = {str(key).lower(): key for key in given}
    for name, value in defaults.items():
        key = spelt.get(name, name)
        if given.get(key) is None:
            given[key] = value
        elif isinstance(given[key], dict) and isinstance(value, dict):
            _fill(given[key], value)
