"""What the host tells a warden."""

from typing import NamedTuple


class Confinement(NamedTuple):
    parent: int
    ruleset: int
    """An open Landlock ruleset."""
    filter: str
    """A seccomp program, in hexadecimal."""
    calls: dict[str, int]
    """This processor's numbers for system calls."""
    user: int | None
    """Whom to become, if graphgen is root."""
    workdir: str
    scratch: str
    """Holds `tmp`, which the box may write, and `shm`, which the warden serves to it as /dev/shm."""
    processes: int
    file_bytes: int
