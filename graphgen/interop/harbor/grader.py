"""A copy of the grader for an image: the source that is running now, and the versions of the libraries under it."""

import shutil
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from graphgen.files import write_file

_PACKAGE = Path(__file__).parents[2]
_PARTS = (
    *("__init__.py", "_former_names.py", "_forwarding.py", "code_digest.py", "errors.py"),
    *("files", "downloads", "data", "model", "sandbox", "executor", "contracts"),
    *("gates", "gates/framework/default.yaml"),
    *("interop/__init__.py", "interop/rewards.py", "interop/harbor/__init__.py", "interop/harbor/verifier.py"),
)
"""An allow-list, since the package also holds graphs with their references."""
_LIBRARIES = (
    *("filelock", "httpx", "huggingface-hub", "jsonschema", "networkx", "numpy", "packaging"),
    *("platformdirs", "psutil", "pydantic", "pyyaml", "uv"),
)


def write_grader(into: Path) -> None:
    for part in _PARTS:
        source = _PACKAGE / part
        for file in sorted(source.rglob("*.py")) if source.is_dir() else [source]:
            target = into / "graphgen" / file.relative_to(_PACKAGE)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
    write_file(into / "requirements.txt", "".join(f"{name}=={version}\n" for name, version in sorted(_pins().items())))


def _pins() -> dict[str, str]:
    pins: dict[str, str] = {}
    waiting = list(_LIBRARIES)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in pins:
            pins[name] = metadata.version(name).partition("+")[0]
            needs = map(Requirement, metadata.requires(name) or ())
            waiting += [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return pins
