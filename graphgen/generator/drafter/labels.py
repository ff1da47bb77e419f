"""How well the name of a returned number agrees with the labels of a cell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import isfinite
from typing import Any

from graphgen.executor.values import from_wire, named_numbers
from graphgen.reading.ids import slug

_FILLER = {"the", "of", "and", "with", "for", "per", "in", "to", "at", "on"}
_SYNONYMS = {"avg": "mean", "average": "mean", "sd": "std", "stdev": "std", "proposed": "ours", "our": "ours"}


@dataclass(frozen=True)
class Returned:
    """One number that an experiment returns."""

    experiment: str
    name: str
    value: float
    words: frozenset[str]
    """From its keys, and from the texts beside it in its record."""
    hints: frozenset[str]
    """What may be a label or a coincidence: the experiment's name, and the numbers beside it."""
    marks: frozenset[str]
    """Its words and list positions. Numbers of one row or one column share some."""


@cache
def words(text: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", re.sub(r"(?i)this (?:paper|work)", "ours", text))
    found = re.findall(r"\d+(?:\.\d+)?|[^\W\d]+", " ".join(map(slug, spaced.split())))
    kept = (f"{float(word):g}" if word[0].isdigit() else _SYNONYMS.get(word, word) for word in found)
    return tuple(word for word in kept if word not in _FILLER)


def returned_numbers(experiment: str, data: Any) -> list[Returned]:
    values = named_numbers(data)
    own = frozenset(word for word in words(experiment) if not word[0].isdigit())
    return [
        Returned(experiment, name, values[name], found, hints | own, found | places)
        for name, found, hints, places in _walk(from_wire(data), "", frozenset(), frozenset(), frozenset())
        if isfinite(values.get(name, float("nan")))
    ]


_Words = frozenset[str]


def _walk(
    value: Any, name: str, found: _Words, hints: _Words, places: _Words
) -> Iterator[tuple[str, _Words, _Words, _Words]]:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict | list | tuple):
        items = list(value.values() if isinstance(value, dict) else value)
        beside = items if len(items) <= 20 else []
        found |= _texts(beside)
        hints |= _texts(_first_numbers(beside) if isinstance(value, dict) else [])
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            inner = f"{name}.{key}" if name else str(key)
            if not isinstance(value, dict):
                yield from _walk(item, inner, found, hints, places | {f"#{len(places)}={key}"})
            elif _is_column(item, items):
                for row, cell in enumerate(item):
                    record = [column[row] for column in items]
                    near = found | set(words(str(key))) | _texts(record), hints | _texts(_first_numbers(record))
                    yield from _walk(cell, f"{inner}.{row}", *near, places | {f"#{len(places)}={row}"})
            else:
                yield from _walk(item, inner, found | set(words(str(key))), hints, places)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name or "value", found, hints, places


def _is_column(item: Any, items: list[Any]) -> bool:
    """A data frame, or a dict of lists of one length."""
    return len(items) <= 50 and all(_length(each) == _length(item) > 0 for each in items)


def _length(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0 else 0


def _first_numbers(record: list[Any]) -> list[str]:
    plain = (item.item() if getattr(item, "shape", None) == () else item for item in record[:2])
    return [str(item) for item in plain if type(item) in (int, float)]


def _texts(items: list[Any]) -> _Words:
    return frozenset(word for item in items if isinstance(item, str) for word in words(item))


@cache
def agreement(own: _Words, labels: tuple[str, ...]) -> tuple[float, _Words]:
    """The share of the labels' words that are among `own`, and which of `own` those are."""
    shares, used = [], set[str]()
    for label in filter(words, labels):
        wanted = words(label)
        whole = own & {"".join(wanted), _initials(wanted)} if len(wanted) > 1 else set()
        hits = [{word for word in own if _alike(word, each)} for each in wanted]
        shares.append(1.0 if whole else sum(map(bool, hits)) / len(wanted))
        used = used.union(whole, *hits)
    return (sum(shares) / len(shares) if shares else 0.0), frozenset(used)


def _initials(wanted: tuple[str, ...]) -> str:
    return "".join(word[0] for word in wanted) if all(word.isalpha() for word in wanted) else ""


def _alike(one: str, other: str) -> bool:
    """Equal, or one is a usual shortening of the other: `acc`, `iters`."""
    if one == other or not (one.isalpha() and other.isalpha()):
        return one == other
    short, long = sorted((one.removesuffix("s"), other.removesuffix("s")), key=len)
    return len(short) >= 3 and long.startswith(short[:6])
