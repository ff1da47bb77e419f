"""See how a PyTorch network is built, what it is given and which loss is taken of it; and try it at a small size."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import json
import sys
from collections.abc import Callable
from typing import Any

from .arguments import as_namespace

_LOSSES = ("cross_entropy", "nll_loss", "mse_loss", "l1_loss", "smooth_l1_loss", "binary_cross_entropy_with_logits")
_MOST_NETWORKS = 4


class NetworkWatch:
    def __init__(self, kind: type) -> None:
        self._kind = kind
        self._seen: dict[int, dict[str, Any]] = {}
        self._kept: list[Any] = []
        self._last: tuple[dict[str, Any], Any] = ({}, None)
        functional = sys.modules["torch.nn.functional"]
        for name in _LOSSES:
            setattr(functional, name, self._noting(name, getattr(functional, name)))

    def see(self, method: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if not args or type(args[0]) is not self._kind or method.__name__ not in ("__init__", "forward"):
            return
        seen = self._seen.get(id(args[0]))
        self._last = (seen or {}, None)
        if (seen is None) != (method.__name__ == "__init__") or (seen and "inputs" in seen):
            return
        bound = inspect.signature(method).bind(*args, **kwargs)
        if seen is None and len(self._seen) < _MOST_NETWORKS:
            bound.apply_defaults()
            self._kept.append(args[0])
            self._seen[id(args[0])] = {"args": dict(list(bound.arguments.items())[1:])}
        elif seen is not None:
            seen["inputs"] = {name: _form(value) for name, value in list(bound.arguments.items())[1:]}

    def see_output(self, output: Any) -> None:
        self._last = (self._last[0], output)

    def passes(self) -> list[dict[str, Any]]:
        """Those whose arguments are data and whose inputs are tensors."""
        found = []
        for seen in self._seen.values():
            with contextlib.suppress(TypeError, ValueError):
                plain = json.dumps(seen, default=lambda value: _plain(value, as_namespace(value)), allow_nan=False)
                found += [json.loads(plain)] if seen.get("inputs") and all(seen["inputs"].values()) else []
        return found

    def _noting(self, name: str, loss: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(loss)
        def call(outputs: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
            seen, last = self._last
            if outputs is last and "loss" not in seen and kwargs.get("weight") is None:
                seen["loss"] = {"name": name, "reduction": kwargs.get("reduction", "mean"), "target": _form(target)}
            return loss(outputs, target, *args, **kwargs)

        return call


def _plain(value: Any, settings: dict[str, Any] | None) -> Any:
    if settings is not None:
        return {"$namespace": settings}
    if getattr(value, "shape", None) == ():
        return value.item()
    raise TypeError(type(value).__name__)


def _form(value: Any) -> dict[str, Any] | None:
    if not isinstance(value, sys.modules["torch"].Tensor) or not value.numel():
        return None
    numbers = (value.coalesce().values() if value.is_sparse else value).detach().float()
    ends = {"low": float(numbers.min()), "high": float(numbers.max())}
    return {"shape": list(value.shape), "whole": not value.is_floating_point(), **ends}


def trial(symbol: str, args: dict[str, Any], inputs: list[Any]) -> str:
    """What a solver must be told of the network, if it runs on these inputs."""
    torch = importlib.import_module("torch")
    network = importlib.import_module("_graphgen.peers").resolve(symbol)(**args).eval()
    outputs = network(
        *(torch.as_tensor(each, dtype=torch.float32 if each.dtype.kind == "f" else None) for each in inputs)
    )
    shapes = {name: list(each.shape) for name, each in network.named_parameters() if each.requires_grad}
    layers = [layer for layer in network.modules() if hasattr(layer, "weight") and hasattr(layer, "bias")]
    described = {
        "shapes": shapes,
        "biases": sorted({layer.bias is not None for layer in layers}),
        "layers": repr(network),
        "output": list(getattr(outputs, "shape", ())),
    }
    return json.dumps(described)
