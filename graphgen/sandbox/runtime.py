"""Build a Python environment for boxes once, and find it again in the cache."""

import hashlib
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path

from graphgen.downloads.store import caching
from graphgen.errors import GraderError
from graphgen.files import cache_folder, write_file
from graphgen.sandbox import view
from graphgen.sandbox.bytecode import compile_on_host
from graphgen.sandbox.container import Container
from graphgen.sandbox.engine import default_image, fetch_image
from graphgen.sandbox.image import ImagePython
from graphgen.sandbox.installed_files import as_recorded
from graphgen.sandbox.installer import PackageError, install, plain_pins, plain_requirement
from graphgen.sandbox.interface import Runtime, Sandbox
from graphgen.sandbox.inventory import Damage, Inventory, kept, survey
from graphgen.sandbox.leftovers import remove_tree
from graphgen.sandbox.resolver import Resolution, drift, resolve


@dataclass(frozen=True)
class _HostPython:
    @property
    def target(self) -> list[str]:
        return ["--python", str(view.interpreter())]

    def lay_out(self, folder: Path) -> list[str]:
        view.lay_out_runtime(folder, str(view.interpreter()), "{}.{}".format(*sys.version_info))
        return ["--python", str(folder / "bin" / "python")]

    def finish(self, folder: Path, files: Inventory) -> Inventory:
        return compile_on_host(folder, files)


@dataclass(frozen=True)
class _RuntimeRequest:
    requirements: list[str]
    pins: dict[str, str]
    gpus: bool
    image: str | None
    python: Callable[[], _HostPython | ImagePython]
    """An image is asked about its Python only when something must be resolved or built."""

    def place(self, *key: object) -> Path:
        base = self.image or [str(view.interpreter()), sys.version]
        return cache_folder("runtimes").resolve() / hashlib.sha256(json.dumps([base, key]).encode()).hexdigest()[:20]

    @property
    def record(self) -> Path:
        return self.place(self.requirements, plain_pins(self.pins), self.gpus).with_suffix(".json")


def prepare_runtime(
    sandbox: Sandbox,
    packages: Sequence[str],
    *,
    pins: Mapping[str, str] | None = None,
    image: str | None = None,
    gpus: int = 0,
) -> Runtime:
    """A whole runtime with `packages`, at the versions in `pins` if those can be had. Raises GraderError."""
    request = _request(sandbox, packages, pins or {}, image, gpus)
    with caching("the runtime"):
        resolution = _resolved(request)
        try:
            return _built(request, resolution)
        except PackageError:
            # Versions that could be had when they were resolved may be gone by the time that they are needed again.
            request.record.unlink(missing_ok=True)
            if (renewed := _resolved(request)) == resolution:
                raise
            return _built(request, renewed)


def resolve_packages(
    sandbox: Sandbox, packages: Sequence[str], *, pins: Mapping[str, str], image: str | None, gpus: int
) -> Mapping[str, str]:
    """What `prepare_runtime` would install."""
    with caching("the runtime"):
        return _resolved(_request(sandbox, packages, pins, image, gpus)).packages


def _request(
    sandbox: Sandbox, packages: Sequence[str], pins: Mapping[str, str], image: str | None, gpus: int
) -> _RuntimeRequest:
    requirements = sorted({plain_requirement(package) for package in packages})
    if isinstance(sandbox, Container):
        image = fetch_image(sandbox.name, image or default_image())
        python = cache(partial(ImagePython.of, sandbox, image))
        return _RuntimeRequest(requirements, dict(pins), bool(gpus), image, python)
    if image:
        raise GraderError("an image needs the podman or docker sandbox")
    return _RuntimeRequest(requirements, dict(pins), bool(gpus), None, _HostPython)


def _resolved(request: _RuntimeRequest) -> Resolution:
    """The first answer stands, unless it fell short of the pins: those may have come within reach."""
    known = _remembered(request.record) if request.requirements else Resolution({})
    if known and not drift(request.pins, known.packages):
        return known
    try:
        found = resolve(request.requirements, request.pins, request.python().target, gpus=request.gpus)
    except GraderError:
        if known is None:
            raise
        return known
    if found != known:
        write_file(request.record, json.dumps(asdict(found)))
    return found


def _built(request: _RuntimeRequest, resolution: Resolution) -> Runtime:
    # Keyed by what is installed, so that a draft and its published, pinned form share one.
    folder = request.place(sorted(resolution.packages.items()))
    kept(folder, lambda damage: _build(request.python(), folder, resolution, damage))
    return Runtime(folder, resolution.packages, request.image)


def _remembered(record: Path) -> Resolution | None:
    with suppress(OSError, ValueError, TypeError, AttributeError, GraderError):
        resolution = Resolution(**json.loads(record.read_bytes()))
        plain_pins(resolution.packages)
        return resolution
    return None


def _build(python: _HostPython | ImagePython, folder: Path, resolution: Resolution, damage: Damage) -> Inventory:
    if not resolution.packages:
        python.lay_out(folder)
        return {}
    # The files are hard links into uv's cache, so what has harmed one has harmed the other.
    for fresh in [True] if damage.changed else [False, True]:
        remove_tree(folder)
        options = [*python.lay_out(folder), *resolution.options, *["--no-cache"] * fresh]
        try:
            install(resolution.packages, resolution.constraints, options)
        except GraderError:
            if fresh:
                raise
            continue
        files = survey(folder, {})
        if as_recorded(folder, files):
            break
    return python.finish(folder, files)
