"""From the misses of honest runs to the chance of a miss beyond a band.

The next miss is taken to follow Student's predictive distribution, so a few runs give a wide band and more a narrower.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from math import ceil, floor, log10, pow, prod, sqrt
from statistics import fmean, stdev
from typing import Literal

from graphgen.executor.t_interval import tail
from graphgen.model.targets import Target

# Variants differ in how noisy they are, so their misses have heavier tails than a normal's, however many are seen.
_MOST_MIXED_FREEDOM = 12
# Misses that are this small a part of their band are rounding.
_ROUNDING = 1e-3

Key = Literal["tolerance", "variant_tolerance", "agreement", "order"]


@dataclass(frozen=True)
class Miss:
    error: float
    centre: float
    """The number that it is measured from."""
    band: float
    """What the graph allows now."""


Width = Callable[[Miss], float]


@dataclass
class MissSample:
    """The misses of one number at one point of the grid."""

    target: Target | None = None
    side: int = 0
    """1 or -1 if only an error of that sign can fail."""
    mixed: bool = False
    misses: list[Miss] = field(default_factory=list)
    runs: int = 0
    """How many gradings they are from. One grading meets several variants."""

    @property
    def bias(self) -> float:
        return fmean(each.error for each in self.misses)

    @property
    def deviation(self) -> float:
        return stdev(each.error for each in self.misses) if len(self.misses) > 1 else 0

    @property
    def is_noisy(self) -> bool:
        return self.deviation > _ROUNDING * min(each.band for each in self.misses)

    def risk(self, width: Width = lambda miss: miss.band) -> float:
        shares = [each.error / max(width(each), 1e-100) for each in self.misses]
        count, mean, signs = len(shares), fmean(shares), [self.side] if self.side else [1, -1]
        seen = fmean(any(sign * share > 1 for sign in signs) for share in shares)
        scale = sqrt(fmean((share - mean) ** 2 for share in shares) * (count + 1) / max(count - 1, 1))
        freedom = min(count - 1, _MOST_MIXED_FREEDOM) if self.mixed else count - 1
        fitted = sum(tail((1 - sign * mean) / scale, freedom) for sign in signs) if scale > 1e-9 else 0
        return 1 - pow(1 - min(max(seen, fitted), 1), count / max(self.runs, 1))


@dataclass
class BandNoise:
    """All that one band must let through."""

    key: Key
    name: str
    points: dict[str, MissSample] = field(default_factory=dict)

    def misses(self) -> Iterator[Miss]:
        return (miss for sample in self.points.values() for miss in sample.misses)

    @property
    def is_noisy(self) -> bool:
        return any(sample.is_noisy for sample in self.points.values())

    def risk(self, width: Width = lambda miss: miss.band) -> float:
        return any_of(sample.risk(width) for sample in self.points.values())

    def least(self, width: Callable[[float], Width], risk: float) -> float:
        """The least size for which `width` keeps within this risk, with a tenth to spare."""
        low, high = -15.0, 15.0
        for _ in range(16):
            middle = (low + high) / 2
            low, high = (low, middle) if self.risk(width(10**middle)) <= risk else (middle, high)
        return rounded_up(10**high * (1 if self.is_noisy else 1.1))


def any_of(risks: Iterable[float]) -> float:
    """As if they were independent, which overstates it where numbers come from the same runs."""
    return 1 - prod(1 - risk for risk in risks)


def rounded_up(size: float) -> float:
    return _two_digits(size, lambda units: ceil(units - 1e-9))


def rounded_down(size: float) -> float:
    return _two_digits(size, lambda units: floor(units + 1e-9))


def _two_digits(size: float, whole: Callable[[float], int]) -> float:
    unit = 10.0 ** (floor(log10(size)) - 1) if size > 0 else 1
    return float(f"{whole(size / unit) * unit:.2g}")
