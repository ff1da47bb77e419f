"""Stand-ins for packages that the code imports and a run may never use, and for experiment trackers."""

import os
import re
import sys
from collections.abc import Mapping
from typing import Any

from .network import DownloadAttempted
from .tree import is_authors

_DATA_SETS = {
    "MNIST": "https://ossci-datasets.s3.amazonaws.com/mnist/train-images-idx3-ubyte.gz",
    "FashionMNIST": "http://fashion-mnist.s3-website.eu-central-1.amazonaws.com/train-images-idx3-ubyte.gz",
    "CIFAR10": "https://www.cs.toronto.edu/~kriz/cifar-10-python.tar.gz",
    "CIFAR100": "https://www.cs.toronto.edu/~kriz/cifar-100-python.tar.gz",
    "SVHN": "http://ufldl.stanford.edu/housenumbers/train_32x32.mat",
}
"""The first file that torchvision fetches for each."""
_FETCHING = re.compile(r"(?:torchtext|torch_geometric|ogb\.\w+)\.(?:datasets\.(?!Fake)[A-Z]\w+|\w+PropPredDataset)")
"""The data sets that are fetched unless their folder has them."""
_HUB_CLIENTS = ("transformers", "pytorch_transformers", "sentence_transformers", "datasets", "diffusers", "minicons")
_HUB_CALLS = {"from_pretrained": "hub-model", "SentenceTransformer": "hub-model", "load_dataset": "hub-dataset"}
_HUB_CALLS |= dict.fromkeys(("CrossEncoder", "IncrementalLMScorer", "MaskedLMScorer", "Seq2SeqScorer"), "hub-model")

logged: dict[str, float] = {}
"""The last value of each number that was sent to a tracker."""


class PackageNeeded(BaseException):
    """The run really uses the package. It is no Exception, so that the code does not swallow it."""


class _NotInstalled(type):
    """A class, so that it can be a base class, a decorator or an annotation while a module loads."""

    path: str

    def __getattr__(cls, name: str) -> Any:
        if name == "__all__":
            return ()
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        return absent(f"{cls.path}.{name}")

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        package, name = cls.path.partition(".")[0], cls.path.rpartition(".")[2]
        # Installing gigabytes would only show that the data is not here either.
        if package == "torchvision" and name in _DATA_SETS and kwargs.get("download") and not _is_here(args, kwargs):
            raise DownloadAttempted(_DATA_SETS[name])
        if _FETCHING.fullmatch(cls.path) and not _is_here(args, kwargs) and not _loading():
            raise DownloadAttempted(f"library-dataset:{cls.path}")
        named = args and not os.path.exists(str(args[0])) and args[0] not in ("csv", "json", "text", "parquet")
        if package in _HUB_CLIENTS and name in _HUB_CALLS and named and not _loading():
            raise DownloadAttempted(f"{_HUB_CALLS[name]}:{args[0]}")
        if not _loading() and not (cls.path.startswith("torchvision.transforms.") and name[:1].isupper()):
            raise PackageNeeded(package)
        return absent(package)

    def __getitem__(cls, key: Any) -> Any:
        return cls()

    def __bool__(cls) -> bool:
        return bool(cls()) if not _loading() else False


def absent(path: str) -> Any:
    return _NotInstalled(path, (), {"path": path})


def _is_here(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    return any(names for _, _, names in os.walk(str(kwargs.get("root", args[0] if args else ""))))


def _loading() -> bool:
    """Whether the caller is the body of a module that is being imported, or of one of its classes."""
    frame: Any = sys._getframe(1)
    while frame and not (is_authors(frame.f_globals) and frame.f_code.co_name == "<module>"):
        frame = frame.f_back
    return bool(frame and getattr(frame.f_globals.get("__spec__"), "_initializing", False))


class _Settings(dict[str, Any]):
    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def update(self, other: Any = (), /, **_: Any) -> None:
        super().update(other if isinstance(other, Mapping) else getattr(other, "__dict__", {}))


class Tracker:
    """Takes any call, as wandb or mlflow would, and keeps the numbers that are logged."""

    config = _Settings()
    __all__ = ()

    def __init__(self, name: str = "") -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Tracker(name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._name == "init":
            self.config.update(kwargs.get("config") or {})
        elif self._name == "display":
            shown = (f"\n{each.to_string()}" if hasattr(each, "to_string") else each for each in args)
            print(*(each for each in shown if each is not None))
        elif self._name.startswith("log") and "param" not in self._name and args:
            pairs = args[0].items() if isinstance(args[0], Mapping) else [args[:2]] if len(args) > 1 else []
            for name, value in pairs:
                self[name] = value
        return Tracker()

    def __setitem__(self, name: Any, value: Any) -> None:
        if hasattr(value, "__float__") and not getattr(value, "shape", ()):
            logged[str(name)] = float(value)

    def __getitem__(self, name: Any) -> Any:
        return Tracker()

    def __iter__(self) -> Any:
        return iter(())

    def __enter__(self) -> "Tracker":
        return self

    def __exit__(self, *_: object) -> None:
        return None

    def __fspath__(self) -> str:
        return "tracker"
