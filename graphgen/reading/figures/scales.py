"""Reads tick labels as numbers, and fits the scale that turns a position into a value."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import linear_regression

_SUFFIXES = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "G": 1e9, "T": 1e12}
_DECIMAL = r"(?:\d{1,15}(?:\.\d{0,15})?|\.\d{1,15})"
_TICK = re.compile(
    rf"(?P<sign>[-+]?)\$?(?:(?:(?P<factor>{_DECIMAL})[×x·*])?(?P<base>10|2|e)\^\(?(?P<power>[-+]?\d\d?(?:\.\d+)?)\)?"
    rf"|(?P<plain>{_DECIMAL}(?:[eE][-+]?\d\d?)?)(?P<suffix>[kKMBGT%×x°]?))"
)
_MULTIPLIER = re.compile(
    rf"(?:1e(?P<e>[-+]?\d\d?)|\(?[×x·]10\^\(?(?P<power>[-+]?\d\d?)\)?\)?)?(?P<offset>[-+]{_DECIMAL}(?:e-?\d\d?)?)?"
)
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "‐": "-", "⋅": "·", "∙": "·", " ": "", "\u2009": "", "\xa0": ""})


@dataclass(frozen=True)
class AxisScale:
    slope: float
    intercept: float
    log: bool
    misfit: float
    """How far the worst tick lies from where the scale puts it, in points."""
    factor: float = 1
    offset: float = 0

    def value(self, position: float) -> float:
        along = self.slope * position + self.intercept
        return (10 ** min(along, 300) if self.log else along) * self.factor + self.offset

    def step(self, position: float, length: float) -> float:
        """What `length` points are worth there."""
        return abs(self.value(position + length / 2) - self.value(position - length / 2))


@lru_cache(maxsize=4096)
def tick_value(text: str) -> float | None:
    """`0.5`, `−2`, `10^-3`, `2×10^4`, `1e5`, `20k`, `1,000`, `0,5` and `50%`, which is 50."""
    text = text.translate(_SPELLINGS)
    grouped = re.fullmatch(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", text)
    found = _TICK.fullmatch(text.replace(",", "" if grouped else "."))
    if not found or text.endswith(","):
        return None
    if found["base"]:
        base = math.e if found["base"] == "e" else float(found["base"])
        size = float(found["factor"] or 1) * math.pow(base, float(found["power"]))
    else:
        size = float(found["plain"]) * _SUFFIXES.get(found["suffix"], 1)
    return -size if found["sign"] == "-" else size


def multiplier(text: str) -> tuple[float, float] | None:
    """The factor and the offset that `1e6`, `×10^-3` or `1e−5+2` at the end of an axis stands for."""
    found = _MULTIPLIER.fullmatch(text.translate(_SPELLINGS))
    if not found or not found[0]:
        return None
    return 10.0 ** int(found["e"] or found["power"] or 0), float(found["offset"] or 0)


def fitted(positions: Sequence[float], values: Sequence[float], slack: float, *, log: bool = False) -> AxisScale | None:
    """The better of a linear and a log scale, if no tick is over `slack` from it. `log` settles two ticks."""
    if len(set(values)) < len(values) or len(set(positions)) < max(2, len(positions)):
        return None
    scales = [_fit(positions, values, log=False)]
    if min(values) > 0:
        scales.append(_fit(positions, [math.log10(value) for value in values], log=True))
    best = min(scales, key=lambda scale: scale.misfit + 0.02 * (scale.log != log))
    return best if best.misfit <= slack else None


def _fit(positions: Sequence[float], values: Sequence[float], *, log: bool) -> AxisScale:
    slope, intercept = linear_regression(positions, values)
    errors = (abs(slope * at + intercept - value) for at, value in zip(positions, values, strict=True))
    return AxisScale(slope, intercept, log, max(errors) / abs(slope) if slope else math.inf)


def rounded(value: float, step: float) -> tuple[float, float]:
    """The value to the first digit of `step`, and `step` to that one digit."""
    step = float(f"{step:.0e}")
    return (round(value, -math.floor(math.log10(step) + 1e-9)) + 0.0 if step else value), step
