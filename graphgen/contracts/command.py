"""`command`: a shell command succeeds."""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal

from pydantic import Field

from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.contracts import Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

_SUCCEEDS = r"(?:(?:/usr)?(?:/bin/)?true\b[^;&|]*|:|exit 0|pwd|(?:echo|printf|sleep)\b[^;&|]*)"
_ALWAYS = re.compile(rf"(?:\A|\|\||[;\n])\s*{_SUCCEEDS}(?:\s*&&\s*{_SUCCEEDS})*[\s;]*\Z|(?<!&)&\s*\Z")
_QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|(?<!\S)#.*""")


class Command(Contract):
    """A shell command succeeds."""

    categories = ("environment", "data", "method")
    proves = "form"
    public = ("run",)
    kind: Literal["command"]
    run: str = Field(min_length=1)
    """It runs in the submission's folder, and must exit with 0."""

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        try:
            with grading.submission.box() as box:
                grading.submission.shell(box, self.run, grading.allowed(self.seconds), log)
        except Failure as failure:
            return TaskResult(status="failed", reason=failure.explained("the command"))
        return TaskResult(status="passed")

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        yield f"{code(self.run)} must succeed."

    def shown(self, folder: GraphFolder) -> Contract:
        return self

    def shown_text(self) -> dict[str, Any]:
        return {"run": self.run}

    def signatures(self, folder: GraphFolder) -> list[str]:
        return [self.run]

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        bare = _QUOTED.sub("", self.run).strip()
        if not self.run.strip() or (_ALWAYS.search(bare) and not re.search(r"set -\w*e|exit [1-9]", bare)):
            fix = "End with a command that fails when the work is not done."
            yield error(leaf, ("check", "run"), f'the command of "{leaf.id}" always succeeds', fix)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def identity(self) -> Any:
        return essence(self.run)

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"run": renaming.command(self.run)[0]}


def essence(text: str) -> Hashable:
    """A command without what changes nothing: quotes, spacing, comments, and a `true` on either side."""
    text = re.sub(r"(?<!\S)#[^\"'\n]*$", "", text, flags=re.MULTILINE)
    text = re.sub(r"\A\s*(?:true|:)\s*(?:&&|;)|&&\s*(?:true|:)\s*\Z", "", text)
    words = re.findall(r"[^\s\"';]+", text)
    return tuple(re.sub(r"^python3[.\d]*$", "python", word).removeprefix("./") for word in words)
