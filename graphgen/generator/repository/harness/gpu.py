"""Run PyTorch code that asks for CUDA on the CPU, where there is no GPU."""

import functools
from collections.abc import Callable
from typing import Any

from .tree import settings

_MAKERS = """tensor as_tensor zeros ones empty full eye arange linspace logspace rand randn randint randperm normal
zeros_like ones_like empty_like full_like rand_like randn_like randint_like sparse_coo_tensor set_default_device"""
_TYPES = ("FloatTensor", "DoubleTensor", "HalfTensor", "LongTensor", "IntTensor", "ByteTensor", "BoolTensor")
_IDLE = ("set_device", "synchronize", "empty_cache", "reset_peak_memory_stats", "reset_max_memory_allocated")
_COUNTS = ("current_device", "memory_allocated", "max_memory_allocated", "memory_reserved")


def _on_cpu(function: Callable[..., Any], device: type, *, numbered: bool = False) -> Callable[..., Any]:
    """With `numbered`, a bare whole number among the positional arguments names a GPU too."""

    def moved(value: Any, named: bool) -> Any:
        cuda = isinstance(value, (str, device)) and str(value).startswith("cuda")
        return "cpu" if cuda or (named and type(value) is int) else value

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        places = {key: moved(kwargs[key], True) for key in ("device", "map_location") if key in kwargs}
        return function(*(moved(value, numbered) for value in args), **kwargs | places)

    return call


def _torch(torch: Any) -> None:
    if not settings()["cuda"] or torch.cuda.is_available():
        return
    for name in _MAKERS.split():
        setattr(torch, name, _on_cpu(getattr(torch, name), torch.device))
    for owner in (torch.Tensor, torch.nn.Module):
        owner.to = _on_cpu(owner.to, torch.device, numbered=True)
        owner.cuda = lambda self, *args, **kwargs: self
    torch.Tensor.pin_memory = lambda self, *args, **kwargs: self
    load = torch.load
    torch.load = lambda file, map_location=None, **kwargs: load(file, "cpu", **kwargs)
    torch.set_default_tensor_type = lambda kind: torch.set_default_dtype(
        torch.float64 if "Double" in str(kind) else torch.float32
    )
    torch.compile = lambda model=None, **kwargs: model or (lambda function: function)
    for name in _TYPES:
        setattr(torch.cuda, name, getattr(torch, name))
    for name in (*_IDLE, *_COUNTS):
        setattr(torch.cuda, name, lambda *args, **kwargs: 0)
    torch.cuda.get_device_name = lambda *args: "CPU"


PATCHES = [("torch", _torch)]
