"""A warm worker: three generations of processes, so that imports are paid for once and tasks share no state.

The first has only libraries loaded. Its child holds one module of the code under test. That child's children each serve
one session. Each generation learns from the next which libraries to load ahead.
"""

from __future__ import annotations

import contextlib
import importlib
import inspect
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from .channel import Channel, Message
from .editing import edit
from .knockout import knock_out
from .peers import Peer, describe, resolve
from .preloading import Preloader, libraries_since
from .salvage import salvage
from .seeding import seed_globals
from .wire import decode, encode


def main(roots: list[str]) -> None:
    channel, preloader, learnt = Channel(), Preloader(), list[str]()
    sys.argv[:] = ["python"]
    # As under `python -c`. The `spawn` and `forkserver` start methods would run this file again in each child.
    vars(sys.modules["__main__"]).pop("__file__", None)
    sys.dont_write_bytecode = False
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")  # type: ignore[union-attr]
    request = channel.exchange({"value": "ready"})
    originals: dict[Any, bytes | None] = {}
    while True:
        if request["op"] == "edit":
            request = channel.exchange(_attempt(partial(edit, originals, request["files"])))
            continue
        if request["preload"]:
            preloader.load(learnt)
        learnt = _fork(channel, lambda: _hold(channel, preloader, request, roots))  # noqa: B023
        request = channel.exchange({"value": "left"})


def _hold(channel: Channel, preloader: Preloader, holding: Message, roots: list[str]) -> list[str]:
    sys.path[:0] = map(os.path.abspath, roots)
    module, learnt = holding["module"], list[str]()
    preloader.watch(lambda: _give_up(channel))
    reply = _attempt(lambda: module and importlib.import_module(module) and None)
    preloader.check_path()
    request, threaded = channel.exchange(reply), _has_threads()
    while request["op"] == "open":
        preloader.stop_watching()
        if learnt and holding["preload"]:
            preloader.load(learnt)
            threaded = _has_threads()
        if threaded or threading.active_count() > 1:
            # Threads do not survive a fork, so this process is used once.
            _serve(channel, preloader)
            break
        learnt = _fork(channel, lambda: _serve(channel, preloader))
        request = channel.exchange({"value": "closed"})
    return learnt


def _has_threads() -> bool:
    """Native ones count too: OpenMP hangs in a fork once it has been used."""
    if _thread_count() > 1 and threading.active_count() == 1:
        # OpenBLAS ends its threads before a fork, and starts them again when it needs them.
        os.waitpid(os.fork() or os._exit(0), 0)
    return _thread_count() > 1


def _thread_count() -> int:
    try:
        with open("/proc/self/stat", "rb") as stat:
            return int(stat.read().rpartition(b")")[2].split()[17])
    except OSError:
        return 1


def _give_up(channel: Channel) -> None:
    channel.send({"stale": True})
    os._exit(0)


def _serve(channel: Channel, preloader: Preloader) -> None:
    preloader.watch(lambda: _give_up(channel))
    peer = Peer(channel.exchange, guarded=False)
    request = channel.exchange({"value": "open"})
    while request["op"] != "close":
        perform = _OPERATIONS.get(request["op"])
        as_data = salvage if request["op"] == "experiment" else encode
        reply = _attempt(partial(perform, channel, request), as_data) if perform else peer.answer(request)
        preloader.check_path()
        request = channel.exchange(reply)
    channel.end_log()


def _fork(channel: Channel, work: Callable[[], list[str] | None]) -> list[str]:
    """Do the work in a child, end whatever it started, and return the libraries that it loaded."""
    reader, writer = os.pipe()
    known = len(sys.modules)
    child = os.fork()
    if not child:
        try:
            os.setpgid(0, 0)
            later = work() or []
            os.set_blocking(writer, False)
            os.write(
                writer, " ".join(["done", *dict.fromkeys([*libraries_since(known), *later]), ""]).encode()[:60_000]
            )
        finally:
            os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with contextlib.suppress(OSError):
        os.killpg(child, signal.SIGKILL)
    os.write(writer, b" ")
    names = os.read(reader, 65_536).decode(errors="replace").split()
    os.close(reader)
    os.close(writer)
    if names[:1] != ["done"]:
        channel.send({"died": status})
        os._exit(0)
    return names[1:]


def _attempt(work: Callable[[], Any], as_data: Callable[[Any], Any] = encode) -> Message:
    try:
        return {"value": as_data(work())}
    except BaseException as error:
        return describe(error)


def _call(channel: Channel, request: Message) -> Any:
    function, arguments = resolve(request["symbol"]), decode(request["args"])
    seed_globals(request["seed"])
    return function(**arguments) if isinstance(arguments, dict) else function(*arguments)


def _generate(channel: Channel, request: Message) -> Any:
    function = resolve(request["symbol"])
    wanted = list(inspect.signature(function).parameters)[1:]
    seed_globals(request["seed"])
    return function(request["seed"], **{key: decode(item) for key, item in request["args"].items() if key in wanted})


def _signature(channel: Channel, request: Message) -> list[str] | None:
    """The names that a symbol takes, with `**` for any."""
    found = resolve(request["symbol"])
    if not callable(found):
        return []
    try:
        parameters = inspect.signature(found).parameters.values()
    except ValueError:
        return ["**"]
    named = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    return named + ["**" for p in parameters if p.kind is p.VAR_KEYWORD]


def _test(channel: Channel, request: Message) -> Message:
    from .testing import run_tests

    seed_globals(request["seed"])
    return run_tests(channel, request["tests"], request["seed"])


def _script(channel: Channel, request: Message) -> Message:
    from .script import run_script

    return run_script(**{key: value for key, value in request.items() if key != "op"})


_OPERATIONS: dict[str, Callable[[Channel, Message], Any]] = {
    "call": _call,
    "experiment": _call,
    "generate": _generate,
    "signature": _signature,
    "test": _test,
    "script": _script,
    "seed": lambda _, request: seed_globals(request["seed"]),
    "knockout": lambda _, request: knock_out(request["symbol"], request["seed"]),
}
