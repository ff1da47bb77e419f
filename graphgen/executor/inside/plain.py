"""Values that another process can rebuild so exactly that code cannot tell them from the first ones."""

from __future__ import annotations

import io
import pickle
import sys
from collections.abc import Sequence
from typing import Any

_ATOMS = frozenset({type(None), bool, int, float, complex, str, bytes})
# These hash alike in every box.
_MEMBERS = frozenset({int, str})


def is_fixed(value: Any) -> bool:
    """Plain, and beyond change, so that it does not matter who else holds it."""
    if type(value) in _ATOMS:
        return True
    if type(value) is tuple:
        return all(map(is_fixed, value))
    numpy: Any = sys.modules.get("numpy")
    return type(value).__module__ == "numpy" and isinstance(value, (numpy.number, numpy.bool_))


def is_plain(value: Any, *, views: bool = False) -> bool:
    """A copy of a view no longer shares its memory. Raises RecursionError if the value holds itself."""
    if type(value) in (list, tuple):
        return all(is_plain(each, views=views) for each in value)
    if type(value) is dict:
        return all(map(is_fixed, value)) and all(is_plain(each, views=views) for each in value.values())
    if type(value) is set:
        return _MEMBERS.issuperset(map(type, value))
    if type(value) is getattr(sys.modules.get("numpy"), "ndarray", None):
        whole = value.flags.c_contiguous and value.flags.writeable and (views or value.base is None)
        return bool(whole and value.dtype.kind in "biufc")
    return is_fixed(value)


def spelling(value: Any) -> bytes:
    """The same for equal values in equal order, whichever of their parts are shared."""
    pickler = pickle.Pickler(stream := io.BytesIO(), 4)
    pickler.fast = True
    if numpy := sys.modules.get("numpy"):
        # Its own way spells out the type in full for every number.
        pickler.dispatch_table = {numpy.float64: lambda number: (numpy.float64, (float(number),))}
    pickler.dump(value)
    return stream.getvalue()


def pack(value: Any, sources: Sequence[Sequence[Any]]) -> bytes:
    """A set's order decides a sum over it, and depends on how it was filled. `sources` are what sets were made from.

    Raises ValueError if a set cannot be given its order again.
    """

    class Packer(pickle.Pickler):
        def persistent_id(self, part: Any) -> Any:
            if type(part) is not set:
                return None
            for source in (list(part), *sources):
                if _MEMBERS.issuperset(map(type, source)) and _layout(set(source)) == _layout(part):
                    return id(part), list(source)
            raise ValueError("the order of a set cannot be kept")

    Packer(stream := io.BytesIO(), 4).dump(value)
    return stream.getvalue()


def unpack(packed: bytes) -> Any:
    sets: dict[int, set[Any]] = {}

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, named: Any) -> Any:
            return sets.setdefault(named[0], set(named[1]))

    return Unpacker(io.BytesIO(packed)).load()


def _layout(members: set[Any]) -> tuple[list[Any], int]:
    return list(members), sys.getsizeof(members)
