"""Student's interval for a mean.

The standard library and NumPy have no t quantile. SciPy has, but it would add over 100 MB for one function,
and whole degrees of freedom, which are all that we need, have an exact series of a few lines.
"""

from collections.abc import Sequence
from math import atan, cos, pi, sin, sqrt, tan
from statistics import fmean, stdev


def interval(values: Sequence[float], confidence: float) -> tuple[float, float]:
    half = quantile(confidence, len(values) - 1) * stdev(values) / sqrt(len(values))
    return fmean(values) - half, fmean(values) + half


def quantile(confidence: float, freedom: int) -> float:
    """The t for which P(|T| < t) is `confidence`."""
    low, high = 0.0, atan(float("inf"))
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if _inside(middle, freedom) < confidence else (low, middle)
    return sqrt(freedom) * tan(low)


def tail(t: float, freedom: int) -> float:
    """P(T > t)."""
    return max(0.0, (1 - _inside(atan(t / sqrt(freedom)), freedom)) / 2)


def _inside(angle: float, freedom: int) -> float:
    """P(|T| < sqrt(freedom) * tan(angle)), which for whole degrees of freedom is a finite series."""
    odd = freedom % 2
    term, total = cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if odd else sin(angle) * total
