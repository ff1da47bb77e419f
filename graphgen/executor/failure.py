"""What code in a box did wrong."""

from typing import TypeVar

F = TypeVar("F", bound="Failure")


class Failure(Exception):
    """`reason` is in our words alone, so it is safe to show. `detail` is in the code's, and may echo a hidden case."""

    can_be_kept = True
    """Whether a cache may hold it, and so give it back as a plain Failure."""

    def __init__(
        self,
        reason: str,
        detail: str = "",
        *,
        timed_out: bool = False,
        raised: type[BaseException] | None = None,
        suspect: bool = False,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
        self.timed_out = timed_out
        self.raised = raised
        """The nearest of Python's own exceptions to the one that the code raised, if that is how it failed."""
        self.suspect = suspect
        """It may be the machine's doing, though the code could have brought it about."""

    def as_kind(self, kind: type[F]) -> F:
        return kind(self.reason, self.detail, timed_out=self.timed_out, raised=self.raised, suspect=self.suspect)

    def with_detail(self: F, detail: str) -> F:
        copy = self.as_kind(type(self))
        copy.detail = detail
        return copy

    def explained(self, subject: str) -> str:
        """One line with the code's own last words, for when nothing hidden went in."""
        last = self.detail.strip().rpartition("\n")[2][:200]
        if last and self.raised:
            return f"{subject} raised {last}"
        return f"{subject} {self.reason}: {last}" if last else f"{subject} {self.reason}"
