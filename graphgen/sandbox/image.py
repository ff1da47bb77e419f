"""Build a runtime around the Python of a container image."""

import json
import re
import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from graphgen.errors import GraderError
from graphgen.sandbox import view
from graphgen.sandbox.bytecode import COMPILE
from graphgen.sandbox.command import run_command
from graphgen.sandbox.interface import Box, Quota, Runtime, Sandbox
from graphgen.sandbox.inventory import Inventory

_DESCRIBE = """import json, os, platform, site, sys
version, python = "%d.%d" % sys.version_info[:2], os.path.realpath(sys.executable)
print(json.dumps([version, platform.machine(), *platform.libc_ver(), python, site.getsitepackages()]))
"""
_MANYLINUX = (17, 28, *range(31, 41))
_OLDEST = (3, 9)


@dataclass(frozen=True)
class ImagePython:
    sandbox: Sandbox
    image: str
    version: str
    platform: str
    """As uv names it."""
    path: str
    own: list[str]
    """Where the image's own packages are. They stay in reach, behind the runtime's."""

    @classmethod
    def of(cls, sandbox: Sandbox, image: str) -> Self:
        return cls(sandbox, image, *_describe(sandbox, image))

    @property
    def target(self) -> list[str]:
        host = ["--python", str(view.interpreter())]
        return [*host, "--python-version", self.version, "--python-platform", self.platform]

    def lay_out(self, folder: Path) -> list[str]:
        """Make an empty runtime, and return the options with which uv installs there."""
        site = view.lay_out_runtime(folder, self.path, self.version)
        (site / "image.pth").write_text(f"import site; list(map(site.addsitedir, {self.own!a}))\n", "utf-8")
        return ["--target", str(site), *self.target]

    def finish(self, folder: Path, files: Inventory) -> Inventory:
        site = folder / "lib" / f"python{self.version}" / "site-packages"
        _move_scripts(site / "bin", folder / "bin", f"{self.sandbox.inside(folder)}/bin/python")
        # Only the image's Python can compile for itself. What it may spoil, only its own boxes will see.
        box = Box(site, Runtime(folder, {}, self.image), quota=Quota(cpus=4, memory_mb=8192, disk_mb=1 << 20))
        run_command(self.sandbox, box, [self.path, *COMPILE, "-j4", "."], seconds=1800)
        return files


def _describe(sandbox: Sandbox, image: str) -> tuple[str, str, str, list[str]]:
    """The version of the image's Python, uv's name for its platform, where it is, and where its packages are."""
    with tempfile.TemporaryDirectory(prefix="graphgen-") as scratch:
        workdir, empty = Path(scratch, "work"), Path(scratch, "runtime")
        workdir.mkdir()
        empty.mkdir()
        done = run_command(sandbox, Box(workdir, Runtime(empty, {}, image)), ["python3", "-c", _DESCRIBE], seconds=120)
    try:
        version, machine, libc, release, python, own = json.loads(done.stdout)
        if not re.fullmatch(r"3\.\d+ \w+ /.*", f"{version} {machine} {python}"):
            raise ValueError(version)
        if tuple(map(int, version.split("."))) < _OLDEST:
            raise ValueError(version)
        kind = "unknown-linux-musl"
        if libc == "glibc":
            kind = f"manylinux_2_{max(minor for minor in _MANYLINUX if minor <= int(release.split('.')[1]))}"
        return version, f"{machine}-{kind}", python, [str(path) for path in own]
    except (ValueError, TypeError, AttributeError, IndexError):
        fix = "An image needs `sh`, and Python {}.{} or later as `python3` on its PATH.".format(*_OLDEST)
        raise GraderError(
            f"the image has no usable Python: {(done.stderr or done.stdout)[-300:].strip()}", fix=fix
        ) from None


def _move_scripts(source: Path, target: Path, python: str) -> None:
    """uv wrote the host's Python into each script's first line."""
    start = f"#!/bin/sh\n'''exec' {shlex.quote(python)} \"$0\" \"$@\"\n' '''\n".encode()
    for script in source.glob("*"):
        if script.is_file() and not (target / script.name).is_symlink():
            content = script.read_bytes()
            first, _, rest = content.partition(b"\n")
            (target / script.name).write_bytes(start + rest if re.match(rb"#!.*python", first) else content)
            (target / script.name).chmod(0o755)
