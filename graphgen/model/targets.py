"""The paper's numbers that a result expects, and how near them it must be."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import Literal

from graphgen.model.experiments import Point
from graphgen.model.ledger import Claim
from graphgen.model.tolerance import Tolerance, band_for, printed_width


@dataclass(frozen=True)
class Target:
    """One number that a metric expects."""

    name: str
    point: Point
    claim: str
    field: str
    """Which of the claim's numbers: `value`, `spread`, `low` or `high`; or `fraction`, a percentage out of 1."""
    tolerance: Tolerance = "printed"
    variant_tolerance: Tolerance | None = None
    held: bool = False
    """Whether it is held to the reference's number in place of the paper's."""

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

    def bound(self, claims: Mapping[str, Claim]) -> Literal["lower", "upper"] | None:
        """Set where the paper prints only a bound, as in "> 99"."""
        return claims[self.claim].bound if self.field in ("value", "fraction") else None

    def interval(self, claims: Mapping[str, Claim]) -> tuple[float, float]:
        """What matches the paper. A bound was not rounded, so only a stated band loosens it."""
        value = self.reported(claims) or 0
        if (bound := self.bound(claims)) is None:
            return value - self.width(claims), value + self.width(claims)
        slack = band.around(value) if (band := band_for(self.tolerance, self.name)) else 1e-12 * abs(value)
        return (value - slack, inf) if bound == "lower" else (-inf, value + slack)

    def matches(self, claims: Mapping[str, Claim], number: float) -> bool:
        if self.bound(claims) is None:
            return abs(number - (self.reported(claims) or 0)) <= self.width(claims)
        low, high = self.interval(claims)
        return low <= number <= high and abs(number) != inf

    def held_width(self, claims: Mapping[str, Claim], value: float) -> float:
        """How far from the reference's `value` a number may be at the stated setting."""
        band = band_for(self.tolerance, self.name)
        return max(band.around(value) if band else 0, printed_width(claims[self.claim]) * self.scale)

    def variant_width(self, claims: Mapping[str, Claim], value: float) -> float:
        """The same on a variant."""
        stated = self.variant_tolerance
        if stated is None or (isinstance(stated, dict) and self.name not in stated):
            return self.held_width(claims, value)
        band = band_for(stated, self.name)
        return band.around(value) if band else printed_width(claims[self.claim]) * self.scale
