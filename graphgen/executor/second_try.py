"""Grade once more what the machine may have spoilt.

A stray SIGKILL and a submission that kills itself look alike. On a run's first pass such a failure is held to be the
machine's; on the second, which starts afresh, it stands. So honest work survives a passing fault, and a submission
gains nothing by imitating one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure


@dataclass
class FirstPass:
    disturbed: bool = False

    @contextmanager
    def applied(self) -> Iterator[None]:
        """To whatever this thread grades."""
        token = _FIRST_PASS.set(self)
        try:
            yield
        finally:
            _FIRST_PASS.reset(token)


_FIRST_PASS: ContextVar[FirstPass | None] = ContextVar("first_pass", default=None)


def doubt(failure: Failure) -> None:
    """Raise GraderError for a suspect failure, if there is a second pass to come."""
    if failure.suspect and _FIRST_PASS.get():
        with retried():
            raise GraderError(f"the code {failure.reason}, which may be the machine's doing")


@contextmanager
def retried() -> Iterator[None]:
    """A GraderError in the block may be a passing one, so it calls for the second pass."""
    try:
        yield
    except GraderError:
        if first := _FIRST_PASS.get():
            first.disturbed = True
        raise
