"""Put one block of the submission into the original file, and run the test script."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from graphgen.errors import GraderError
from graphgen.executor.evidence import IN_PROCESS
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.program import ImportFailure, Program
from graphgen.executor.seeds import derive
from graphgen.model.blocks import TaggedBlock, block_named, blocks_in, code_lines, indent_of, lines_of
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.snippet import Snippet

PRELOAD = "_preload"
"""An optional module of checks/. What it imports is loaded once, and not by every check."""
_LARGEST_FILE = 2**22
_PRELOAD_SECONDS = 300


class _Ending(BaseModel):
    ended_well: bool
    alarmed: bool
    ran: int
    skipped: int
    output: str


def original_of(folder: GraphFolder, check: Snippet) -> tuple[list[str], TaggedBlock]:
    """The lines of the file that the block is put into, and the block's place there."""
    try:
        lines = lines_of((folder.path / "checks" / check.file).read_bytes())
    except (OSError, UnicodeDecodeError):
        raise GraderError(f"checks/{check.file} is missing, or is not UTF-8") from None
    if block := block_named(blocks_in(lines), check.name, check.occurrence):
        return lines, block
    raise GraderError(f'checks/{check.file} has no block "{check.name}"')


def grade(grading: Grading, check: Snippet, log: list[str]) -> TaskResult:
    original, block = original_of(grading.folder, check)
    try:
        spliced = _spliced(grading, check, original, block)
    except Failure as failure:
        return _result(failure.reason, failure.detail)
    try:
        ending = _run(grading, check, spliced, grading.allowed(check.seconds), log)
    except Failure as failure:
        _control(grading, check, original)
        return _result(f"under the tests, it {failure.reason}", failure.detail)
    if not ending.ended_well or ending.alarmed:
        _control(grading, check, original)
        return _result("the tests print an error" if ending.ended_well else "it fails the tests", ending.output)
    if ending.skipped or not ending.ran:
        control = _control(grading, check, original)
        if ending.ran < control.ran or ending.skipped > control.skipped:
            return _result("it keeps some of the tests from running", ending.output)
    return _result()


def _result(fault: str = "", detail: str = "") -> TaskResult:
    status: Any = "failed" if fault else "passed"
    return TaskResult(
        status=status, reason=fault, detail=detail, evidence=IN_PROCESS.name, facts={"reward": int(not fault)}
    )


def _spliced(grading: Grading, check: Snippet, original: list[str], block: TaggedBlock) -> list[str]:
    """The original with the submission's code for this block, or for the smallest one around it that has its tags."""
    leaves = grading.folder.tree.leaves
    task = grading.once.get("snippet-ids", lambda: {leaf.task.check: leaf.id for leaf in leaves if _is_snippet(leaf)})
    if (alone := _read(grading, f"snippets/{task[check]}.py")) is not None:
        return _filled(original, block, alone)
    if (handed := _read(grading, check.file)) is None:
        raise Failure(f"there is no file {check.file}")
    ours, theirs = blocks_in(original), blocks_in(handed)
    for each in [block, *(outer for outer in reversed(ours) if outer.holds(block))]:
        same = [other for other in theirs if other.name == each.name]
        if len(same) == sum(other.name == each.name for other in ours):
            return _filled(original, each, same[each.occurrence - 1].body(handed))
    return handed


def _is_snippet(leaf: Node) -> bool:
    return bool(leaf.task.check and leaf.task.check.in_process)


def _filled(original: list[str], block: TaggedBlock, body: Sequence[str]) -> list[str]:
    return block.filled(original, body if code_lines(body) else [f"{indent_of(block.body(original))}pass"])


def _read(grading: Grading, path: str) -> list[str] | None:
    try:
        return lines_of(grading.submission.read(path, _LARGEST_FILE))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except UnicodeDecodeError:
        raise Failure(f"{path} is not UTF-8") from None
    except OSError as error:
        raise Failure(f"{path} is not a plain file of at most {_LARGEST_FILE // 2**20} MB", str(error)) from None


def _run(grading: Grading, check: Snippet, lines: Sequence[str], seconds: float, log: list[str]) -> _Ending:
    program = grading.once.get("snippet-program", lambda: _open_program(grading))
    ahead = PRELOAD if (grading.folder.path / "checks" / f"{PRELOAD}.py").is_file() else None
    request = {"op": "script", "script": check.tests.removeprefix("checks/"), "file": check.file}
    try:
        with program.session(ahead, _PRELOAD_SECONDS, log) as session:
            session.ask("seed", seed=derive(grading.seed, "snippet", check.tests))
            return _Ending.model_validate(session.line.ask({**request, "text": "\n".join(lines) + "\n"}, seconds))
    except ImportFailure as failure:
        raise GraderError(failure.explained(f"checks/{PRELOAD}.py"), fix=failure.detail) from None
    except ValidationError:
        raise Failure("returned something that is not data") from None


def _control(grading: Grading, check: Snippet, original: Sequence[str]) -> _Ending:
    """Tests that the original code cannot pass here, for want of a package say, tell nothing about a submission."""

    def run() -> _Ending:
        broken = f"the original code does not pass {check.tests} here"
        try:
            ending = _run(grading, check, original, grading.seconds(check.seconds), [])
        except Failure as failure:
            raise GraderError(f"{broken}: it {failure.reason}", fix=failure.detail) from None
        if not ending.ended_well or ending.alarmed:
            raise GraderError(broken, fix=ending.output)
        return ending

    return grading.once.get(("snippet-control", check.tests, check.seconds), run)


def _open_program(grading: Grading) -> Program:
    def problem() -> Path:
        """The files that a solver is given, and over them the hidden ones."""
        path = grading.site.new_path()
        (path / "starter").mkdir(parents=True)
        grading.folder.copy(["starter", "checks"], path)
        return Path(shutil.copytree(path / "checks", path / "starter", dirs_exist_ok=True))

    program = Program(grading.site, problem)
    grading.cleanup.callback(program.close)
    return program
