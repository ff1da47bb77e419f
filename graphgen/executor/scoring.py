"""Turn what an experiment returned into numbers with the graph's scorer, in a sandbox that the submission is not in.

The scorer was written for the reference. So it is given only values of the reference's shapes, since a column
compared with a row broadcasts into nonsense, and in the reference's form, since lists, arrays and tensors are alike.
"""

from contextlib import ExitStack
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.inside.wire import encode
from graphgen.executor.values import from_wire, named_numbers


class ScoringFailure(Failure):
    """The scorer's last words may quote withheld labels, so they are never part of the reason."""

    def explained(self, subject: str) -> str:
        return f"{subject} {self.reason}"


def score(
    grading: Grading, scorer: str, returned: list[Any], settings: list[dict[str, Any]], outline: Any
) -> list[dict[str, float]]:
    """Raises Failure for what cannot be scored."""
    try:
        values = [_conformed(from_wire(each), outline, "") for each in returned]
    except RecursionError:
        raise ScoringFailure("returned a value that is too deep") from None
    with ExitStack() as stack:
        try:
            session = stack.enter_context(grading.checks.session(module_of(scorer), grading.seconds(), []))
            session.ask("signature", symbol=scorer)
        except Failure as failure:
            raise GraderError(failure.explained(f"loading the scorer {scorer}"), fix=failure.detail) from None
        try:
            calls = zip(values, settings, strict=True)
            return [named_numbers(session.ask("call", symbol=scorer, args=list(call), seed=0)) for call in calls]
        except Failure as failure:
            lacking = _lacking(values[0], outline) or "something that cannot be scored"
            reason = f"returned {lacking} (the scorer {failure.reason})"
            raise ScoringFailure(reason, failure.detail, timed_out=failure.timed_out) from None


def output(returned: Any, name: str) -> Any:
    """The wire data under a name, in which a dot steps into a dict. A bare sequence goes under any name."""
    if not _is_mapping(returned):
        return returned
    head, _, rest = name.partition(".")
    if name in returned or not (rest and _is_mapping(returned.get(head))):
        return returned.get(name)
    return output(returned[head], rest)


def outline_of(returned: list[Any]) -> Any:
    """The keys, forms and shapes that all these repeats have in common. A length that differs among them is None."""
    first = returned[0]
    if all(map(_is_mapping, returned)):
        keys = [key for key in first if all(key in each for each in returned)]
        return {"keys": {key: outline_of([each[key] for each in returned]) for key in keys}}
    shapes = [_shape(from_wire(each)) for each in returned]
    if not all(shapes) or len(set(map(len, shapes))) > 1:
        return None
    form = next((tag for tag in ("$array", "$tensor") if isinstance(first, dict) and tag in first), "list")
    return {"form": form, "shape": [sizes[0] if len(set(sizes)) == 1 else None for sizes in zip(*shapes, strict=True)]}


def _is_mapping(data: Any) -> bool:
    return isinstance(data, dict) and not any(key.startswith("$") for key in data)


def _shape(value: Any) -> tuple[int, ...]:
    """As far in as the value is rectangular."""
    if hasattr(value, "shape"):
        return tuple(value.shape)
    if not isinstance(value, list | tuple):
        return ()
    inner = set(map(_shape, value))
    return (len(value), *(inner.pop() if len(inner) == 1 else ()))


def _conformed(value: Any, outline: Any, name: str) -> Any:
    """Wire data in the outline's form."""
    if outline is None:
        return encode(value)
    if "keys" in outline:
        if not isinstance(value, dict):
            raise ScoringFailure(f"returned no dict{name and ' as ' + name}; it must hold {', '.join(outline['keys'])}")
        parts = ((key, outline["keys"].get(key), f"{name}.{key}".lstrip(".")) for key in value if isinstance(key, str))
        return {key: _conformed(value[key], part, path) for key, part, path in parts if not key.startswith("$")}
    got, wanted = _shape(value), outline["shape"]
    if len(got) != len(wanted) or any(size not in (None, own) for own, size in zip(got, wanted, strict=True)):
        spelt = str(tuple(wanted)).replace("None", "any")
        raise ScoringFailure(f"returned {name or 'a value'} of the shape {got}, and it must have the shape {spelt}")
    return encode(_as_lists(value)) if outline["form"] == "list" else _as_array(value, outline["form"], name)


def _as_lists(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(map(_as_lists, value)) if isinstance(value, list | tuple) else value


def _as_array(value: Any, tag: str, name: str) -> Any:
    import numpy

    try:
        packed = encode(numpy.asarray(value))
    except ValueError:
        packed = None
    if not isinstance(packed, dict):
        raise ScoringFailure(f"returned {name or 'a value'} with something other than numbers in it")
    return {tag if key == "$array" else key: part for key, part in packed.items()}


def _lacking(value: Any, outline: Any) -> str | None:
    missing = [key for key in (outline or {}).get("keys", ()) if key not in value]
    return f"nothing named {missing[0]}" if missing else None
