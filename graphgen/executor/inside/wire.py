"""Values as tagged JSON data, which is how they cross into and out of a box."""

from __future__ import annotations

import base64
import importlib
import numbers
import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

_PLAIN = (type(None), bool, int, float, str)
_MOST_ITEMS = 2**23


def encode(value: Any, keep: Callable[[Any], int] | None = None) -> Any:
    """`keep` turns an object that is not data into a handle. Without it, such an object is a TypeError."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, list):
        return [encode(item, keep) for item in value]
    if isinstance(value, tuple):
        return {"$tuple": [encode(item, keep) for item in value]}
    if isinstance(value, Mapping):
        if all(type(key) is str and not key.startswith("$") for key in value):
            return {key: encode(item, keep) for key, item in value.items()}
        return {"$dict": [[encode(key, keep), encode(item, keep)] for key, item in value.items()]}
    if isinstance(value, (set, frozenset)):
        return {"$set": sorted((encode(item, keep) for item in value), key=repr)}
    for convert in (_encode_array, _encode_scalar):
        data = convert(value, keep)
        if data is not NotImplemented:
            return data
    return {"$handle": keep(value)} if keep else encode(_contents(value))


def _encode_array(value: Any, keep: Callable[[Any], int] | None) -> Any:
    numpy, torch = sys.modules.get("numpy"), sys.modules.get("torch")
    if torch and isinstance(value, torch.Tensor):
        tensor = value.detach().cpu().resolve_conj()
        return _packed("$tensor", (tensor.float() if tensor.dtype == torch.bfloat16 else tensor).numpy())
    if not numpy or isinstance(value, type):
        return NotImplemented
    if isinstance(value, numpy.generic):
        item = value.item()
        return float(item) if isinstance(item, numpy.floating) else encode(item, keep)
    if hasattr(type(value), "columns") and hasattr(type(value), "to_dict"):
        return encode({name: value[name] for name in value.columns}, keep)
    if hasattr(type(value), "toarray"):
        value = value.toarray()
    if not hasattr(type(value), "__array__"):
        return NotImplemented
    array = numpy.asarray(value)
    return _packed("$array", array) if array.dtype.kind in "biufc" else encode(array.tolist(), keep)


def _packed(tag: str, array: Any) -> dict[str, Any]:
    return {tag: base64.b64encode(array.tobytes()).decode(), "dtype": array.dtype.str, "shape": list(array.shape)}


def _encode_scalar(value: Any, keep: object) -> Any:
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, (bytes, bytearray)):
        return {"$bytes": base64.b64encode(value).decode()}
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, complex):
        return {"$complex": [value.real, value.imag]}
    return float(value) if isinstance(value, numbers.Number) else NotImplemented  # type: ignore[arg-type]


def _contents(value: Any) -> Any:
    if hasattr(type(value), "__dataclass_fields__"):
        return {name: getattr(value, name) for name in value.__dataclass_fields__}
    if isinstance(value, (Sequence, Iterator)) or type(value).__name__ in ("dict_keys", "dict_values"):
        items = list(islice(value, _MOST_ITEMS + 1))
        if len(items) <= _MOST_ITEMS:
            return items
    raise TypeError(f"a {type(value).__name__} is not data: return numbers, text, containers, arrays or tensors")


def decode(data: Any, fetch: Callable[[int], Any] | None = None, *, tensors: bool = True) -> Any:
    """`fetch` turns a handle into an object. With `tensors` off, a tensor comes back as an array."""

    def read(item: Any) -> Any:
        if type(item) is list:
            return [read(part) for part in item]
        if type(item) is not dict:
            return item
        tag = next((key for key in item if isinstance(key, str) and key.startswith("$")), None)
        if tag is None:
            return {key: read(part) for key, part in item.items()}
        if tag in ("$array", "$tensor"):
            return _decode_array(item, tag, tensors)
        if tag == "$handle" and fetch:
            return fetch(item[tag])
        if tag not in _TAGS:
            raise ValueError(f"unknown tag {tag!r:.40}")
        return _TAGS[tag](read(item[tag]))

    return read(data)


class _Namespace(dict[str, Any]):
    """Settings that can be read as attributes or by key, as those of argparse, Hydra and their like can."""

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        self.__dict__ = self


def _key(value: Any) -> Any:
    return (
        frozenset(value)
        if isinstance(value, set)
        else tuple(map(_key, value))
        if type(value) in (list, tuple)
        else value
    )


_TAGS: dict[str, Callable[[Any], Any]] = {
    "$tuple": tuple,
    "$set": lambda items: set(map(_key, items)),
    "$dict": lambda pairs: {_key(key): item for key, item in pairs},
    "$bytes": base64.b64decode,
    "$complex": lambda parts: complex(*parts),
    "$namespace": _Namespace,
    # Seeded generators, for arguments.
    "$random": lambda seed: random.Random(int(seed)),
    "$rng": lambda seed: importlib.import_module("numpy.random").default_rng(int(seed)),
    "$randomstate": lambda seed: importlib.import_module("numpy.random").RandomState(int(seed)),
}


def _decode_array(item: dict[str, Any], tag: str, tensors: bool) -> Any:
    import numpy

    dtype = numpy.dtype(str(item["dtype"])) if "dtype" in item else None
    if isinstance(item[tag], str):
        if dtype is None or dtype.kind not in "biufc":
            raise ValueError("an array holds numbers")
        array = numpy.frombuffer(base64.b64decode(item[tag]), dtype).reshape(item["shape"]).copy()
    else:
        array = numpy.array(item[tag])
        if array.dtype.kind not in "biufc" or (dtype is not None and dtype.kind not in "biufc"):
            raise ValueError("an array holds numbers")
        array = array if dtype is None else array.astype(dtype)
    if tag == "$array" or not tensors:
        return array
    import torch

    return torch.from_numpy(array)
