"""How near one plan is to its gold plan."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from typing import Any

import networkx as nx

from graphgen.evaluation.plans.records import Gold, Prediction, folded

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,4})?", re.ASCII)


def measure(plan: Prediction, gold: Gold) -> dict[str, Any]:
    """The metrics and the errors of a score. Where gold asks for nothing, a metric is 1."""
    wanted, optional, forbidden = map(_names, (gold.stages, gold.optional_stages, gold.forbidden_stages))
    planned = {name: spelt for name, spelt in _names(plan.stages or ()).items() if name not in optional}
    edges, known = _pairs(plan.dependencies), _pairs(gold.dependencies)
    pairs = [pair for pair in known if optional.keys().isdisjoint(pair)]
    # An edge to a stage that should not be there is that stage's error, and is not counted twice.
    sound = wanted.keys() | optional.keys()
    claimed = [] if "dependencies" in gold.unstated else [edge for edge in edges if sound.issuperset(edge)]
    given = {} if "parameters" in gold.unstated else plan.parameters
    used = planned.keys() | {name for edge in edges for name in edge}
    order = nx.DiGraph(edges)
    type_matches = not gold.analysis_type or folded(plan.analysis_type or "") == folded(gold.analysis_type)
    errors = {
        "missing-stage": [wanted[name] for name in wanted if name not in planned],
        "extra-stage": [planned[name] for name in planned if name not in wanted and name not in forbidden],
        "forbidden-stage": [forbidden[name] for name in forbidden if name in used],
        "missing-dependency": [" -> ".join(pair) for pair in _unimplied(order, pairs)],
        "extra-dependency": [" -> ".join(edge) for edge in _unimplied(nx.DiGraph(known), claimed)],
        "cycle": [] if nx.is_directed_acyclic_graph(order) else [edge[0] for edge in nx.find_cycle(order)],
        "wrong-parameter": _unmatched(plan.parameters, gold.parameters),
        "extra-parameter": _unasked(given, gold),
        "wrong-analysis-type": [] if type_matches else [plan.analysis_type or ""],
    }
    return {
        "stage_f1": _share(2 * len(planned.keys() & wanted), len(planned) + len(wanted)),
        "forbidden_violations": len(errors["forbidden-stage"]),
        "dependency_score": _share(len(pairs) - len(errors["missing-dependency"]), len(pairs)),
        "parameter_score": _share(len(gold.parameters) - len(errors["wrong-parameter"]), len(gold.parameters)),
        "analysis_type_match": int(type_matches),
        "exact": int(not any(errors.values())),
        "dependency_precision": _share(len(claimed) - len(errors["extra-dependency"]), len(claimed)),
        "parameter_precision": _share(len(given) - len(errors["extra-parameter"]), len(given)),
        "errors": {kind: found for kind, found in errors.items() if found},
    }


def same_value(got: Any, want: Any) -> bool:
    """Numbers by value, even where one is written as text; text whatever its case; lists in order.

    A list of one value is that value.
    """
    if isinstance(want, dict):
        return isinstance(got, dict) and len(got) == len(want) and not _unmatched(got, want)
    if isinstance(want, list) or isinstance(got, list):
        got, want = (each if isinstance(each, list) else [each] for each in (got, want))
        return len(got) == len(want) and all(map(same_value, got, want))
    if got is None or want is None:
        return got is want
    first, second = (folded(str(value)).replace("−", "-") for value in (got, want))
    if not (_NUMBER.fullmatch(first) and _NUMBER.fullmatch(second)):
        return first == second
    a, b = Decimal(first), Decimal(second)
    # Whole numbers may be seeds. Others are forgiven the last bits of floating-point arithmetic.
    return a == b or (b != b.to_integral_value() and math.isclose(a, b, rel_tol=1e-12))


def _names(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): name for name in names}


def _pairs(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    return list(dict.fromkeys((folded(earlier), folded(later)) for earlier, later in pairs))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 1.0


def _unimplied(order: "nx.DiGraph[str]", pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Edges that put each of two stages before the other imply no order: else one big circle would score 1."""
    after = cache(lambda name: nx.descendants(order, name) if name in order else set())

    def leads(start: str, end: str) -> bool:
        return order.has_edge(start, end) or end in after(start)

    knots = {name: index for index, knot in enumerate(nx.strongly_connected_components(order)) for name in knot}
    return [(earlier, later) for earlier, later in pairs if not leads(earlier, later) or knots[earlier] == knots[later]]


def _unmatched(got: dict[str, Any], want: dict[str, Any]) -> list[str]:
    """A name that is given in two spellings must be right in both, so that it cannot be two guesses."""
    given: dict[str, list[Any]] = {}
    for name, value in got.items():
        given.setdefault(folded(name), []).append(value)
    spellings = Counter(map(folded, want))
    unmatched = []
    for name, value in want.items():
        answers = given.get(folded(name), [])
        if spellings[folded(name)] > 1:  # Gold itself tells `n` from `N`.
            answers = [got[name]] if name in got else []
        if not answers or not all(same_value(answer, value) for answer in answers):
            unmatched.append(name)
    return unmatched


def _unasked(given: dict[str, Any], gold: Gold) -> list[str]:
    asked = set(map(folded, gold.parameters))
    allowed = {folded(name): value for name, value in gold.optional_parameters.items()}
    return [
        name
        for name, value in given.items()
        if folded(name) not in asked and not (folded(name) in allowed and same_value(value, allowed[folded(name)]))
    ]
