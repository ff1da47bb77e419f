"""Call an experiment in a sandbox, with the files of the experiments that it comes after, and keep what it makes."""

import json
import secrets
import shlex
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.program import Program, Session
from graphgen.executor.seeds import derive, digest_of
from graphgen.executor.settings import Arguments, Inputs, Setting, calls_of
from graphgen.executor.snapshot import freeze
from graphgen.executor.values import from_json, from_wire
from graphgen.executor.worker_channel import MAX_VALUE_MB
from graphgen.model.experiments import Experiment, chain
from graphgen.sandbox import read_file


class KnockoutFailure(Failure):
    """The function to knock out is not there."""

    can_be_kept = False


@dataclass(frozen=True)
class ExperimentCall:
    returned: Any
    """Wire data."""
    made: Path | None = None
    """A frozen folder with the files that it `makes`."""
    seconds: float = 0
    """The box's own time, which a busy machine does not stretch. For a command, the time on the clock."""


@dataclass(frozen=True)
class Caller:
    """One program at one setting."""

    grading: Grading
    program: Program
    setting: Setting
    inputs: Inputs
    seconds: Callable[[str], float]
    """The time for one call of an experiment."""
    seed: int
    """For the global generators."""
    knockout: str | None = None

    def key(self, name: str) -> str:
        """All that the calls of this experiment depend on, but for the program."""
        experiments = self.grading.folder.graph.experiments
        digests = self.inputs.digests
        steps = (
            (experiments[each], calls_of(self.grading, each, digests[each], self.setting))
            for each in chain(experiments, name)
        )
        called = [[each.call, each.run, each.makes, calls] for each, calls in steps]
        return digest_of(called, self.knockout, *filter(None, [self.setting.parts]))

    def calls(self, name: str) -> list[Arguments]:
        return calls_of(self.grading, name, self.inputs.arguments[name], self.setting)

    def run(self, name: str, log: list[str]) -> list[ExperimentCall]:
        """One for each repeat. Raises the program's Failure."""
        experiment = self.grading.folder.graph.experiments[name]
        if not experiment.makes:
            return self._run(name, experiment, log)
        key = ("made", self.program, self.key(name), self.seconds(name))
        return self.grading.once.get(key, lambda: self._run(name, experiment, log))

    def _run(self, name: str, experiment: Experiment, log: list[str]) -> list[ExperimentCall]:
        calls = list(enumerate(self.calls(name)))
        if not (experiment.makes or experiment.after):
            return self._call(self.program, name, calls, log)
        # Each repeat starts from a folder of its own, so that none finds another's files.
        results = []
        for index, arguments in calls:
            with self.program.with_files(self._earlier_files(experiment, index, log)) as program:
                results += self._call(program, name, [(index, arguments)], log)
        return results

    def _earlier_files(self, experiment: Experiment, repeat: int, log: list[str]) -> list[Path]:
        folders = []
        for earlier in experiment.after:
            try:
                calls = self.run(earlier, log)
            except Failure as failure:
                reason = f'could not start, as the experiment "{earlier}" {failure.reason}'
                raise type(failure)(reason, failure.detail, timed_out=failure.timed_out) from None
            folders += [made for made in [calls[repeat % len(calls)].made] if made]
        return folders

    def _call(
        self, program: Program, name: str, calls: list[tuple[int, Arguments]], log: list[str]
    ) -> list[ExperimentCall]:
        experiment, seconds = self.grading.folder.graph.experiments[name], self.seconds(name)
        if experiment.call is None:
            return [self._command(program, experiment, arguments, seconds, log) for _, arguments in calls]
        # With a knockout, the function is changed before the experiment's module can call it.
        with program.session(None if self.knockout else module_of(experiment.call), seconds, log) as session:
            self._knock_out(session)
            if self.setting.parts:
                session.ask("call", symbol="_graphgen.controls:install", args=[self.setting.parts, self.seed], seed=0)
            before = session.line.seconds_used
            returned = [
                session.ask("experiment", symbol=experiment.call, args=arguments, seed=derive(self.seed, index))
                for index, arguments in calls
            ]
            spent = max(0, session.line.seconds_used - before) / len(calls)
            if experiment.makes:
                # Nothing of the program's may still run while its files are read.
                session.line.stop()
            made = self._made(experiment, session.workdir)
        return [ExperimentCall(each, made, spent) for each in returned]

    def _knock_out(self, session: Session) -> None:
        if self.knockout:
            try:
                session.ask("knockout", symbol=self.knockout, seed=self.seed)
            except Failure as failure:
                raise failure.as_kind(KnockoutFailure) from None

    def _made(self, experiment: Experiment, workdir: Path) -> Path | None:
        if not experiment.makes:
            return None
        folder, wanted = self.grading.site.new_path(), [workdir.resolve() / path for path in experiment.makes]

        def unwanted(path: Path) -> bool:
            return not any(path.is_relative_to(each) or each.is_relative_to(path) for each in wanted)

        freeze(workdir, folder, self.grading.folder.graph.environment.limits.disk_mb, unwanted)
        if missing := [path for path in experiment.makes if not (folder / path).exists()]:
            raise Failure(f"did not write {missing[0]}")
        return folder

    def _command(
        self, program: Program, experiment: Experiment, arguments: Arguments, seconds: float, log: list[str]
    ) -> ExperimentCall:
        command = str(experiment.run)
        # Names that no shipped file can have.
        token = secrets.token_hex(8)
        files = {"params": f"params-{token}.json", "results": f"results-{token}.json"}
        for key, file in files.items():
            command = command.replace(f"{{{key}}}", shlex.quote(file))
        with program.box() as box:
            (box.workdir / files["params"]).write_text(json.dumps(from_wire(arguments), default=_as_list))
            env = {f"GRAPHGEN_{key.upper()}": file for key, file in files.items()}
            started = time.monotonic()
            program.shell(replace(box, env=env), command, seconds, log)
            try:
                returned = from_json(read_file(box.workdir, files["results"], MAX_VALUE_MB * 2**20))
            except OSError as error:
                raise Failure("wrote no results file that can be read", error.strerror or str(error)) from None
            except (ValueError, RecursionError) as error:
                raise Failure("wrote a results file that is not JSON", str(error)) from None
            return ExperimentCall(returned, self._made(experiment, box.workdir), time.monotonic() - started)


def _as_list(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else list(value)
