"""Put one block of the submission into the original file, and run the test script."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from graphgen.contracts.snippet.problems import PRELOAD
from graphgen.contracts.snippet.rehearsal import Recording, Staging, for_recording, for_replay, may_gain
from graphgen.contracts.snippet.screening import trespass
from graphgen.contracts.snippet.workers import ScriptWorkers
from graphgen.errors import GraderError
from graphgen.executor.evidence import IN_PROCESS
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.program import ImportFailure
from graphgen.executor.seeds import derive, digest_of
from graphgen.model.blocks import TaggedBlock, block_named, blocks_in, code_lines, indent_of, lines_of
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult

if TYPE_CHECKING:
    from graphgen.contracts.snippet import Snippet

_LARGEST_FILE = 2**22
_PRELOAD_SECONDS = 300
_NOT_THE_WORK = "which reaches for the tests or their reference"
_FEWEST_TO_REHEARSE = 3
_DOWNLOAD = re.compile(r'Downloading:? "?(https?://[^\s"]{1,200})')
_ERROR_LINE = re.compile(r"^[\w.]*(?:Error|Exception): .{1,200}", re.MULTILINE)


class _Ending(BaseModel):
    ended_well: bool
    alarmed: bool
    ran: int
    skipped: int
    output: str
    trespasses: list[str]
    recording: Recording

    @property
    def passed(self) -> bool:
        return self.ended_well and not self.alarmed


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
    workers, (original, block) = _workers(grading), original_of(grading.folder, check)
    problem = workers.problems[check.tests]
    task = next(task for task, other in problem.snippets.items() if other == check)
    try:
        text = "\n".join(_spliced(grading, task, check, original, block)) + "\n"
        if deed := trespass(text, problem.originals[check.file], problem.off_limits):
            return _result(f"it {deed}, {_NOT_THE_WORK}")
        return _tried(grading, check, text, log, guarded=True)
    except Failure as failure:
        return _result(failure.reason, failure.detail)
    finally:
        workers.count_graded(problem)


def _tried(grading: Grading, check: Snippet, text: str, log: list[str], *, guarded: bool) -> TaskResult:
    try:
        ending = _run(grading, check, text, grading.allowed(check.seconds), log, guarded=guarded)
    except Failure as failure:
        _control(grading, check)
        return _result(f"under the tests, it {failure.reason}", failure.detail)
    if ending.passed and ending.ran and not (ending.skipped or ending.trespasses):
        return _result(detail=ending.output)
    control, can_guard = _control(grading, check)
    if guarded and not can_guard:
        return _tried(grading, check, text, log, guarded=False)
    if deeds := [deed for deed in ending.trespasses if deed not in control.trespasses]:
        return _result(f"it {deeds[0][:200]}, {_NOT_THE_WORK}", ending.output)
    if not ending.passed:
        return _result("the tests print an error" if ending.ended_well else "it fails the tests", ending.output)
    if ending.ran < control.ran or ending.skipped > control.skipped:
        return _result("it keeps some of the tests from running", ending.output)
    return _result(detail=ending.output)


def _result(fault: str = "", detail: str = "") -> TaskResult:
    status: Any = "failed" if fault else "passed"
    return TaskResult(
        status=status, reason=fault, detail=detail, evidence=IN_PROCESS.name, facts={"reward": int(not fault)}
    )


def _spliced(grading: Grading, task: str, check: Snippet, original: list[str], block: TaggedBlock) -> list[str]:
    """The original with the submission's code for this block, or for the smallest one around it that has its tags."""
    if (alone := _read(grading, f"snippets/{task}.py")) is not None:
        return _filled(original, block, alone)
    if (handed := _read(grading, check.file)) is None:
        raise Failure(f"there is no file {check.file}")
    ours, theirs = blocks_in(original), blocks_in(handed)
    for each in [block, *(outer for outer in reversed(ours) if outer.holds(block))]:
        same = [other for other in theirs if other.name == each.name]
        if len(same) == sum(other.name == each.name for other in ours):
            return _filled(original, each, same[each.occurrence - 1].body(handed))
    return handed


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


def _run(grading: Grading, check: Snippet, text: str, seconds: float, log: list[str], *, guarded: bool) -> _Ending:
    """Snippets often give the same file, as all those of the original do, and it is then tested once."""

    def run() -> _Ending:
        problem = _workers(grading).problems[check.tests]
        sources = problem.sources | {check.file: text}
        if guarded and text != problem.originals[check.file] and (rehearsal := _rehearsal(grading, check)):
            staging = for_replay(problem, check, sources, rehearsal.recording)
        else:
            staging = Staging(sources)
        return _test(grading, check, staging, seconds, log, guarded=guarded)

    key = digest_of("snippet-run", grading.seed, check.tests, check.file, text, seconds, guarded)
    return grading.once.get(key, run)


def _rehearsal(grading: Grading, check: Snippet) -> _Ending | None:
    """A run of the original that records what the snippets' runs would repeat. None if that cannot pay, or fails."""
    problem, only = _workers(grading).problems[check.tests], grading.options.only

    def run() -> _Ending | None:
        asked = [task for task in problem.snippets if only is None or task in only]
        if len(asked) >= _FEWEST_TO_REHEARSE and may_gain(problem):
            with suppress(Failure, GraderError):
                ending = _test(grading, check, for_recording(problem), grading.seconds(check.seconds), [], guarded=True)
                return ending if ending.passed else None
        return None

    return grading.once.get(("snippet-rehearsal", check.tests, check.file, check.seconds), run)


def _test(
    grading: Grading, check: Snippet, staging: Staging, seconds: float, log: list[str], *, guarded: bool
) -> _Ending:
    workers = _workers(grading)
    problem = workers.problems[check.tests]
    program, ahead = workers.program(problem), workers.preload(problem)
    request = {"op": "script", "script": problem.script, "file": check.file, "text": staging.sources[check.file]}
    watched = {file: functions for file, (_, functions) in problem.references.items() if guarded}
    others = {file: code for file, code in staging.sources.items() if file != check.file}
    files = {"others": others, "guarded": watched, "mode": staging.mode, "recording": staging.recording}
    try:
        with program.session(PRELOAD if ahead else None, _PRELOAD_SECONDS, log) as session:
            session.ask("seed", seed=derive(grading.seed, "snippet", check.tests))
            return _Ending.model_validate(session.line.ask(request | files, seconds))
    except ImportFailure as failure:
        raise GraderError(failure.explained(f"checks/{PRELOAD}.py"), fix=failure.detail) from None
    except ValidationError:
        raise Failure("returned something that is not data") from None


def _control(grading: Grading, check: Snippet) -> tuple[_Ending, bool]:
    """The original's run, and whether its references were guarded, as they cannot be if the tests read their source.

    Tests that the original code cannot pass here, for want of a package say, tell nothing about a submission.
    """
    problem, broken = _workers(grading).problems[check.tests], f"the original code does not pass {check.tests} here"

    def run() -> tuple[_Ending, bool]:
        if rehearsal := _rehearsal(grading, check):
            return rehearsal, True
        text, seconds = problem.originals[check.file], grading.seconds(check.seconds)
        for guarded in (True, False) if problem.references else (True,):
            try:
                ending = _run(grading, check, text, seconds, [], guarded=guarded)
            except Failure as failure:
                raise GraderError(f"{broken}: it {failure.reason}", fix=failure.detail) from None
            if ending.passed:
                return ending, guarded
        cause = "".join(f": {line}" for line in _ERROR_LINE.findall(ending.output)[-1:])
        if download := _DOWNLOAD.search(ending.output):
            cause = f": it downloads {download[1]}, and a sandbox has no network"
        raise GraderError(broken + cause, fix=ending.output)

    return grading.once.get(("snippet-control", check.tests, check.file, check.seconds), run)


def _workers(grading: Grading) -> ScriptWorkers:
    return grading.once.get("snippet-workers", lambda: ScriptWorkers(grading))
