"""Which faults to try, and which tasks each can affect."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, zip_longest

from graphgen.gates.framework.subject import Subject
from graphgen.gates.mutation.mutants import Mutant, mutants_in
from graphgen.gates.static.reach import Unit, defining, reached, units_of
from graphgen.model.tree import Node


@dataclass(frozen=True)
class PlannedMutant:
    mutant: Mutant
    tasks: tuple[Node, ...]
    """Those that should catch it: all tests of behaviour, or all results."""


def trials(subject: Subject) -> list[PlannedMutant]:
    policy, named = subject.policy.mutation, units_of(subject.folder.path)
    own, reaching = defaultdict[Unit, list[Node]](list), defaultdict[Unit, list[Node]](list)
    for leaf, check in subject.checked:
        starts = [unit for symbol in check.tested(subject.folder) for unit in defining(named, symbol)]
        # An experiment that is a command may run anything.
        starts = starts or (list(chain(*named.values())) if leaf.proves == "result" else [])
        for unit in starts if leaf.proves == "behaviour" else ():
            own[unit].append(leaf)
        for unit in reached(named, starts):
            reaching[unit].append(leaf)
    groups = defaultdict[tuple[Node, ...], list[PlannedMutant]](list)
    for unit, leaves in reaching.items():
        tasks = tuple(dict.fromkeys(own.get(unit) or [leaf for leaf in leaves if leaf.proves == "behaviour"] or leaves))
        groups[tasks] += [PlannedMutant(mutant, tasks) for mutant in mutants_in(unit.file, unit.tree, unit.statement)]
    shuffled = sorted(
        (sorted(group, key=_luck) for group in groups.values() if group), key=lambda group: _luck(group[0])
    )
    tested = [group[: policy.per_task] for group in shuffled if group[0].tasks[0].proves == "behaviour"]
    measured = [group for group in shuffled if group[0].tasks[0].proves == "result"]
    most = max(policy.most_mutants, policy.least_per_task * len(tested))
    return _in_turn(tested)[:most] + _in_turn(measured)[: policy.result_mutants]


def _luck(trial: PlannedMutant) -> tuple[bytes, int, int]:
    """By the fault itself, so that ids, the order of tasks and edits elsewhere do not change the sample."""
    mutant = trial.mutant
    return hashlib.sha256(f"{mutant.file}{mutant.change}".encode()).digest(), mutant.node.lineno, mutant.node.col_offset


def _in_turn(groups: list[list[PlannedMutant]]) -> list[PlannedMutant]:
    return [trial for row in zip_longest(*groups) for trial in row if trial]
