"""An experiment, the settings it runs at, and the claims that its numbers are held against."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from graphgen.model.base import Record, Seconds, Symbol
from graphgen.model.draws import Draws
from graphgen.model.ledger import Claim
from graphgen.model.tolerance import Tolerance, band_for, printed_width

MAX_POINTS = 10_000

Point = Mapping[str, Any]
_Grid = Annotated[
    Annotated[dict[str, tuple[Any, ...]], Tag("<axes>")] | Annotated[tuple[dict[str, Any], ...], Tag("<points>")],
    Discriminator(lambda value: "<axes>" if isinstance(value, dict) else "<points>"),
]


class Experiment(Record):
    call: Symbol | None = None
    """Takes the parameters as keywords and returns `{name: number}`."""
    run: str | None = None
    """A shell command in place of `call`. It reads the JSON file `{params}` and writes the JSON file `{results}`."""
    details: str | None = None
    params: dict[str, Any] = Field(default_factory=dict)
    """The paper's setting."""
    grid: _Grid = ()
    """Lists to combine, or a list of points. A key that begins with `_` fills claim ids and is not passed."""
    repeats: int | None = Field(default=None, ge=1, le=10_000)
    """Run this often, each time with another `seed` parameter, and average."""
    seeds: int | None = Field(default=None, ge=1, le=10_000)
    """As `repeats`, but always with the seeds 0, 1, 2 and so on, so that a solver can work out the same means."""
    vary: Draws | None = None
    """Settings that the paper does not report, drawn after submission."""
    variants: int = Field(default=2, ge=1, le=20)
    """How many such settings each result must match the reference on."""
    seconds: Seconds | None = None

    @model_validator(mode="after")
    def _runnable(self) -> Self:
        if (self.call is None) == (self.run is None):
            raise ValueError("an experiment takes exactly one of `call` and `run`")
        if self.repeats and self.seeds:
            raise ValueError("an experiment takes `repeats` or `seeds`, not both")
        count = prod(map(len, self.grid.values())) if isinstance(self.grid, dict) else len(self.grid) or 1
        if not 0 < count <= MAX_POINTS:
            raise ValueError(f"a grid has from 1 to {MAX_POINTS:,} points, not {count:,}")
        return self

    def points(self, at: Point | None = None) -> list[Point]:
        """The grid's points that agree with `at`. With no grid there is one, and it is empty."""
        grid = self.grid
        points = (
            [dict(zip(grid, row, strict=True)) for row in product(*grid.values())] if isinstance(grid, dict) else grid
        )
        return [point for point in points or [{}] if all(_has(point, *pair) for pair in (at or {}).items())]

    def setting(self, point: Point) -> dict[str, Any]:
        """The parameters at one point of the grid."""
        return self.params | {key: value for key, value in point.items() if not key.startswith("_")}


def _has(point: Point, key: str, wanted: Any) -> bool:
    return key in point and (point[key] == wanted or (isinstance(wanted, list) and point[key] in wanted))


@dataclass(frozen=True)
class Target:
    """One number that a metric holds against the paper."""

    name: str
    point: Point
    claim: str
    field: str
    """Which of the claim's numbers: `value`, `spread`, `low` or `high`; or `fraction`, a percentage out of 1."""
    tolerance: Tolerance = "printed"
    variant_tolerance: Tolerance | None = None

    @property
    def scale(self) -> float:
        """One printed unit, in the experiment's units."""
        return 0.01 if self.field == "fraction" else 1

    def reported(self, claims: Mapping[str, Claim]) -> float | None:
        if self.field == "fraction":
            value = claims[self.claim].value if self.claim in claims else None
            return None if value is None else value / 100
        known = self.claim in claims and self.field in ("value", "spread", "low", "high")
        number: float | None = getattr(claims[self.claim], self.field) if known else None
        return number

    def width(self, claims: Mapping[str, Claim]) -> float:
        """How far from the paper a number may be: never less than the printed digits can tell."""
        band = band_for(self.tolerance, self.name)
        return max(
            printed_width(claims[self.claim]) * self.scale, band.around(self.reported(claims) or 0) if band else 0
        )

    def variant_width(self, claims: Mapping[str, Claim], value: float) -> float:
        """How far from the reference's `value` a number may be on a variant."""
        stated, printed = self.variant_tolerance, printed_width(claims[self.claim]) * self.scale
        if stated is None or (isinstance(stated, dict) and self.name not in stated):
            band = band_for(self.tolerance, self.name)
            return max(band.around(value) if band else 0, printed)
        band = band_for(stated, self.name)
        return band.around(value) if band else printed
