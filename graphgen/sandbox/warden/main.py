"""Start a confined program, adopt its orphans, and end them all when it, or graphgen, ends."""

import _thread
import json
import os
import signal
import socket
import sys
from contextlib import suppress
from typing import NoReturn

from . import kernel
from .confine import confine
from .plan import Confinement
from .requests import serve

_SET_DEATH_SIGNAL, _SET_SUBREAPER = 1, 36
_AWAITED = {signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP}


def main() -> NoReturn:
    plan = Confinement(*json.loads(os.environ["PLAN"]))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED)
    kernel.prctl(_SET_DEATH_SIGNAL, signal.SIGTERM)
    kernel.prctl(_SET_SUBREAPER, 1)
    ours, theirs = socket.socketpair()
    if not (child := os.fork()):
        _become(plan, sys.argv[1:], theirs)
    try:
        theirs.close()
        os.closerange(0, 3)  # The pipes are the program's, and should close when it closes them.
        for listener in socket.recv_fds(ours, 1, 1)[1]:
            _thread.start_new_thread(serve, (listener, plan))
        status = _wait(child, plan.parent) if os.getppid() == plan.parent else 1
    finally:
        _end_all()
    if os.getppid() != plan.parent:
        import shutil

        shutil.rmtree(plan.scratch, ignore_errors=True)
    if status < 0:
        signal.signal(-status, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {-status})
        os.kill(os.getpid(), -status)
    os._exit(status)


def _become(plan: Confinement, command: list[str], warden: socket.socket) -> NoReturn:
    try:
        os.setsid()
        socket.send_fds(warden, [b"."], [confine(plan)])
        kernel.prctl(_SET_DEATH_SIGNAL, signal.SIGKILL)
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and a program would inherit that.
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        os.closerange(3, max(plan.ruleset, warden.fileno()) + 16)
        os.execve(command[0], command, {})
    except BaseException as error:
        print(error, file=sys.stderr, flush=True)
    os._exit(1)


def _wait(child: int, parent: int) -> int:
    """The program's status, or the negative of a signal that came from someone other than graphgen."""
    while (sent := signal.sigwaitinfo(_AWAITED)).si_signo == signal.SIGCHLD:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == child:
                status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
    return 128 + signal.SIGKILL if sent.si_pid == parent else -sent.si_signo


def _end_all() -> None:
    """Orphans come to this process, so once it has no child, the box is empty."""
    with suppress(ChildProcessError):
        while True:
            for pid in kernel.descendants(os.getpid()):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            signal.sigtimedwait({signal.SIGCHLD}, 0.005)
