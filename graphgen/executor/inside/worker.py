"""A warm worker: three generations of processes, so that imports are paid for once and tasks share no state.

The first has only libraries loaded. Its child holds one module of the code under test. That child's children each serve
one session. Each generation learns from the next which libraries to load ahead.
"""

from __future__ import annotations

import contextlib
import importlib
import inspect
import os
import random
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any

from .channel import Channel, Message
from .knockout import knock_out
from .peers import Peer, describe, resolve
from .wire import decode, encode


def main(roots: list[str]) -> None:
    channel, learnt = Channel(), list[str]()
    sys.argv[:] = ["python"]
    sys.dont_write_bytecode = False
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")  # type: ignore[union-attr]
    request = channel.exchange({"value": "ready"})
    while True:
        _load(learnt)
        learnt = _fork(channel, lambda: _hold(channel, request["module"], roots))  # noqa: B023
        request = channel.exchange({"value": "left"})


def _hold(channel: Channel, module: str | None, roots: list[str]) -> None:
    sys.path[:0] = map(os.path.abspath, roots)
    request = channel.exchange(_attempt(lambda: module and importlib.import_module(module) and None))
    learnt = list[str]()
    while request["op"] == "open":
        if threading.active_count() > 1:
            # Threads do not survive a fork, so this process is used once.
            _serve(channel)
            channel.send({"value": "spent"})
            return
        _load(learnt)
        learnt = _fork(channel, lambda: _serve(channel))
        request = channel.exchange({"value": "closed"})


def _serve(channel: Channel) -> None:
    peer = Peer(channel.exchange, guarded=False)
    request = channel.exchange({"value": "open"})
    while request["op"] != "close":
        perform = _OPERATIONS.get(request["op"])
        reply = _attempt(lambda: perform(channel, request)) if perform else peer.answer(request)  # noqa: B023
        request = channel.exchange(reply)
    channel.end_log()


def _fork(channel: Channel, work: Callable[[], None]) -> list[str]:
    """Do the work in a child, end whatever it started, and return the libraries that it loaded."""
    reader, writer = os.pipe()
    known = len(sys.modules)
    child = os.fork()
    if not child:
        try:
            os.setpgid(0, 0)
            work()
            os.set_blocking(writer, False)
            os.write(writer, " ".join(["done", *_libraries(known), ""]).encode()[:60_000])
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


def _libraries(known: int) -> list[str]:
    if len(sys.modules) == known:
        return []
    homes = (sys.prefix, sys.base_prefix)
    fresh = list(sys.modules.items())[known:]
    return [name for name, module in fresh if str(getattr(module, "__dict__", {}).get("__file__")).startswith(homes)]


def _load(names: list[str]) -> None:
    for name in names:
        with contextlib.suppress(BaseException):
            importlib.import_module(name)


def _attempt(work: Callable[[], Any]) -> Message:
    try:
        return {"value": encode(work())}
    except BaseException as error:
        return describe(error)


def _seed_globals(seed: int) -> None:
    """Code that leans on a global generator gives the same answer in every run with the same seed."""
    random.seed(seed)
    if "numpy" in sys.modules:
        importlib.import_module("numpy.random").seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].default_generator.manual_seed(seed)


def _call(channel: Channel, request: Message) -> Any:
    function, arguments = resolve(request["symbol"]), decode(request["args"])
    _seed_globals(request["seed"])
    return function(**arguments) if isinstance(arguments, dict) else function(*arguments)


def _generate(channel: Channel, request: Message) -> Any:
    function = resolve(request["symbol"])
    wanted = list(inspect.signature(function).parameters)[1:]
    _seed_globals(request["seed"])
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

    _seed_globals(request["seed"])
    return run_tests(channel, request["tests"], request["seed"])


def _script(channel: Channel, request: Message) -> Message:
    from .script import run_script

    return run_script(
        request["script"], request["file"], request["text"], request.get("others"), request.get("guarded")
    )


_OPERATIONS: dict[str, Callable[[Channel, Message], Any]] = {
    "call": _call,
    "generate": _generate,
    "signature": _signature,
    "test": _test,
    "script": _script,
    "seed": lambda _, request: _seed_globals(request["seed"]),
    "knockout": lambda _, request: knock_out(request["symbol"], request["seed"]),
}
