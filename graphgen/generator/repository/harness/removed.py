"""Names that libraries had when the code was written, and have since removed or moved."""

import functools
import importlib
import sys
from collections.abc import Sequence
from typing import Any


def _restore(owner: Any, names: dict[str, Any]) -> None:
    for name, value in names.items():
        if name not in vars(owner) and value is not None:
            setattr(owner, name, value)


def _with_default(owner: Any, name: str, **defaults: Any) -> None:
    original = getattr(owner, name)
    setattr(owner, name, functools.wraps(original)(lambda *args, **kwargs: original(*args, **defaults | kwargs)))


def _numpy(np: Any) -> None:
    _restore(np, {"float": float, "int": int, "bool": bool, "object": object, "complex": complex, "str": str})
    _restore(np, {"Inf": np.inf, "Infinity": np.inf, "infty": np.inf, "NINF": -np.inf, "NaN": np.nan, "NAN": np.nan})
    _restore(np, {"float_": np.float64, "product": np.prod, "alltrue": np.all, "round_": np.round, "mat": np.asmatrix})
    _restore(np, {"trapz": vars(np).get("trapezoid"), "in1d": np.isin, "row_stack": np.vstack})
    _restore(np, {"math": importlib.import_module("math"), "asscalar": lambda array: array.item()})
    _restore(np, {"asfarray": lambda array: np.asarray(array, float)})


def _integrate(module: Any) -> None:
    new = {"trapz": "trapezoid", "cumtrapz": "cumulative_trapezoid", "simps": "simpson"}
    _restore(module, {old: getattr(module, name, None) for old, name in new.items()})


def _pandas(pd: Any) -> None:
    def append(frame: Any, other: Any, ignore_index: bool = False, **_: Any) -> Any:
        rows = other if isinstance(other, pd.DataFrame) else pd.DataFrame(other if type(other) is list else [other])
        return pd.concat([frame, rows], ignore_index=ignore_index)

    for kind in (pd.DataFrame, pd.Series):
        _restore(kind, {"iteritems": kind.items, "as_matrix": kind.to_numpy})
    if not hasattr(pd.DataFrame, "append"):
        pd.DataFrame.append = append
    pd.set_option = functools.partial(_set_option, pd.set_option)
    # Not a removal: a table that is cut to fit a terminal has lost its numbers.
    pd.set_option("display.width", 10_000, "display.max_columns", 100, "display.max_rows", 200)


def _set_option(original: Any, name: Any, *args: Any, **kwargs: Any) -> None:
    """These short names once fitted one option each."""
    original(f"display.{name}" if name in ("precision", "max_rows", "max_columns") else name, *args, **kwargs)


def _collections(module: Any) -> None:
    abc = importlib.import_module("collections.abc")
    _restore(module, {name: getattr(abc, name) for name in abc.__all__})


def _yaml(yaml: Any) -> None:
    original = yaml.load
    yaml.load = lambda stream, Loader=yaml.FullLoader: original(stream, Loader)


def _tensorflow(tf: Any) -> None:
    """Its warnings of what it will remove run to several lines, which would be read as a log's headings and numbers."""
    tf.get_logger().addFilter(lambda record: record.levelname != "WARNING")


def moved_up(name: str, wanted: Sequence[str]) -> Any:
    """The nearest package above a module that is gone, if it offers all that was imported from that."""
    while "." in name:
        name = name.rpartition(".")[0]
        if (package := sys.modules.get(name)) and all(hasattr(package, each) for each in wanted):
            return package
    return None


@functools.cache
def first_tensorflow(tensorflow: Any) -> Any:
    """Version 1's interface, which version 2 still carries."""
    tensorflow.compat.v1.disable_v2_behavior()
    return tensorflow.compat.v1


PATCHES = [
    ("numpy", _numpy),
    ("scipy.integrate", _integrate),
    ("pandas", _pandas),
    ("collections", _collections),
    ("fractions", lambda module: _restore(module, {"gcd": importlib.import_module("math").gcd})),
    ("time", lambda module: _restore(module, {"clock": module.process_time})),
    ("yaml", _yaml),
    ("tensorflow", _tensorflow),
    ("torch", lambda torch: _with_default(torch, "load", weights_only=False)),
]
