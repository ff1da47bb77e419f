"""Let one number change all of a run's random numbers, even where the code fixes its own seeds."""

import functools
import numbers
import random
import sys
from typing import Any

from .tree import is_authors

_STRIDE = 100_003
_state = {"shift": 0, "unseeded": 0}


def begin(seed: int) -> None:
    """With 0, code that sets its own seeds draws just what it drew for its authors."""
    _state.update(shift=seed * _STRIDE, unseeded=0)
    random.seed(0)
    for module, name in (("numpy.random", "seed"), ("torch", "manual_seed")):
        if module in sys.modules:
            getattr(sys.modules[module], name)(0)


def _shifted(owner: Any, name: str) -> None:
    original = getattr(owner, name)

    @functools.wraps(original)
    def call(seed: Any = None, *args: Any, **kwargs: Any) -> Any:
        return original(seed if seed is None and kwargs else _moved(seed), *args, **kwargs)

    setattr(owner, name, call)


def _moved(seed: Any) -> Any:
    if seed is None:
        _state["unseeded"] += 1
        seed = 7919 * _state["unseeded"]
    return (int(seed) + _state["shift"]) % 2**32 if isinstance(seed, numbers.Integral) and _state["shift"] else seed


def _shifted_class(owner: Any, name: str) -> None:
    """For a generator that the authors make themselves. To libraries, the stand-in is still that class."""
    original = getattr(owner, name)

    class StandIn(type):
        def __call__(cls, *args: Any, **kwargs: Any) -> Any:
            if cls is not stand_in:
                return super().__call__(*args, **kwargs)
            if is_authors(sys._getframe(1).f_globals) and len(args) <= 1 and kwargs.keys() <= {"seed"}:
                return original(_moved(args[0] if args else kwargs.get("seed")))
            return original(*args, **kwargs)

        def __instancecheck__(cls, value: Any) -> bool:
            return isinstance(value, original) if cls is stand_in else super().__instancecheck__(value)

    stand_in = StandIn(name, (original,), {"__module__": owner.__name__})
    setattr(owner, name, stand_in)


def _numpy(np: Any) -> None:
    for name in ("seed", "default_rng"):
        _shifted(np.random, name)
    for name in {"RandomState", "PCG64", "MT19937", "Philox", "SFC64", "SeedSequence"} & set(dir(np.random)):
        _shifted_class(np.random, name)
    np.random.seed(0)


def _torch(torch: Any) -> None:
    _shifted(torch, "manual_seed")
    torch.manual_seed(0)


def _tensorflow(tf: Any) -> None:
    first = tf.compat.v1
    for owner, name in ((tf.random, "set_seed"), (first, "set_random_seed"), (first.random, "set_random_seed")):
        _shifted(owner, name)


def _jax(jax: Any) -> None:
    for name in {"PRNGKey", "key"} & set(dir(jax.random)):
        _shifted(jax.random, name)


PATCHES = [("random", lambda module: _shifted(module, "seed")), ("numpy", _numpy), ("torch", _torch)]
PATCHES += [("tensorflow", _tensorflow), ("jax", _jax)]
