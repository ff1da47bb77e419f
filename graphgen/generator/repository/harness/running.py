"""One run of the authors' command, and the numbers that it gave."""

import contextlib
import os
import signal
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import absent, adapt, flags, network, outputs, plots, printed, scripts, seeding, tree
from .printed import Number

_LONGEST_OUTPUT = 4_000_000


@dataclass(frozen=True)
class Script:
    module: str
    arguments: Sequence[str] = ()
    directory: str = "."
    """Where in the repository it is run."""
    settings: Sequence[str] = ()
    """The modules that it takes its parameters from."""
    until: int | None = None
    """How many of its statements are run, if not all."""


class OutOfTime(BaseException):
    pass


@dataclass
class Outcome:
    numbers: dict[str, Number] = field(default_factory=dict)
    statements: int = 0
    """How many of the last script's were finished."""
    seconds: float = 0
    """Of CPU time, imports aside."""
    error: BaseException | None = None
    output: str = ""
    read: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)


def run(steps: Sequence[Script], values: dict[str, Any], seed: int = 0) -> dict[str, float]:
    """The numbers that the scripts give when they are run in turn, with `values` in place of their parameters."""
    outcome = attempt(steps, values, seed)
    if outcome.error:
        print(outcome.output[-4000:], file=sys.stderr)
        own = isinstance(outcome.error, Exception)
        raise outcome.error if own else RuntimeError(f"{type(outcome.error).__name__}: {outcome.error}")
    return {name: number.value for name, number in outcome.numbers.items()}


def attempt(steps: Sequence[Script], values: dict[str, Any], seed: int, seconds: float | None = None) -> Outcome:
    outcome = Outcome()
    for records in (absent.logged, plots.numbers):
        records.clear()
    flags.begin(values)
    with tree.scratch_copy() as files:
        with _captured(outcome), network.refused(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                for step in steps:
                    _perform(step, files, seed, outcome, seconds)
            except (Exception, SystemExit, OutOfTime, absent.PackageNeeded, network.DownloadAttempted) as error:
                outcome.error = error
            plots.finish(steps[-1].module)
        written = tree.written_files(files)
        logged = {printed.slug(name): Number(value) for name, value in absent.logged.items()}
        outcome.numbers = outputs.numbers_in(written) | logged | printed.numbers_in(outcome.output) | plots.numbers
        outcome.read, outcome.written = sorted(files.read), list(written)
    return outcome


def _perform(step: Script, files: tree.Touched, seed: int, outcome: Outcome, seconds: float | None) -> None:
    (files.copy / step.directory).mkdir(parents=True, exist_ok=True)
    os.chdir(files.copy / step.directory)
    before, outcome.statements = sys.argv[:], 0
    sys.argv[:] = [f"{step.module}.py", *step.arguments]
    statements = scripts.perform(step.module)
    try:
        adapt.patch_loaded()
        seeding.begin(seed)
        for name in step.settings:
            scripts.reload_settings(name)
        # Importing the module is not counted, since a grader's worker has its libraries loaded already.
        running = next(statements, None) is not None
        while running and outcome.statements != step.until:
            with _timed(outcome, seconds):
                running = next(statements, None) is not None
            outcome.statements += 1
    except SystemExit as stop:
        if stop.code:
            raise
    finally:
        statements.close()  # type: ignore[attr-defined]
        sys.argv[:] = before


@contextlib.contextmanager
def _timed(outcome: Outcome, seconds: float | None) -> Iterator[None]:
    """In CPU time, so that a busy machine gives the same draft."""

    def stop(*_: object) -> None:
        raise OutOfTime

    started = time.process_time()
    if seconds:
        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, max(seconds - outcome.seconds, 0.01), 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        outcome.seconds += time.process_time() - started


@contextlib.contextmanager
def _captured(outcome: Outcome) -> Iterator[None]:
    """Both the streams and their descriptors, since loggers and compiled code keep their own."""
    for stream in (sys.stdout, sys.stderr):
        stream.flush()
    saved = os.dup(1), os.dup(2)
    with tempfile.TemporaryFile() as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
        writer = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        try:
            with contextlib.redirect_stdout(writer), contextlib.redirect_stderr(writer):
                yield
        finally:
            for stream in (writer, sys.stdout, sys.stderr):
                with contextlib.suppress(ValueError):
                    stream.flush()
            for descriptor, original in enumerate(saved, 1):
                os.dup2(original, descriptor)
                os.close(original)
            file.seek(max(file.seek(0, os.SEEK_END) - _LONGEST_OUTPUT, 0))
            outcome.output = file.read().decode(errors="replace")
