"""`judged`: prose that stays outside the score."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from graphgen.executor.grading import Grading
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.model.base import RelativePath
from graphgen.model.contracts import CATEGORIES, Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node


class Judged(Contract):
    """Prose for a model or a person to judge. Scores, edges and balance ignore it."""

    categories = CATEGORIES
    proves = "prose"
    public = ("question", "path")
    kind: Literal["judged"]
    question: str | None = None
    """What the prose must answer."""
    path: RelativePath = "README.md"
    """The file of the submission that holds the prose."""

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return TaskResult(status="unchecked", reason="it is judged apart from the score")

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        yield f"Answer in {code(self.path)}. {self.question or ''}"

    def shown(self, folder: GraphFolder) -> Contract:
        return self

    def shown_text(self) -> dict[str, Any]:
        return {"question": self.question}

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"question": renaming.text(self.question)} if self.question else {}
