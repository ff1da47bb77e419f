"""Resolve and install wheels with uv, running none of their code."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.pip_settings import pip_settings, source_options, source_variables

_NAME = r"[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?"
_VERSION = r"[A-Za-z0-9][A-Za-z0-9.*+!_-]*"
_ARCHIVE = re.compile(r"\.(whl|zip|tar|tgz|tbz|txz|tlz|gz|bz2|xz|zst|lz|lzma)$", re.IGNORECASE)
_SECONDS = 3600
# uv has one exit status for every failure. These are the words of its libraries and of the system.
_MACHINE_FAULT = re.compile(
    r"failed to fetch|error sending request|http status|timed out|network timeout|network connectivity|response body"
    r"|os error|could not be queried",
    re.IGNORECASE,
)


class PackageError(GraderError):
    """The packages themselves cannot be had or installed. The network and the disk are not the cause."""


def plain_requirement(text: str) -> str:
    """`text` in its standard spelling. A graph is untrusted, so URLs, paths and options are refused."""
    from packaging.requirements import InvalidRequirement, Requirement
    from packaging.utils import canonicalize_name

    try:
        wanted = Requirement(text.strip())
    except InvalidRequirement:
        wanted = None
    if (
        wanted is None
        or wanted.url
        or not text.strip().isprintable()
        or _ARCHIVE.search(wanted.name)
        or not all(re.fullmatch(_VERSION, clause.version) for clause in wanted.specifier)
    ):
        fix = "Give a name and perhaps versions, as in `numpy>=2`. URLs, paths and options are not allowed."
        raise GraderError(f"{text!r} is not a plain package requirement", fix=fix)
    wanted.name = canonicalize_name(wanted.name)
    return str(wanted)


def name_in(requirement: str) -> str:
    """Of a plain requirement."""
    return re.split(r"[^a-z0-9-]", requirement)[0]


def plain_pins(pins: Mapping[str, str]) -> list[str]:
    for name, version in pins.items():
        if not (re.fullmatch(_NAME, name) and re.fullmatch(_VERSION, version)):
            raise GraderError(f"{name!r} at {version!r} is not a package and a version", fix="Publish the graph again.")
    return sorted(f"{name}=={version}" for name, version in pins.items())


def solve(
    requirements: Sequence[str], constraints: Iterable[str], preferred: Iterable[str], options: Sequence[str]
) -> dict[str, str]:
    """The version of everything that `requirements` need. `preferred` versions are kept wherever they can be."""
    files = {"wanted.txt": requirements, "constraints.txt": constraints, "found.txt": preferred}
    words = ["compile", "wanted.txt", "-c", "constraints.txt", "-o", "found.txt", "--no-header", "--no-annotate"]
    found = _uv([*words, *options], files, requirements)
    return dict(re.findall(rf"(?m)^({_NAME})(?:\[.*\])?==({_VERSION})", found))


def install(versions: Mapping[str, str], constraints: Iterable[str], options: Sequence[str]) -> None:
    """Install just these, where the uv `options` say."""
    exact = plain_pins(versions)
    # uv's own compiling would start the new environment's Python on the host, and with it any wheel's .pth files.
    words = ["install", "-r", "found.txt", "-c", "constraints.txt", "--no-deps", "--no-compile-bytecode"]
    _uv([*words, *options], {"found.txt": exact, "constraints.txt": constraints}, exact)


def _uv(words: Sequence[str], files: Mapping[str, Iterable[str]], wanted: Sequence[str]) -> str:
    """Run `uv pip` beside these files, and return what found.txt then holds."""
    from uv import find_uv_bin

    settings = pip_settings()
    fixed = ["--only-binary", ":all:", "--no-python-downloads", "--color", "never", "--quiet"]
    named = ", ".join([*wanted[:8], *["..."] * (len(wanted) > 8)])
    try:
        # An empty folder, so that no uv.toml beside a graph is obeyed.
        with tempfile.TemporaryDirectory(prefix="graphgen-") as folder:
            for name, lines in files.items():
                Path(folder, name).write_text("\n".join(lines), encoding="utf-8")
            done = subprocess.run(
                [find_uv_bin(), "pip", *words, *fixed, *source_options(settings)],
                cwd=folder,
                env={**source_variables(settings), **os.environ},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_SECONDS,
            )
            if not done.returncode:
                return Path(folder, "found.txt").read_text("utf-8")
    except subprocess.TimeoutExpired:
        raise GraderError(f"installing {named} took over an hour") from None
    except OSError as error:
        raise GraderError(f"could not run uv: {error}", fix="Check the disk, or install graphgen again.") from error
    said = re.sub(r"://[^/\s]*@", "://", done.stderr.strip())
    unsolvable = "No solution found" in said and "could not be queried" not in said
    if done.returncode < 0 or (_MACHINE_FAULT.search(said) and not unsolvable):
        raise GraderError(f"could not install {named}:\n{said[-1500:]}", fix="Check the network and the disk.")
    fix = "Check the names and the versions. Every package must have a wheel for this Python."
    raise PackageError(f"could not install {named}:\n{said[-1500:]}", fix=fix)
