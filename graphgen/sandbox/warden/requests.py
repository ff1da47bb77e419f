"""Answer the calls that Landlock does not govern and that honest programs need.

A call is left to the kernel only if its arguments cannot change meanwhile, or if Landlock will judge it anyway.
Otherwise the warden makes it, on a file that it has pinned and checked.
"""

import errno
import fcntl
import os
import re
import socket
import struct
from collections.abc import Callable
from contextlib import suppress

from . import kernel
from .call import CURRENT_FOLDER, SystemCall
from .confine import drop_privileges
from .plan import Confinement

_RECEIVE, _SEND, _CONTINUE = 0xC0502100, 0xC0182101, 1
_NO_FOLLOW = 0x100
_OPEN_FLAGS = os.O_ACCMODE | os.O_CREAT | os.O_EXCL | os.O_TRUNC | os.O_CLOEXEC
_ABOUT_A_PROCESS = re.compile(r"/proc/(self|[0-9]+)/(stat|statm|status|maps|smaps|smaps_rollup|cmdline|comm|limits|io)")

Answer = int | None
"""What the call returns. None leaves it to the kernel."""


def serve(listener: int, plan: Confinement) -> None:
    """Runs in a thread that can do no more than the box's user could."""
    drop_privileges(plan)
    handlers = {plan.calls[name]: handler for name, handler in _HANDLERS.items() if name in plan.calls}
    while True:
        notice = bytearray(80)
        with suppress(OSError):  # The caller may be killed at any point.
            fcntl.ioctl(listener, _RECEIVE, notice)
            with SystemCall(listener, bytes(notice), plan) as call:
                fcntl.ioctl(listener, _SEND, struct.pack("QqiI", call.id, *_reply(handlers[call.number], call)))


def _reply(handler: Callable[[SystemCall], Answer], call: SystemCall) -> tuple[int, int, int]:
    try:
        answer = handler(call)
    except Exception as error:
        return 0, -(getattr(error, "errno", None) or errno.EINVAL), 0
    return (0, 0, _CONTINUE) if answer is None else (answer, 0, 0)


def _chmod(call: SystemCall, folder: int, path: str, mode: int, flags: int = 0) -> Answer:
    os.chmod(call.own_file(folder, path, follow=not flags & _NO_FOLLOW), mode & 0o1777)
    return 0


def _set_times(call: SystemCall) -> Answer:
    path = call.text(1) if call.words[1] else ""
    file = call.own_file(call.integer(0), path, follow=not call.words[3] & _NO_FOLLOW)
    times = call.memory(2, 32).ljust(32, b"\0") if call.words[2] else None
    return kernel.syscall(call.number, CURRENT_FOLDER, os.fsencode(file), times, 0)


def _connect(call: SystemCall) -> Answer:
    """Only to a socket that the box made, as multiprocessing does."""
    path = os.fsdecode(call.memory(1, min(call.words[2], 110))[2:].partition(b"\0")[0])
    if not path:
        raise OSError(errno.EPERM, "abstract sockets are the whole machine's")
    with socket.socket(fileno=call.borrow(0)) as borrowed:
        borrowed.connect(call.own_file(CURRENT_FOLDER, path))
    return 0


def _signal(call: SystemCall) -> Answer:
    """Only within the box, which shares no session, and so no process group, with anything outside."""
    target, inside = call.integer(0), kernel.descendants(os.getpid())
    if target < -1:
        allowed = any(kernel.status(pid)[2:3] == [b"%d" % -target] for pid in inside)
    else:
        allowed = target == 0 or any(os.path.exists(f"/proc/{pid}/task/{target}") for pid in inside)
    if not allowed:
        raise OSError(errno.ESRCH, "not in the box")
    return None


def _path(call: SystemCall, index: int) -> str:
    try:
        return call.text(index)
    except (OSError, OverflowError):
        return ""  # The kernel will say what is wrong with it.


def _shared(call: SystemCall, path: str) -> str | None:
    """Where the box's own copy of a name in /dev/shm is. Semaphores live there, and the real one is everyone's."""
    folder, _, name = path.rpartition("/")
    return f"{call.plan.scratch}/shm/{name}" if folder == "/dev/shm" and name.strip(".") else None


def _open(call: SystemCall, index: int) -> Answer:
    path, flags = _path(call, index), call.words[index + 1]
    if shared := _shared(call, path):
        return call.lend(shared, flags & _OPEN_FLAGS)
    if found := _ABOUT_A_PROCESS.fullmatch(path):
        pid = call.thread if found[1] == "self" else int(found[1])
        if pid == call.thread or pid in kernel.descendants(os.getpid()):
            return call.lend(f"/proc/{pid}/{found[2]}", flags & os.O_CLOEXEC)
    return None


def _link(call: SystemCall, old: int, new: int) -> Answer:
    if not ((source := _shared(call, _path(call, old))) and (target := _shared(call, _path(call, new)))):
        return None
    os.link(source, target)
    return 0


def _unlink(call: SystemCall, index: int) -> Answer:
    if not (path := _shared(call, _path(call, index))):
        return None
    os.unlink(path)
    return 0


_HANDLERS: dict[str, Callable[[SystemCall], Answer]] = {
    "chmod": lambda call: _chmod(call, CURRENT_FOLDER, call.text(0), call.words[1]),
    "fchmod": lambda call: _chmod(call, call.integer(0), "", call.words[1]),
    "fchmodat": lambda call: _chmod(call, call.integer(0), call.text(1), call.words[2]),
    "fchmodat2": lambda call: _chmod(call, call.integer(0), call.text(1), call.words[2], call.words[3]),
    "utimensat": _set_times,
    "connect": _connect,
    **dict.fromkeys(("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"), _signal),
    "open": lambda call: _open(call, 0),
    "openat": lambda call: _open(call, 1),
    "link": lambda call: _link(call, 0, 1),
    "linkat": lambda call: _link(call, 1, 3),
    "unlink": lambda call: _unlink(call, 0),
    "unlinkat": lambda call: _unlink(call, 1),
}
