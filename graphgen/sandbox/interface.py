"""What every sandbox offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Protocol

from graphgen.sandbox.stopwatch import Stopwatch


@dataclass(frozen=True)
class Quota:
    """What all the processes of one box may use together. Time and output are limited by whoever reads from it."""

    cpus: int = 1
    memory_mb: int = 2048
    processes: int = 256
    disk_mb: int = 1024


@dataclass(frozen=True)
class Runtime:
    """A Python and its installed packages, mounted read-only. It is `python` on the box's PATH."""

    folder: Path
    packages: Mapping[str, str]
    image: str | None = None
    """The id of the container image that it was built for."""


@dataclass(frozen=True)
class Box:
    """All that a sandboxed program can reach, besides the system's programs and a private HOME and TMPDIR."""

    workdir: Path
    """The working directory, writable. What is written there stays, and the host can read and remove it."""
    runtime: Runtime
    readable: tuple[Path, ...] = ()
    """Read-only folders. A symbolic link in `workdir` to `Sandbox.inside(folder)` leads there."""
    env: Mapping[str, str] = field(default_factory=dict)
    """Variables to set. Their values are on no command line and in no file."""
    quota: Quota = Quota()
    network: bool = False
    """Share the host's network, its loopback included."""
    gpus: int = 0
    hidden: tuple[Path, ...] = ()
    """Folders to keep out of sight even if they lie among the system's programs, such as the graph's own."""


class Process(Protocol):
    """A program running in a box. Its pipes are unbuffered, and the caller must drain both outputs."""

    @property
    def stdin(self) -> IO[bytes]: ...
    @property
    def stdout(self) -> IO[bytes]: ...
    @property
    def stderr(self) -> IO[bytes]: ...

    @property
    def exceeded(self) -> str | None:
        """The quota that the box was stopped for, in words ("used over 2048 MB of memory")."""

    @property
    def interrupted(self) -> bool:
        """Whether the sandbox itself was ended by a signal that neither graphgen nor anything in the box sent."""

    def stopwatch(self) -> Stopwatch:
        """A new one, for the time that is the box's own."""

    def wait(self, seconds: float | None = None) -> int | None:
        """The exit status (128 + N after signal N), or None if it is still running after `seconds`.

        The box ends with its first program: once there is a status, no process of it is left.
        """

    def stop(self) -> None:
        """End every process in the box. Safe from any thread, and more than once."""


class Sandbox(Protocol):
    name: str

    def unavailable(self) -> str | None:
        """None if it works on this machine; otherwise why not, and how to get it."""

    def inside(self, path: Path) -> str:
        """The name that a box's `workdir` or `readable` folder has inside it."""

    def start(self, box: Box, command: Sequence[str]) -> Process:
        """Start a program, which may outlive the calling thread but never this process. Raises GraderError."""
