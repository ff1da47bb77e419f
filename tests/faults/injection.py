"""Disturb `run`, `attempt` and `evaluate` at a random moment, resume, and compare with an undisturbed run.

    unshare --mount python -m tests.faults.injection ROUNDS [FIRST_SEED]

It mounts small disks of its own, so it needs root and its own mount namespace. With `--no-disks` it needs neither.
"""

import json
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from graphgen.sandbox import remove_tree
from graphgen.sandbox.warden.kernel import descendants, names, read
from tests.executor.building import function, graph_of, write
from tests.faults.wheels import offer_wheel

RIGHT = """
import time, toylib
def double(x):
    time.sleep(0.02)
    with open("scratch.bin", "wb") as file:
        file.write(bytes(300_000))
    return toylib.TWO * x
def study(n=3):
    time.sleep(0.02)
    return {"square": n * n}
def negate(x): return -x
"""
HANDED_IN = RIGHT + "def negate(x): return x\n"
EXPECTED = {"double": "passed", "script": "passed", "result": "passed", "wrong": "failed", "after": "blocked"}
COMMANDS = ("run", "attempt", "evaluate")
MOST_RESUMES = 3


def furnish(home):
    checks = {
        "double": function("m:double", [2], 4, draw={"x": {"between": [1, 9]}}, draws=1),
        "script": {"kind": "command", "run": "sleep 0.03 && head -c 300000 /dev/zero > out.bin"},
        "result": {"kind": "metric", "experiment": "study", "expect": {"square": "nine"}, "needs": ["double"]},
        "wrong": function("m:negate", [1], -1),
        "after": function("m:double", [1], 2, needs=["wrong"]),
    }
    experiments = {"study": {"call": "m:study", "params": {"n": 3}, "vary": {"n": {"integers": [4, 99]}}}}
    environment = {"packages": ["toylib"], "limits": {"seconds": 1}}
    files = {"reference/m.py": RIGHT}
    graph_of(home / "graph", checks, files, {"nine": "9.0"}, experiments=experiments, environment=environment)
    write(home / "submission", {"m.py": HANDED_IN})
    write(home, {"plan.yaml": "{graphs: [graph], draft: true, seed: 1, submissions: {a: submission}}"})


def arguments_of(command, out):
    agent = f"sleep 0.05; cat > submission/m.py <<'END'\n{HANDED_IN}\nEND"
    return {
        "run": ["run", "graph", "submission", "--draft", "--seed", "1"],
        "attempt": ["attempt", "graph", "--agent-command", agent, "--draft", "--seed", "1"],
        "evaluate": ["evaluate", "plan.yaml"],
    }[command] + ["--out", str(out)]


def stored(command, out):
    """The score and the statuses, or None while there is no score."""
    if command == "evaluate":
        rows = [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]
        if [row["status"] for row in rows] != ["scored"]:
            return None
        out /= rows[0]["folder"]
    run = json.loads((out / "run" if command == "attempt" else out).joinpath("run.json").read_text())
    statuses = {task: result["status"] for task, result in run["tasks"].items()}
    return None if run["score"] is None else (rows[0]["score"] if command == "evaluate" else run["score"], statuses)


def _command_line(arguments, home, environment):
    from graphgen.cli import main

    os.chdir(home)
    os.environ.update(environment)
    tempfile.tempdir = None
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(home / "log", "a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    main(arguments)


def _children(pid):
    return [
        child for thread in names(f"/proc/{pid}/task") for child in read(f"/proc/{pid}/task/{thread}/children").split()
    ]


def _family(pid):
    family = []
    for each in [pid, *descendants(pid)]:
        with suppress(psutil.Error):
            family.append(psutil.Process(each))
    return family


def _send(processes, number):
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)


def _victims(chance, process):
    family = _family(process.pid)
    below = family[1:]
    chosen = {"all": family, "graphgen": family[:1], "boxes": below, "one": chance.sample(below, min(1, len(below)))}
    name = chance.choice(list(chosen))
    return name, chance.sample(chosen[name], len(chosen[name]))


def signals(chance, process, home):
    (name, victims), how = _victims(chance, process), chance.choice(["SIGTERM", "SIGKILL", "SIGINT", "SIGHUP"])
    _send(victims, getattr(signal, how))
    return f"{how} to {name}"


def pause(chance, process, home):
    name, victims = _victims(chance, process)
    _send(victims, signal.SIGSTOP)
    time.sleep(1.3)
    _send(victims, signal.SIGCONT)
    return f"pause of {name}"


def full_disk(chance, process, home):
    disk = chance.choice(["tmp", "out", "cache"])
    filler = home / disk / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as stream:
        while stream.write(bytes(2**20)):
            pass
    process.join(chance.choice([0.05, 0.3, 60]))
    filler.unlink(missing_ok=True)
    return f"full {disk}"


def damaged_cache(chance, process, home):
    how = chance.choice(["removed", "emptied", "cut", "changed"])
    part = chance.choice(["answers", "runtimes", "."])
    files = [Path(root, name) for root, _, found in os.walk(home / "cache" / part) for name in found]
    for file in (file for file in sorted(files) if chance.random() < 0.5 and not file.is_symlink()):
        with suppress(OSError):
            content = file.read_bytes()
            file.unlink()  # It may be a second name of a file in the installer's own cache.
            if how != "removed":
                changed = content.replace(b"2", b"3")
                file.write_bytes({"emptied": b"", "cut": content[: len(content) // 2], "changed": changed}[how])
    return f"files of {part} {how}"


@contextmanager
def small_disk(place):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "none", place], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", place], check=True)


class Rounds:
    def __init__(self, home, faults):
        self.home, self.faults, self.out = home, faults, home / "out" / "place"
        # Each command is a process of its own, forked from one that has paid for the imports.
        self.context = multiprocessing.get_context("forkserver")
        modules = ["graphgen.contracts", *(f"graphgen.{floor}.{name}" for floor in ("api", "cli") for name in COMMANDS)]
        self.context.set_forkserver_preload(["tests.executor.building", "psutil", "uv", *modules])
        places = {"TMPDIR": str(home / "tmp"), "GRAPHGEN_CACHE": str(home / "cache")}
        self.environment = places | offer_wheel(home, "TWO = 2")
        self.undisturbed = {}

    def start(self, command, sandbox):
        environment = self.environment | {"GRAPHGEN_SANDBOX": sandbox}
        process = self.context.Process(
            target=_command_line, args=(arguments_of(command, self.out), self.home, environment)
        )
        process.start()
        return process

    def finish(self, command, process):
        process.join(120)
        if process.exitcode is None:
            _send(_family(process.pid), signal.SIGKILL)
            raise AssertionError("it hung")
        return stored(command, self.out) if process.exitcode == 0 else None

    def clear(self):
        remove_tree(self.out)
        remove_tree(self.home / "cache" / "answers")
        for left in (self.home / "tmp").iterdir():
            remove_tree(left)
        (self.home / "log").write_text("")

    def play(self, seed, sandboxes):
        """What was done, whether the command was still running then, and what is wrong."""
        chance, command = random.Random(seed), COMMANDS[seed % 3]
        sandbox, fault = chance.choice(sandboxes), self.faults[seed // 3 % len(self.faults)]
        if command not in self.undisturbed:
            self.clear()
            self.undisturbed[command] = self.finish(command, self.start(command, sandbox))
            assert self.undisturbed[command] == (0.6, EXPECTED), (self.home / "log").read_text()
        self.clear()
        process = self.start(command, sandbox)
        self.await_moment(chance, process)
        hit = process.is_alive()
        done = f"{command} in {sandbox}, {fault(chance, process, self.home)}"
        outcome = self.finish(command, process)
        for _ in range(MOST_RESUMES):
            outcome = outcome or self.finish(command, self.start(command, sandbox))
        log = (self.home / "log").read_text()
        wrong = outcome != self.undisturbed[command] or "Traceback" in log
        return done, hit, f"{outcome}\n{log}" if wrong else None

    def await_moment(self, chance, process):
        """After some of the boxes have started, so that the fault falls within the work on a machine of any speed."""
        boxes, wanted = set(), chance.randrange(7)
        while len(boxes) < wanted and process.is_alive():
            boxes.update(_children(process.pid))
            time.sleep(0.01)
        process.join(chance.uniform(0, 0.15))


def main(rounds, first=0, *, disks=True):
    from graphgen.sandbox.choice import probed

    sandboxes = [name for name in ("bubblewrap", "landlock") if probed(name)[1] is None]
    tally, failures = Counter(), 0
    with tempfile.TemporaryDirectory(prefix="gg-") as name, ExitStack() as stack:
        home = Path(name)
        furnish(home)
        for disk in ("tmp", "out", "cache"):
            (home / disk).mkdir()
            if disks:
                stack.enter_context(small_disk(home / disk))
        game = Rounds(home, [signals, pause, damaged_cache, *[full_disk] * disks])
        for seed in range(first, first + rounds):
            done, hit, wrong = game.play(seed, sandboxes)
            tally["in the work" if hit else "after it"] += 1
            failures += wrong is not None
            print(f"round {seed}: {done}: {f'WRONG {wrong}' if wrong else 'the same score'}", flush=True)
    print(f"{rounds - failures} of {rounds} rounds ended with the undisturbed score; faults fell {dict(tally)}")
    times = [each.cpu_times() for each in _family(os.getpid())]
    print(f"{sum(sum(each[:4]) for each in times) / rounds:.2f} s of CPU a round")
    return failures


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word != "--no-disks"]
    sys.exit(bool(main(*numbers, disks="--no-disks" not in sys.argv)))
