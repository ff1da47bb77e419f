"""Give up, for good, all that a box may not have."""

import ctypes
import os
import resource
import struct

from . import kernel
from .plan import Confinement

_SET_SECUREBITS, _SET_NO_NEW_PRIVS, _AMBIENT, _RAISE = 28, 38, 47, 2
_NO_SETUID_FIXUP = 4
_DAC_OVERRIDE, _DAC_READ_SEARCH = 1, 2
_CAPABILITIES_V3 = 0x20080522
_RESTRICT_SELF = 446
_SET_FILTER, _NEW_LISTENER, _WAIT_KILLABLE = 1, 8, 32
_OTHERS = 1024
"""Room for what the same user starts outside the box while it runs."""


def confine(plan: Confinement) -> int:
    """Confine this process, and return the descriptor on which its filtered calls wait for an answer."""
    os.chdir(plan.workdir)
    processes = plan.processes + (_OTHERS + _threads_of(os.getuid()) if plan.user is None else 0)
    _limit(resource.RLIMIT_NPROC, processes)
    _limit(resource.RLIMIT_FSIZE, plan.file_bytes)
    _limit(resource.RLIMIT_CORE, 0)
    if plan.user is not None:
        for pipe in range(3):  # So that /dev/stdout can be opened.
            os.fchown(pipe, plan.user, plan.user)
    drop_privileges(plan)
    kernel.prctl(_SET_NO_NEW_PRIVS, 1)
    kernel.syscall(_RESTRICT_SELF, plan.ruleset, 0)
    code = bytes.fromhex(plan.filter)
    held = ctypes.create_string_buffer(code)
    program = struct.pack("HP", len(code) // 8, ctypes.addressof(held))
    try:  # Since Linux 5.19, a call that the warden has taken up need not be interrupted by a signal and made twice.
        return kernel.syscall(plan.calls["seccomp"], _SET_FILTER, _NEW_LISTENER | _WAIT_KILLABLE, program)
    except OSError:
        return kernel.syscall(plan.calls["seccomp"], _SET_FILTER, _NEW_LISTENER, program)


def _limit(kind: int, wanted: int) -> None:
    hard = resource.getrlimit(kind)[1]
    value = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(kind, (value, value))


def _threads_of(user: int) -> int:
    """The kernel counts all of a user's threads against the limit, in the box or not."""
    total = 0
    for pid in filter(str.isdigit, kernel.names("/proc")):
        try:
            tasks = os.stat(f"/proc/{pid}/task")
        except OSError:
            continue
        total += max(1, tasks.st_nlink - 2) * (tasks.st_uid == user)
    return total


def drop_privileges(plan: Confinement) -> None:
    """Make this thread, and no other, the box's user. Python's own calls would change every thread."""
    if (user := plan.user) is None:
        _keep_capabilities(plan, 0)
        return
    kernel.prctl(_SET_SECUREBITS, _NO_SETUID_FIXUP)
    kernel.syscall(plan.calls["setgroups"], 0, None)
    kernel.syscall(plan.calls["setresgid"], user, user, user)
    kernel.syscall(plan.calls["setresuid"], user, user, user)
    # Python and the runtime may lie in root's home. This capability opens the way there; Landlock still decides what
    # can be read. Containers withhold it, and then grant the wider one, which serves the same end.
    for capability in (_DAC_READ_SEARCH, _DAC_OVERRIDE):
        try:
            _keep_capabilities(plan, 1 << capability)
        except PermissionError:
            continue
        kernel.prctl(_AMBIENT, _RAISE, capability)
        return
    _keep_capabilities(plan, 0)


def _keep_capabilities(plan: Confinement, mask: int) -> None:
    header, sets = struct.pack("Ii", _CAPABILITIES_V3, 0), struct.pack("6I", mask, mask, mask, 0, 0, 0)
    kernel.syscall(plan.calls["capset"], header, sets)
