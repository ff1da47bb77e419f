"""The bubblewrap sandbox: a box has its own mounts, processes and network."""

import os
import shutil
import signal
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox import seccomp, view
from graphgen.sandbox.gpus import GpuAccess, gpu_access
from graphgen.sandbox.interface import Box, Process
from graphgen.sandbox.probe import trial, wrong_platform
from graphgen.sandbox.process import BoxProcess, end_namespace, greeted
from graphgen.sandbox.warden.kernel import descendants
from graphgen.sandbox.watchdog import MB, Watchdog

_HOME = "/tmp/home"


class Bubblewrap:
    name = "bubblewrap"

    def unavailable(self) -> str | None:
        if reason := wrong_platform():
            return reason
        if not shutil.which("bwrap"):
            return "It is not installed. Install the `bubblewrap` package (apt, dnf, pacman or conda)."
        if failure := trial(self):
            return (
                f"It is installed, but {failure.rstrip('.')}. It needs version 0.7 or later, util-linux, and leave to "
                "make user namespaces, which containers and Ubuntu 24.04 withhold by default."
            )
        return None

    def inside(self, path: Path) -> str:
        return str(path.resolve())

    def start(self, box: Box, command: Sequence[str]) -> Process:
        if box.runtime.image:
            raise GraderError("an image needs the podman or docker sandbox")
        gpus = gpu_access(box.gpus)
        workdir, readable = view.folders(box)
        user = view.hand_over(workdir)
        env = view.environment(box, runtime=str(readable[0]), home=_HOME, tmp="/tmp")
        env |= {"LD_LIBRARY_PATH": gpus.libraries} if gpus.libraries else {}
        with ExitStack() as stack:
            files = _accounts(user or os.getuid(), user or os.getgid(), box.network)
            fds = {name: _holding(content.encode(), stack) for name, content in files.items()}
            rules = _holding(_filter(), stack)
            arguments = [
                shutil.which("bwrap") or "bwrap",
                *_namespaces(box, user),
                *("--seccomp", str(rules)),
                *(word for name, fd in fds.items() for word in ("--perms", "0644", "--file", str(fd), name)),
                *_mounts(box, workdir, readable, gpus),
                "--",
                *_confine(box, user),
                *greeted(command),
            ]
            return _BubblewrapProcess(arguments, [rules, *fds.values()], box, env)


def _namespaces(box: Box, user: int | None) -> list[str]:
    words = ["--die-with-parent", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"]
    words += ["--hostname", "box", *([] if box.network else ["--unshare-net"])]
    if user is None:
        return [*words, "--unshare-user"]
    needed = ("CAP_SETUID", "CAP_SETGID", "CAP_SETPCAP", "CAP_DAC_OVERRIDE")
    return [*words, "--cap-drop", "ALL", *(word for name in needed for word in ("--cap-add", name))]


def _mounts(box: Box, workdir: Path, readable: list[Path], gpus: GpuAccess) -> list[str]:
    words = ["--proc", "/proc", "--dev", "/dev", *gpus.mounts]
    for place, size in (("/dev/shm", box.quota.memory_mb), ("/tmp", box.quota.disk_mb)):
        # A little over the quota, so that the watchdog sees the excess and can name it.
        words += ["--perms", "1777", "--size", str((size + 1) * MB), "--tmpfs", place]
    words += ["--perms", "0777", "--dir", _HOME]
    hidden = view.hidden_paths(box)
    mounts = [(path, _system_mount(path)) for path in view.system_paths(box.network)]
    mounts += [(path, ["--tmpfs", str(path)]) for path in hidden]
    mounts += [(path, ["--ro-bind", str(path), str(path)]) for path in readable]
    mounts.append((workdir, ["--bind", str(workdir), str(workdir)]))
    for _, mount in sorted(mounts, key=lambda pair: len(pair[0].parts)):
        words += mount
    for path in (*(path for path in hidden if path != workdir), "/dev", "/"):
        words += ["--remount-ro", str(path)]
    return [*words, "--chdir", str(workdir)]


def _system_mount(path: Path) -> list[str]:
    # A second mount of /usr/lib as /lib would show what is hidden under the first.
    if path.is_symlink() and not path.is_relative_to("/etc"):
        return ["--symlink", os.readlink(path), str(path)]
    return ["--ro-bind", str(path), str(path)]


def _confine(box: Box, user: int | None) -> list[str]:
    """The programs that run first inside the box. A process limit set outside would count all the user's processes."""
    quota = box.quota
    limits = [f"--nproc={quota.processes + view.SPARE_PROCESSES}", f"--fsize={(quota.disk_mb + 1) * MB}", "--core=0"]
    if user is None:
        # With a process group of its own, or a signal to its group would reach bubblewrap, which is the same user's.
        return ["setsid", "prlimit", *limits, "--"]
    # What root mounted may be readable by root alone. The one capability kept reaches no further than those mounts.
    kept = [f"--{kind}=-all,+dac_override" for kind in ("inh-caps", "ambient-caps", "bounding-set")]
    become = [f"--reuid={user}", f"--regid={user}", "--clear-groups", "--securebits=+no_setuid_fixup"]
    return ["setpriv", *become, *kept, "--", "prlimit", *limits, "--"]


def _accounts(user: int, group: int, network: bool) -> dict[str, str]:
    files = {"/etc/passwd": f"box:x:{user}:{group}::{_HOME}:/bin/sh\n", "/etc/group": f"box:x:{group}:\n"}
    return files if network else {**files, "/etc/hosts": view.OWN_HOSTS}


@cache
def _filter() -> bytes:
    return seccomp.compile_filter(seccomp.COMMON)


def _holding(content: bytes, stack: ExitStack) -> int:
    """A descriptor from which `content`, which is smaller than a pipe, can be read."""
    source, sink = os.pipe()
    stack.callback(os.close, source)
    os.write(sink, content)
    os.close(sink)
    return source


class _BubblewrapProcess(BoxProcess):
    def __init__(self, arguments: list[str], fds: list[int], box: Box, env: dict[str, str]) -> None:
        self._box = box
        self._init: int | None = None
        super().__init__("bubblewrap", arguments, {"PATH": f"{view.SYSTEM_PATH}:/usr/sbin:/sbin"}, env, fds)

    def _attach(self) -> Watchdog:
        if not (pids := descendants(self._popen.pid)):
            raise ProcessLookupError("it was ended from outside")
        self._init = os.pidfd_open(pids[0])
        root, workdir = Path(f"/proc/{pids[0]}/root"), self._box.workdir.resolve()
        return Watchdog(pids[0], self._box.quota, disk=[workdir], mounts=[root / "tmp"], shared=root / "dev/shm")

    def _kill(self) -> None:
        if self._init is None:
            os.killpg(self._popen.pid, signal.SIGKILL)
        else:
            signal.pidfd_send_signal(self._init, signal.SIGKILL)

    def _settle(self) -> None:
        if self._init is not None:
            end_namespace(self._init)
