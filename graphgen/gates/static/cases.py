"""The data in a contract, in forms that do not depend on how it was typed."""

from collections.abc import Hashable, Iterator
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.values import from_wire, to_wire
from graphgen.model.contracts import Case
from graphgen.model.draws import Draws, Generator

_CONTAINERS = {"$array", "$tensor", "$tuple", "$set", "$dict", "$complex", "$bytes"}


def plain(value: Any) -> Any:
    """A value of graph.yaml as lists, dicts and scalars. A tag for what is not data, such as a generator, is kept."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    if _CONTAINERS.isdisjoint(value):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value.get("$tuple"), list):
        return plain(value["$tuple"])
    try:
        return _unpacked(from_wire(to_wire(value)))
    except Failure:
        return value


def _unpacked(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, dict):
        return {key: _unpacked(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(_unpacked, value), key=repr)
    return [_unpacked(item) for item in value] if isinstance(value, list | tuple) else value


def canonical(value: Any) -> Hashable:
    """Equal for values that differ only in key order, in 1 for 1.0, or past the ninth digit."""
    if isinstance(value, dict):
        return frozenset((key, canonical(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(canonical, value))
    if isinstance(value, float) or (type(value) is int and abs(value) < 10**9):
        return ("number", f"{value + 0.0:.9g}")
    return repr(value)


def arguments(case: Case) -> list[Any]:
    return [plain(value) for value in (case.args.values() if isinstance(case.args, dict) else case.args)]


def question(case: Case) -> Hashable:
    """What a case asks and answers, whether its arguments go by name or by position."""
    return frozenset(map(canonical, arguments(case))), canonical(plain(case.expect))


def scalars(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from scalars(item)
    else:
        yield value


def numbers(value: Any) -> list[float]:
    return [float(item) for item in scalars(value) if type(item) in (int, float) and abs(item) < 1e300]


def digits(value: float) -> int:
    """How many are significant, up to seven."""
    return len(f"{abs(value):e}".partition("e")[0].replace(".", "").rstrip("0"))


def varies(draws: Draws | None) -> bool:
    """Whether two draws can differ."""
    if isinstance(draws, Generator):
        return True
    choices = (draw.between or draw.integers or draw.one_of for draw in (draws or {}).values())
    return any(len(set(map(canonical, choice or ()))) > 1 for choice in choices)
