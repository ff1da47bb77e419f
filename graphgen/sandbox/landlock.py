"""The Landlock sandbox: the kernel alone confines a box, with no namespaces and no system package."""

import json
import os
import signal
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox import gaps, seccomp, view
from graphgen.sandbox.interface import Box, Process
from graphgen.sandbox.leftovers import remove_tree
from graphgen.sandbox.probe import trial, wrong_platform
from graphgen.sandbox.process import BoxProcess, greeted
from graphgen.sandbox.ruleset import kernel_version, open_ruleset
from graphgen.sandbox.warden.plan import Confinement
from graphgen.sandbox.watchdog import MB, Watchdog

_WARDEN = "import sys; sys.path.append(sys.argv.pop(1)); from warden.main import main; main()"


class Landlock:
    name = "landlock"

    def __init__(self, version: int | None = None) -> None:
        """With `version`, use no more of Landlock than that version has, as an older kernel would."""
        self._version = version

    def unavailable(self) -> str | None:
        if reason := wrong_platform():
            return reason
        if not kernel_version():
            return (
                "This kernel does not offer it. It needs Linux 5.13 or later, with `landlock` among its `lsm=` modules."
            )
        failure = trial(self)
        return failure and f"The kernel offers it, but {failure.rstrip('.')}."

    def inside(self, path: Path) -> str:
        return str(path.resolve())

    def start(self, box: Box, command: Sequence[str]) -> Process:
        if box.gpus or box.runtime.image:
            raise GraderError("landlock cannot give an image or a GPU")
        scratch = Path(tempfile.mkdtemp(prefix="graphgen-box-")).resolve()
        try:
            plan = self._plan(box, scratch)
            try:
                return _LandlockProcess(box, command, plan)
            finally:
                os.close(plan.ruleset)
        except BaseException as error:
            remove_tree(scratch)
            if isinstance(error, OSError):
                raise GraderError(f"the landlock sandbox did not start: {error}") from error
            raise

    def _plan(self, box: Box, scratch: Path) -> Confinement:
        workdir, readable = view.folders(box)
        for path in readable:
            if path.is_relative_to(workdir):
                raise GraderError("landlock cannot keep a folder read-only within a writable one", where=str(path))
        (scratch / "tmp" / "home").mkdir(parents=True)
        (scratch / "shm").mkdir()
        user = view.hand_over(workdir)
        view.hand_over(scratch, like=workdir)
        version = min(kernel_version(), self._version or kernel_version())
        system, hidden = view.system_paths(box.network), view.hidden_paths(box)
        return Confinement(
            parent=os.getpid(),
            filter=_filter(version, box.network, user is not None),
            calls=seccomp.numbers(),
            user=user,
            workdir=str(workdir),
            scratch=str(scratch),
            processes=box.quota.processes + view.SPARE_PROCESSES,
            file_bytes=(box.quota.disk_mb + 1) * MB,
            ruleset=open_ruleset(
                version, system=system, hidden=hidden, readable=readable, writable=[workdir, scratch / "tmp"]
            ),
        )


@cache
def _filter(version: int, network: bool, own_user: bool) -> str:
    return seccomp.compile_filter(gaps.rules(version, network=network, own_user=own_user)).hex()


class _LandlockProcess(BoxProcess):
    def __init__(self, box: Box, command: Sequence[str], plan: Confinement) -> None:
        self._box, self._scratch = box, Path(plan.scratch)
        tmp, runtime = self._scratch / "tmp", box.runtime.folder.resolve()
        env = view.environment(box, runtime=str(runtime), home=str(tmp / "home"), tmp=str(tmp))
        env.setdefault("GIT_CONFIG_NOSYSTEM", "1")  # Git stops at a file that it can see and cannot read.
        warden = [str(view.interpreter()), "-I", "-S", "-c", _WARDEN, str(Path(__file__).parent)]
        own = {"PLAN": json.dumps(plan), "LANG": "C.UTF-8"}
        super().__init__("landlock", [*warden, *greeted(command)], own, env, [plan.ruleset])

    def _attach(self) -> Watchdog:
        disk = [self._box.workdir.resolve(), self._scratch / "tmp"]
        return Watchdog(self._popen.pid, self._box.quota, disk=disk, shared=self._scratch / "shm")

    def _kill(self) -> None:
        os.kill(self._popen.pid, signal.SIGTERM)

    def _settle(self) -> None:
        remove_tree(self._scratch)
