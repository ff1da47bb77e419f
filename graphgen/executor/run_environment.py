"""What the boxes of one run share: a sandbox, packages, read-only files and a scratch folder."""

import itertools
import shutil
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from graphgen.errors import GraderError
from graphgen.executor.once import Once
from graphgen.executor.snapshot import clear_place
from graphgen.model.folder import GraphFolder
from graphgen.sandbox import Box, Process, Quota, Runtime, Sandbox, fetch_data, prepare_runtime, remove_tree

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


def packages_of(folder: GraphFolder) -> list[str]:
    """What a graph's boxes have installed: its own packages, and those that its contracts need."""
    needed = dict.fromkeys(package for check in folder.tree.checks for package in check.packages)
    return [*folder.graph.environment.packages, *needed]


class RunEnvironment:
    """Stands in for the sandbox, so that everything that the run has started can be stopped at once."""

    def __init__(self, folder: GraphFolder, sandbox: Sandbox, scratch: Path) -> None:
        self.folder = folder
        self.name = sandbox.name
        self.packages: dict[str, str] = {}
        self._sandbox = sandbox
        self._scratch = scratch
        self._shared = scratch / "shared"
        self._once = Once()
        self._numbers = itertools.count()
        self._lock = threading.Lock()
        self._started: weakref.WeakSet[Process] | None = weakref.WeakSet()

    def unavailable(self) -> str | None:
        return self._sandbox.unavailable()

    def inside(self, path: Path) -> str:
        return self._sandbox.inside(path)

    def start(self, box: Box, command: Sequence[str]) -> Process:
        process = self._sandbox.start(box, command)
        with self._lock:
            if self._started is not None:
                self._started.add(process)
                return process
        process.stop()
        raise GraderError("the run was stopped")

    def stop(self) -> None:
        with self._lock:
            started, self._started = list(self._started or ()), None
        for process in started:
            process.stop()

    def new_path(self) -> Path:
        return self._scratch / str(next(self._numbers))

    def worker_command(self, roots: Sequence[str]) -> list[str]:
        return ["python", f"{self.inside(self._shared)}/start.py", *roots]

    def box(self, frozen: Path) -> Box:
        """A box around a fresh copy of `frozen`, with ./inputs and ./data linked in."""
        runtime, workdir = self.runtime(), self.new_path()
        environment = self.folder.graph.environment
        shutil.copytree(frozen, workdir, symlinks=True)
        links = [f"data/{download.name}" for download in environment.data]
        for name in ["inputs", *links] if (self._shared / "inputs").is_dir() else links:
            clear_place(workdir, name, remove_tree).symlink_to(f"{self.inside(self._shared)}/{name}")
        limits = environment.limits
        quota = Quota(limits.cpus, limits.memory_mb, limits.processes, limits.disk_mb)
        # The package holds the library that ships with it, and may be installed among the system's programs.
        hidden = (self.folder.path.resolve(), Path(__file__).resolve().parents[1])
        return Box(workdir, runtime, (self._shared,), quota=quota, gpus=environment.gpus, hidden=hidden)

    def runtime(self) -> Runtime:
        return self._once.get("runtime", self._prepare)

    def _prepare(self) -> Runtime:
        environment, report = self.folder.graph.environment, self.folder.report()
        pins = report.packages if report else None
        runtime = prepare_runtime(
            self._sandbox, packages_of(self.folder), pins=pins, image=environment.image, gpus=environment.gpus
        )
        self.packages = dict(runtime.packages)
        shutil.copytree(Path(__file__).parent / "inside", self._shared / "_graphgen")
        (self._shared / "start.py").write_text(_START)
        self.folder.copy(["inputs"], self._shared)
        for download in environment.data:
            place = clear_place(self._shared, f"data/{download.name}", remove_tree)
            shutil.copyfile(fetch_data(download.url, download.sha256), place)
        return runtime
