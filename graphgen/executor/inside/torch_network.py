"""Build a PyTorch network, load drawn weights into it, and report what it computes.

Another framework needs a module with the same two functions. A parameter is reported in a layout that does not depend
on how it is stored: without its axes of length 1, and a matrix with its shorter side first.
"""

from __future__ import annotations

import importlib
import math
from collections.abc import Mapping
from typing import Any

import numpy

from .peers import resolve

torch: Any = importlib.import_module("torch")

# A gradient leaves as this many drawn projections, so that a large network costs no more to report than a small one.
_PROJECTIONS = 8


def shapes(call: str, args: dict[str, Any]) -> list[list[int]] | None:
    """The shapes of the trainable parameters, or None if they are settled only by the first input."""
    network = _build(call, args, torch.float32)
    return None if _is_lazy(network) else [list(each.shape) for each in _trainable(network)]


def evaluate(**request: Any) -> dict[str, Any]:
    try:
        return _evaluate(torch.float64, **request)
    except RuntimeError:
        # Code that names float32 cannot be run in any other precision.
        return _evaluate(torch.float32, **request)


def _evaluate(
    dtype: Any,
    call: str,
    args: dict[str, Any],
    inputs: list[Any],
    loss: str | None,
    targets: dict[str, Any],
    seed: int,
    slots: list[tuple[int, bool]] | None,
) -> dict[str, Any]:
    """`slots` gives each parameter the number of its weights, and whether it is stored transposed."""
    network = _build(call, args, dtype)

    def forward() -> Any:
        return network(*(_tensor(each, dtype) for each in inputs))

    if _is_lazy(network):
        forward()
    parameters = _trainable(network)
    slots = slots or [(0, False)] * len(parameters)
    with torch.no_grad():
        for parameter, (slot, transposed) in zip(parameters, slots):  # noqa: B905
            view = _view(parameter, transposed)
            view.copy_(torch.as_tensor(_weights(tuple(view.shape), seed, slot)))
    first, returned = _arrays(forward()), forward()
    outputs = _arrays(returned)
    if loss:
        objective = resolve(loss)(network, returned, **{name: _tensor(each, dtype) for name, each in targets.items()})
        if not torch.is_tensor(objective) or objective.numel() != 1:
            raise TypeError(f"{loss} must return a tensor of one number")
    else:
        objective = sum(_weighted(each, seed, name) for name, each in _named(returned).items())
    gradients = [None] * len(parameters)
    if parameters and getattr(objective, "requires_grad", False):
        gradients = torch.autograd.grad(objective.sum(), parameters, allow_unused=True)
    return {
        "shapes": [list(each.shape) for each in parameters],
        "outputs": outputs,
        "steady": all(numpy.allclose(first[name], outputs[name], equal_nan=True) for name in outputs),
        "loss": objective.item() if loss else None,
        "gradients": [
            _projected(torch.zeros_like(parameter) if gradient is None else gradient.to_dense(), transposed, seed)
            for parameter, gradient, (_, transposed) in zip(parameters, gradients, slots)  # noqa: B905
        ],
    }


def _build(call: str, args: dict[str, Any], dtype: Any) -> Any:
    torch.set_default_dtype(dtype)
    given = {name: _tensor(each, dtype) if torch.is_tensor(each) else each for name, each in args.items()}
    network = resolve(call)(**given)
    if not isinstance(network, torch.nn.Module):
        raise TypeError(f"{call} must give a torch.nn.Module, not a {type(network).__name__}")
    network.to(dtype)
    network.eval()
    return network


def _is_lazy(network: Any) -> bool:
    return any(map(torch.nn.parameter.is_lazy, network.parameters()))


def _trainable(network: Any) -> list[Any]:
    return [each for each in network.parameters() if each.requires_grad]


def _tensor(value: Any, dtype: Any) -> Any:
    if isinstance(value, list):
        try:
            array = numpy.array(value)
        except ValueError:
            return [_tensor(each, dtype) for each in value]
        value = array if array.dtype.kind in "biuf" else value
    if not isinstance(value, numpy.ndarray) and not torch.is_tensor(value):
        return value
    tensor = torch.as_tensor(value).clone()
    return tensor.to(dtype) if tensor.is_floating_point() else tensor


def _view(tensor: Any, transposed: bool) -> Any:
    view = tensor.squeeze()
    return view.T if view.ndim == 2 and (transposed or view.shape[0] > view.shape[1]) else view


def _weights(shape: tuple[int, ...], seed: int, slot: int) -> Any:
    """Of a size that keeps a signal alive through many layers. In slot 0, a square matrix is its own transpose."""
    chance = numpy.random.default_rng([seed, slot, *shape])
    if not shape:
        return chance.uniform(0.3, 0.9)
    if len(shape) == 1:
        return chance.normal(0.2, 0.5, shape)
    fan = sum(shape) / 2 if len(shape) == 2 else math.prod(shape[1:])
    weights = chance.normal(0, math.sqrt(1.5 / max(fan, 1)), shape)
    return (weights + weights.T) / 2 if not slot and len(shape) == 2 and shape[0] == shape[1] else weights


def _named(value: Any, name: str = "output") -> dict[str, Any]:
    if not isinstance(value, (Mapping, list, tuple)):
        return {} if value is None else {name: torch.as_tensor(value)}
    items = value.items() if isinstance(value, Mapping) else enumerate(value)
    return {path: each for key, item in items for path, each in _named(item, f"{name}[{key!r}]").items()}


def _arrays(returned: Any) -> dict[str, Any]:
    return {name: each.detach().to_dense().clone().numpy() for name, each in _named(returned).items()}


def _weighted(output: Any, seed: int, name: str) -> Any:
    weights = numpy.random.default_rng([seed, *name.encode()]).normal(size=tuple(output.shape))
    return (output * torch.as_tensor(weights)).sum().real


def _projected(gradient: Any, transposed: bool, seed: int) -> Any:
    """Two rows: the projections of the gradient, and those of its transpose if it is a square matrix."""
    view = _view(gradient, transposed).double().numpy()
    matrix = view.reshape(len(view) if view.ndim else 1, math.prod(view.shape[1:]))
    chance = numpy.random.default_rng([seed, *matrix.shape])
    left, right = (chance.normal(size=(_PROJECTIONS, size)) for size in matrix.shape)
    other = matrix.T if view.ndim == 2 and len(matrix) == len(matrix.T) else matrix
    return numpy.array([((left @ each) * right).sum(axis=1) for each in (matrix, other)])
