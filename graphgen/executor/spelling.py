"""Values, tolerances and users' text, spelt out in Markdown for a solver."""

import re
from collections.abc import Mapping
from typing import Any

from graphgen.model.draws import Draw, Draws
from graphgen.model.experiments import Point
from graphgen.model.tolerance import Band, Tolerance


def within(tolerance: Tolerance | None) -> str:
    if isinstance(tolerance, dict):
        return "; ".join(f"{within(band)} for {code(name)}" for name, band in tolerance.items())
    if tolerance == "printed":
        return "within half the last printed digit"
    band = tolerance or Band()
    assert isinstance(band, Band)
    return (
        f"within {band.abs:g} or a relative {band.rel:g}, whichever is larger" if band.rel else f"within {band.abs:g}"
    )


def drawn(draws: Draws) -> str:
    assert isinstance(draws, dict)
    return ", ".join(code(name) + _form(draw) for name, draw in draws.items())


def _form(draw: Draw) -> str:
    form = {"list": "list", "array": "NumPy array", "tensor": "tensor"}[draw.form]
    return f" (a {len(draw.shape)}-dimensional {form})" if draw.shape else ""


def shape_of(value: Any) -> str:
    """What a hidden answer looks like, with none of its content."""
    if isinstance(value, dict) and any(str(key).startswith("$") for key in value):
        return "a dict" if "$dict" in value else "a set" if "$set" in value else "a sequence"
    if isinstance(value, dict):
        return "a dict"
    names = {bool: "true or false", str: "text", list: "a sequence", type(None): "None"}
    return names.get(type(value), "a number")


def literal(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if not isinstance(value, dict):
        return repr(value)
    if "$namespace" in value:
        return f"Namespace({arguments_of(value['$namespace'])})"
    for tag, maker in (
        ("$array", "np.array"),
        ("$tensor", "torch.tensor"),
        ("$tuple", "tuple"),
        ("$set", "set"),
        ("$dict", "dict"),
        ("$random", "random.Random"),
        ("$rng", "np.random.default_rng"),
        ("$randomstate", "np.random.RandomState"),
    ):
        if tag in value:
            packed = isinstance(value[tag], str)
            return (
                f"<{maker} of shape {value.get('shape')}; see graph.yaml>"
                if packed
                else f"{maker}({literal(value[tag])})"
            )
    return "{" + ", ".join(f"{key!r}: {literal(item)}" for key, item in value.items()) + "}"


def arguments_of(arguments: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={literal(value)}" for name, value in arguments.items())


def point_of(point: Point) -> str:
    return arguments_of({key: value for key, value in point.items() if not key.startswith("_")})


def one_line(text: str) -> str:
    return " ".join(text.split()).replace("<", "\\<")


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: str) -> str:
    fence, pad = _fence(text, 1), " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}"


def block(text: str) -> str:
    return f"{_fence(text, 3)}\n{text}\n{_fence(text, 3)}"
