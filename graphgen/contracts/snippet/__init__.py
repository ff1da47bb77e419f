"""`snippet`: one block of a tagged file passes a test script that runs in the same process."""

from collections.abc import Iterable, Iterator, Sequence
from posixpath import dirname
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.snippet import splicing
from graphgen.contracts.snippet.problems import advice_of
from graphgen.contracts.snippet.splicing import original_of
from graphgen.errors import GraderError
from graphgen.executor.grading import Grading
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.gates.static.coding_problem import is_problem
from graphgen.model.base import RelativePath
from graphgen.model.blocks import code_lines
from graphgen.model.contracts import Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

_RULES = """\
## How you are scored

Hand in one folder, with the files of `starter/` filled in. A block lies between `# <paper2code name="...">` and
`# </paper2code name="...">`. Each block is cut out of your file, put into the authors' own file at the indentation
that you gave it, and passes or fails their unseen tests whole. So it must import for itself whatever the file does
not, and set the names that the rest of their code uses. What you change outside the blocks counts for nothing.

A block includes the blocks within it. If you remove a block's tags, it is tried with the smallest block around it
that still has them, or else with your whole file. `snippets/TASK-ID.py`, if you write one, is used for that task in
place of its block. No test is shown, so a dry run checks nothing.

A block fails if it reaches for the tests or for the code that they compare it with: by importing or calling that code,
reading hidden files, replacing an assertion, using `exec`, `sys.modules`, stack frames or other processes, or defining
`__eq__` or the like."""


class Snippet(Contract):
    """A tagged block of the submission is put into the original file, and a test script passes in the same process."""

    categories = ("method",)
    proves = "behaviour"
    public = ("file", "name", "occurrence")
    in_process = True
    rules = _RULES
    kind: Literal["snippet"]
    file: RelativePath
    """Its path in the submission. The original has the same path under checks/."""
    name: str = Field(min_length=1)
    """As in its `paper2code` tag."""
    occurrence: int = Field(default=1, ge=1)
    """Which of the blocks with this name it is."""
    tests: RelativePath
    """A script under checks/, which is run in its own folder."""

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return splicing.grade(grading, self, log)

    @classmethod
    def notes(cls, results: Sequence[TaskResult]) -> list[str]:
        statuses = [result.status for result in results]
        if set(statuses) == {"unchecked"}:
            return []
        weak = (
            "Snippets share a process with their tests, which is weaker evidence: the confirmed score leaves them out."
        )
        passed = statuses.count("passed")
        if errors := statuses.count("error"):
            fixes = dict.fromkeys(filter(None, map(advice_of, results)))
            return [f"{passed} of {len(statuses) - errors} graded snippets pass; {errors} have no grade.", *fixes, weak]
        return [f"{passed} of {len(statuses)} snippets pass: their mean reward is {passed / len(statuses):.3f}.", weak]

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        which = f" (number {self.occurrence} of that name)" if self.occurrence > 1 else ""
        yield f"Fill in the block {code(self.name)}{which} in {code(self.file)}."

    def original_code(self, folder: GraphFolder) -> list[str]:
        try:
            lines, block = original_of(folder, self)
        except GraderError:
            return []
        return code_lines(block.body(lines))

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        root, home = subject.folder.path, dirname(self.tests)
        if not is_problem(subject):
            message = f'"{leaf.id}" runs the submission inside its tests, which only an imported coding problem may do'
            yield error(leaf, ("check", "kind"), message, "Use a `function` or `pytest` contract.")
        elif not (f"checks/{self.file}".startswith(f"{home}/") and (root / self.tests).is_file()):
            message = f"{self.tests} is not a script in a folder that holds checks/{self.file}"
            yield error(leaf, ("check", "tests"), message, "Import the problem again.")
        elif not (root / "starter" / self.file).is_file():
            yield error(leaf, ("check", "file"), f"there is no starter/{self.file}", "Import the problem again.")
        else:
            try:
                original_of(subject.folder, self)
            except GraderError as fault:
                yield error(leaf, ("check", "name"), fault.message, "Import the problem again.")

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return ()

    def recite(self, base: Grading, leaf: Node) -> TaskResult:
        """It has no name that a stub could stand under. The starter tries it empty."""
        return TaskResult(status="failed")

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return {"name": renaming.name(self.name), "tests": renaming.check_file(self.tests)}
