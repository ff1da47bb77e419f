"""What the boxes of one run share: a sandbox, packages, read-only files and a scratch folder."""

import itertools
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from graphgen.data import Mounts, mount_data
from graphgen.executor.once import Once
from graphgen.executor.packages import SolverRuntime, drift_of, runtime_of, with_solver_packages
from graphgen.executor.packages import packages_of as packages_of
from graphgen.executor.requirements_file import read_requirements
from graphgen.executor.snapshot import clear_place, copy_frozen
from graphgen.model.folder import GraphFolder
from graphgen.sandbox import Box, Process, Quota, Runtime, Sandbox, remove_tree
from graphgen.sandbox.inventory import build_of, damage
from graphgen.sandbox.stoppable import Stoppable

_PREFIX = "graphgen-run-"
_START = "import sys\nfrom _graphgen.worker import main\ndel sys.path[0]\nmain(sys.argv[1:])\n"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    _sweep()
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    try:
        with FileLock(folder / "lock"):
            yield folder
    finally:
        remove_tree(folder)


def _sweep() -> None:
    """Remove what killed runs left behind."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError, Timeout):
            if not folder.is_symlink() and time.time() - folder.stat().st_mtime > 600:
                with FileLock(folder / "lock", timeout=0):
                    remove_tree(folder)


class RunEnvironment:
    """Stands in for the sandbox, so that everything that the run has started can be stopped at once."""

    def __init__(self, folder: GraphFolder, sandbox: Sandbox, scratch: Path) -> None:
        self.folder = folder
        self.name = sandbox.name
        self.packages: dict[str, str] = {}
        self.drift: str | None = None
        """In words, the published versions that could not be had."""
        self.notes: list[str] = []
        self._builds: dict[Path, tuple[str, str]] = {}
        self._sandbox = sandbox
        self._scratch = scratch
        self._shared = scratch / "shared"
        self._once = Once()
        self._numbers = itertools.count()
        self._boxes = Stoppable(sandbox)

    def unavailable(self) -> str | None:
        return self._sandbox.unavailable()

    def inside(self, path: Path) -> str:
        return self._sandbox.inside(path)

    def start(self, box: Box, command: Sequence[str]) -> Process:
        return self._boxes.start(box, command)

    def stop(self) -> None:
        self._boxes.stop()

    def beside(self, folder: GraphFolder) -> "RunEnvironment":
        """Another environment of the same run, for tasks that have packages of their own."""
        other = RunEnvironment(folder, self._sandbox, self.new_path())
        other._scratch.mkdir()
        other._boxes, other._builds = self._boxes, self._builds
        return other

    def new_path(self) -> Path:
        return self._scratch / str(next(self._numbers))

    def worker_command(self, roots: Sequence[str]) -> list[str]:
        return ["python", f"{self.inside(self._shared)}/start.py", *roots]

    def box(self, frozen: Path) -> Box:
        """A box around a fresh copy of `frozen`, with ./inputs and ./data linked in."""
        runtime, workdir = self._runtime_for(frozen), self.new_path()
        environment = self.folder.graph.environment
        copy_frozen(frozen, workdir)
        if (self._shared / "inputs").is_dir():
            clear_place(workdir, "inputs", remove_tree).symlink_to(f"{self.inside(self._shared)}/inputs")
        self.mounts().link(workdir, partial(clear_place, remove=remove_tree))
        limits = environment.limits
        quota = Quota(limits.cpus, limits.memory_mb, limits.processes, limits.disk_mb)
        # The package holds the library that ships with it, and may be installed among the system's programs.
        hidden = (self.folder.path.resolve(), Path(__file__).resolve().parents[1])
        box = Box(workdir, runtime, (self._shared,), quota=quota, gpus=environment.gpus, hidden=hidden)
        return self.mounts().fit(box)

    def runtime(self) -> Runtime:
        """The graph's own."""
        return self._once.get("runtime", self._prepare)

    def mounts(self) -> Mounts:
        return self._once.get("mounts", lambda: mount_data(self.folder))

    def install_for(self, submission: Path) -> None:
        """Put on record what the frozen submission asked for and was given."""
        if self.folder.graph.environment.solver_packages:
            asked = read_requirements(submission)
            found = self._solver_runtime(asked.packages)
            self.packages = dict(found.runtime.packages)
            self.notes += [*asked.notes, *(f"{each} was not installed: {why}." for each, why in found.refused.items())]

    def builds(self) -> list[str]:
        """Names for the runtime and the data that change with each rebuild, so that no answer outlasts damage."""
        return [self._builds[folder][1] for folder in (self.runtime().folder, *self.mounts().folders)]

    def damage(self) -> str | None:
        """In words, what a runtime or the data has suffered since this run first used it."""
        for folder, (what, build) in list(self._builds.items()):
            if found := damage(folder, build):
                return f"{what} in the cache {found.words}; it is made afresh when the run is tried again"
        return None

    def _prepare(self) -> Runtime:
        runtime = runtime_of(self.folder, self._sandbox)
        self.packages, self.drift = dict(runtime.packages), drift_of(self.folder, runtime)
        if self.drift:
            self.notes.append(f"The environment differs from the graph's: {self.drift}.")
        shutil.copytree(Path(__file__).parent / "inside", self._shared / "_graphgen")
        (self._shared / "start.py").write_text(_START)
        self.folder.copy(["inputs"], self._shared)
        self._watch("the runtime", runtime.folder)
        self._watch("the data", *self.mounts().folders)
        return runtime

    def _runtime_for(self, frozen: Path) -> Runtime:
        if not self.folder.graph.environment.solver_packages:
            return self.runtime()
        return self._solver_runtime(read_requirements(frozen).packages).runtime

    def _solver_runtime(self, asked: tuple[str, ...]) -> SolverRuntime:
        found = self._once.get(asked, lambda: with_solver_packages(self.folder, self._sandbox, self.runtime(), asked))
        self._watch("the runtime", found.runtime.folder)
        return found

    def _watch(self, what: str, *folders: Path) -> None:
        for folder in folders:
            self._builds.setdefault(folder, (what, build_of(folder) or "none"))
