"""How far one name is ahead of another on the jobs that both have scored. Those were graded on the same draws."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

from graphgen.evaluation.batch.records import Row
from graphgen.executor.t_interval import quantile
from graphgen.model.base import Record

MOST_FREEDOM = 100
"""Past it the t quantile changes by about 1%, so this one stands for all the others."""

_Scores = Mapping[tuple[str, int], float]
"""By graph and repeat."""


class PairedDifference(Record):
    """The score of `first` less that of `second`. Each graph counts alike."""

    first: str
    second: str
    value: float | None
    low: float | None = None
    high: float | None = None
    """Student's 95% interval over the graphs or, if there is only one, over its repeats. One pair has none."""
    graphs: int
    pairs: int


def neighbours(rows: Sequence[Row], names: Sequence[str]) -> tuple[PairedDifference, ...]:
    """Each name against the next. A page works out any other pair in the same way, since all would be too many."""
    scores = defaultdict[str, dict[tuple[str, int], float]](dict)
    for row in rows:
        if row.score is not None:
            scores[row.name][row.graph, row.repeat] = row.score
    return tuple(_difference(first, second, scores) for first, second in pairwise(names))


@cache
def critical_t(freedom: int) -> float:
    return quantile(0.95, min(freedom, MOST_FREEDOM))


def _difference(first: str, second: str, scores: Mapping[str, _Scores]) -> PairedDifference:
    by_graph = defaultdict[str, list[float]](list)
    for slot, score in scores[first].items():
        if slot in scores[second]:
            by_graph[slot[0]].append(score - scores[second][slot])
    groups = list(by_graph.values())
    units = groups[0] if len(groups) == 1 else list(map(fmean, groups))
    value = fmean(units) if units else None
    found = PairedDifference(first=first, second=second, value=value, graphs=len(groups), pairs=sum(map(len, groups)))
    if value is None or len(units) < 2:
        return found
    half = critical_t(len(units) - 1) * stdev(units) / sqrt(len(units))
    return found.model_copy(update={"low": max(value - half, -1.0), "high": min(value + half, 1.0)})
