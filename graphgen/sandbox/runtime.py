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


def prepare_runtime(
    sandbox: Sandbox,
    packages: Sequence[str],
    *,
    pins: Mapping[str, str] | None = None,
    image: str | None = None,
    gpus: int = 0,
) -> Runtime:
    """A whole runtime with `packages`, at the versions in `pins` if those can be had. Raises GraderError."""
    requirements = sorted({plain_requirement(package) for package in packages})
    pins = dict(pins or {}) if requirements else {}
    python: Callable[[], _HostPython | ImagePython] = _HostPython
    if isinstance(sandbox, Container):
        image = fetch_image(sandbox.name, image or default_image())
        base, python = [image], cache(partial(ImagePython.of, sandbox, image))
    elif image:
        raise GraderError("an image needs the podman or docker sandbox")
    else:
        base = [str(view.interpreter()), sys.version]

    def built(resolution: Resolution) -> Runtime:
        # Keyed by what is installed, so that a draft and its published, pinned form share one.
        folder = _place(base, sorted(resolution.packages.items()))
        kept(folder, lambda damage: _build(python(), folder, resolution, damage))
        return Runtime(folder, resolution.packages, image)

    with caching("the runtime"):
        record = _place(base, requirements, plain_pins(pins), bool(gpus)).with_suffix(".json")
        known = _remembered(record) if requirements else Resolution({})
        if known and not drift(pins, known.packages):
            with suppress(PackageError):  # It had to be built again, and its versions are gone.
                return built(known)
        try:
            resolution = resolve(requirements, pins, python().target, gpus=bool(gpus))
        except GraderError:
            if known is None:
                raise
            return built(known)
        runtime = built(resolution)
        if resolution != known:
            write_file(record, json.dumps(asdict(resolution)))
        return runtime


def _place(*key: object) -> Path:
    return cache_folder("runtimes").resolve() / hashlib.sha256(json.dumps(key).encode()).hexdigest()[:20]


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
