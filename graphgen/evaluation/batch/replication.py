"""Whether independent submissions to an open question found the same, on settings that none of them knew."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from graphgen.evaluation.batch.records import Row
from graphgen.model.base import Record
from graphgen.model.contracts import Result, Widths
from graphgen.model.folder import GraphFolder

_Tries = dict[int, Row]
"""One name's rows at one graph, by repeat. Rows of one repeat were graded on the same draws."""


class Replication(Record):
    """Among the names that earned one finding which has no reference."""

    graph: str
    task: str
    replicated_by: tuple[str, ...]
    """The largest group that agree, if two of them handed in different files and no other group is as large."""
    others: dict[str, str]
    """For each other name, where it differs from the first of the largest group, or why it cannot be compared."""


def open_results(folder: GraphFolder) -> dict[str, Result]:
    checks = ((leaf.id, leaf.task.check) for leaf in folder.tree.leaves)
    return {task: check for task, check in checks if isinstance(check, Result) and check.is_open(folder)}


def replications(rows: Sequence[Row], graphs: Mapping[str, GraphFolder]) -> tuple[Replication, ...]:
    earned = defaultdict[tuple[str, str], defaultdict[str, _Tries]](lambda: defaultdict(dict))
    for row in rows:
        for task in row.fresh:
            earned[row.graph, task][row.name][row.repeat] = row
    return tuple(
        _replication(name, task, earned[name, task], check.widths(folder, check.points(folder)[0]))
        for name, folder in graphs.items()
        for task, check in open_results(folder).items()
        if (name, task) in earned
    )


def _replication(graph: str, task: str, tries: Mapping[str, _Tries], widths: Widths) -> Replication:
    def difference(one: str, other: str) -> str | None:
        return next(_differences(task, tries[one], tries[other], widths), None)

    groups: list[list[str]] = []
    for name in tries:
        if group := next((each for each in groups if not any(difference(name, other) for other in each)), None):
            group.append(name)
        else:
            groups.append([name])
    sizes = [_independent([tries[name] for name in group]) for group in groups]
    largest = groups[sizes.index(max(sizes))]
    replicated = largest if max(sizes) > 1 and sizes.count(max(sizes)) == 1 else []

    def apart(name: str) -> str:
        if name not in largest:
            other, where = next((other, found) for other in largest if (found := difference(name, other)))
            return f"differs from {other}: {where}"
        if max(sizes) > 1:
            return "is in one of several groups that are equally large"
        return "is matched by no other" if name == largest[0] else f"handed in the same files as {largest[0]}"

    others = {name: apart(name) for name in tries if name not in replicated}
    return Replication(graph=graph, task=task, replicated_by=tuple(replicated), others=others)


def _independent(group: list[_Tries]) -> int:
    """How many handed in files of their own. A copy with small changes cannot be told from independent work."""
    seen, count = set[str | None](), 0
    for tries in group:
        digests = {row.submission for row in tries.values()}
        count += digests.isdisjoint(seen)
        seen |= digests
    return count


def _differences(task: str, own: _Tries, other: _Tries, widths: Widths) -> Iterator[str]:
    if not (repeats := sorted(own.keys() & other.keys())):
        yield "they earned it at no repeat in common"
    for repeat in repeats:
        theirs = other[repeat].fresh[task]
        for setting, numbers in own[repeat].fresh[task].items():
            for name, width in widths.items():
                got, want = numbers.get(name), theirs.get(setting, {}).get(name)
                if got is None or want is None:
                    yield f"on {setting}, {'neither' if got == want else 'only one'} gives {name}"
                elif abs(got - want) > min(width(want), width(got)):
                    yield f"on {setting}, {name} is {got:.6g} against {want:.6g}"
