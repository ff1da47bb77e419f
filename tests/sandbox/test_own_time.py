"""What the machine does to a box is not held against it, and a box cannot pose as the machine."""

import os
import signal
import subprocess
import threading
import time

import psutil
import pytest

from graphgen.errors import GraderError
from graphgen.sandbox import run_command
from tests.sandbox.conftest import Bench


def when_started(bench, action):
    """Act on the processes of the box that is about to start, the outermost first, once it has made `started`."""
    before = set(psutil.Process().children())

    def act():
        while not (bench.workdir / "started").exists():
            time.sleep(0.01)
        tops = [child for child in psutil.Process().children() if child not in before]
        action([each for top in tops for each in (top, *top.children(recursive=True))])

    threading.Thread(target=act, daemon=True).start()


def shell(bench, script, seconds):
    return run_command(bench.sandbox, bench.box(), ["sh", "-c", script], seconds=seconds)


@pytest.fixture(params=["bubblewrap", "landlock"])
def native(request, working, tmp_path):
    return Bench(working(request.param), tmp_path / "work")


def test_a_pause_is_not_counted(native):
    def pause(processes):
        for process in processes:
            process.suspend()
        time.sleep(1.3)
        for process in reversed(processes):
            process.resume()

    when_started(native, pause)
    assert shell(native, ": > started; sleep 0.3", 1).status == 0


def test_waiting_for_a_busy_cpu_is_not_counted(native):
    core, rivals = {min(os.sched_getaffinity(0))}, []

    def crowd(processes):
        # Each in its own session, which the scheduler may treat as one user.
        rivals.extend(psutil.Popen(["sh", "-c", "while :; do :; done"], start_new_session=True) for _ in range(7))
        for process in (*processes, *rivals):
            os.sched_setaffinity(process.pid, core)

    when_started(native, crowd)
    started = time.monotonic()
    try:
        done = native.python("open('started', 'w')\nwhile time.process_time() < 0.17: pass", seconds=0.7)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert done.status == 0
    assert time.monotonic() - started > 0.7


@pytest.mark.parametrize(
    "hang",
    [
        "os.kill(0, signal.SIGSTOP)",
        "os.nice(19)\nwhile True: pass",
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)\nif os.fork(): time.sleep(99)\n"
        "while True: os.fork() and os._exit(0)",
    ],
    ids=["stopping itself", "giving way to others", "hiding its CPU time in brief processes"],
)
def test_a_box_cannot_hold_up_its_own_clock(native, hang):
    assert native.python(f"import signal\n{hang}", seconds=0.3).timed_out


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_signal_from_outside_is_the_machine_s_fault(native, how):
    when_started(native, lambda processes: subprocess.run(["sh", "-c", f"kill -{how} {processes[0].pid}"]))
    with pytest.raises(GraderError, match="from outside"):
        shell(native, ": > started; exec sleep 9", 30)


@pytest.mark.parametrize("target", ["0", "$PPID"])
def test_no_signal_from_inside_passes_for_one(bench, target):
    done = shell(bench, f"kill -s TERM -- {target}; kill -s TERM $$", 30)
    assert done.suspect
