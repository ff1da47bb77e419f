"""Means over graphs, with bootstrap intervals, and what each covers. Only scored rows enter a mean."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean

import numpy as np
from pydantic import Field

from graphgen.evaluation.batch.paired import PairedDifference
from graphgen.evaluation.batch.records import Price, Row
from graphgen.evaluation.batch.replication import Replication
from graphgen.model.base import Record
from graphgen.model.contracts import CATEGORIES
from graphgen.model.findings import Fidelity
from graphgen.model.results import Level

RESAMPLES = 2000


class Mean(Record):
    """Each graph counts alike, whatever its number of scored tries."""

    value: float | None
    low: float | None = None
    high: float | None = None
    """A 95% interval, from resampling graphs and then their tries. One try has none."""
    graphs: int
    tries: int


class LeaderboardRow(Record):
    name: str
    rank: int | None = None
    """Only a name with every job scored has one, since other means cover other work."""
    score: Mean
    confirmed_score: Mean
    reward: Mean
    jobs: int
    errors: int
    missing: int
    tokens_in: int | None
    tokens_out: int | None
    categories: dict[str, Mean]
    graphs: dict[str, Mean]
    seconds: float = 0
    """Of grading, over all its jobs."""
    agent_seconds: float | None = None
    price: Price | None = None
    cost: float | None = None
    """In US dollars, over all its jobs, with those that ended in an error."""


class Leaderboard(Record):
    graphs: tuple[str, ...]
    repeats: int
    seed: int
    draft: bool
    level: Level = "guided"
    standings: tuple[LeaderboardRow, ...]
    replications: tuple[Replication, ...] = ()
    fidelity: dict[str, Fidelity] = Field(default_factory=dict)
    """Each graph's."""
    differences: tuple[PairedDifference, ...] = ()
    """Each name against the one below it."""


def standings(rows: Sequence[Row], prices: Mapping[str, Price] | None = None) -> tuple[LeaderboardRow, ...]:
    by_name = _grouped(rows, lambda row: row.name)
    found = [_standing(name, own, (prices or {}).get(name)) for name, own in by_name.items()]
    found.sort(key=lambda each: (each.score.tries < each.jobs, -_level(each), each.name))
    whole = [_level(each) for each in found if each.score.tries == each.jobs]
    first_at = {level: place for place, level in reversed(list(enumerate(whole, 1)))}
    ranks = [first_at[level] for level in whole] + [None] * (len(found) - len(whole))
    return tuple(each.model_copy(update={"rank": rank}) for each, rank in zip(found, ranks, strict=True))


def _level(standing: LeaderboardRow) -> float:
    return -1 if standing.score.value is None else round(standing.score.value, 12)


def _grouped(rows: Iterable[Row], key: Callable[[Row], str]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def _standing(name: str, rows: list[Row], price: Price | None) -> LeaderboardRow:
    graphs, statuses = _grouped(rows, lambda row: row.graph), Counter(row.status for row in rows)

    def over(read: Callable[[Row], float | None], groups: Iterable[list[Row]] = graphs.values()) -> Mean:
        return mean([[value for row in group if (value := read(row)) is not None] for group in groups])

    kinds = [kind for kind in CATEGORIES if any(kind in row.categories for row in rows)]
    used = [row.tokens for row in rows if row.tokens]
    worked = [row.agent_seconds for row in rows if row.agent_seconds is not None]
    return LeaderboardRow(
        name=name,
        score=over(lambda row: row.score),
        confirmed_score=over(lambda row: row.confirmed_score),
        reward=over(lambda row: row.reward),
        jobs=len(rows),
        errors=statuses["error"],
        missing=statuses["missing"],
        tokens_in=sum(each.input for each in used) if used else None,
        tokens_out=sum(each.output for each in used) if used else None,
        categories={kind: over(lambda row: row.categories.get(kind)) for kind in kinds},  # noqa: B023
        graphs={graph: over(lambda row: row.score, [own]) for graph, own in graphs.items()},
        seconds=sum(row.seconds for row in rows),
        agent_seconds=sum(worked) if worked else None,
        price=price,
        cost=sum(map(price.of, used)) if price and used else None,
    )


def mean(groups: Sequence[Sequence[float]]) -> Mean:
    groups = [group for group in groups if group]
    facts = Mean(value=fmean(map(fmean, groups)) if groups else None, graphs=len(groups), tries=sum(map(len, groups)))
    if facts.tries < 2:
        return facts
    chance, total = np.random.default_rng(0), np.zeros(RESAMPLES)
    picked = chance.multinomial(len(groups), [1 / len(groups)] * len(groups), RESAMPLES)
    for times, group in zip(picked.T, groups, strict=True):
        if min(group) == max(group):
            total += times * group[0]
            continue
        # A graph that was picked k times has its tries resampled k times over.
        values, counts = np.unique(group, return_counts=True)
        total += chance.multinomial(times * len(group), counts / len(group)) @ values / len(group)
    low, high = np.quantile(total / len(groups), [0.025, 0.975])
    return facts.model_copy(update={"low": round(float(low), 12), "high": round(float(high), 12)})
