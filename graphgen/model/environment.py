"""What a graph's boxes are given: packages, data and limits."""

from typing import Annotated

from pydantic import Field

from graphgen.model.base import AnyCase, Names, Record, RelativePath, Seconds


class Limits(Record):
    cpus: int = Field(default=1, ge=1)
    memory_mb: int = Field(default=2048, ge=32)
    seconds: Seconds = 120
    """For one call or command."""
    processes: int = Field(default=256, ge=8)
    disk_mb: int = Field(default=1024, ge=1)


class Download(Record):
    """A file that is fetched before the run, and is read-only at ./data/NAME in the submission."""

    name: RelativePath
    url: str
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$"), AnyCase]


class Environment(Record):
    packages: Names = ()
    """Installed before the run, never during it."""
    limits: Limits = Limits()
    data: tuple[Download, ...] = ()
    setup: str | None = None
    """A shell command that is run once in the submission, offline, before any task."""
    image: str | None = None
    gpus: int = Field(default=0, ge=0)
