"""Let one number change all of a run's random numbers, even where the code fixes its own seeds."""

import functools
import numbers
import random
import sys
from typing import Any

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
        if seed is None and not kwargs:
            _state["unseeded"] += 1
            seed = 7919 * _state["unseeded"]
        if isinstance(seed, numbers.Integral) and _state["shift"]:
            seed = (int(seed) + _state["shift"]) % 2**32
        return original(seed, *args, **kwargs)

    setattr(owner, name, call)


def _numpy(np: Any) -> None:
    for name in ("seed", "default_rng"):
        _shifted(np.random, name)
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
