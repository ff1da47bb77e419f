"""Record a test script's slow calls while it runs the original code, and give their outcomes to later runs.

A call is recorded only if all that it did was to compute from plain data, set up a new object, print, and draw from the
global generators. It is replayed only from the same arguments, object, generators and settings. Any other call is made.
"""

from __future__ import annotations

import base64
import builtins
import contextlib
import functools
import hashlib
import importlib
import os
import random
import sys
import tempfile
import threading
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from types import FrameType, FunctionType, ModuleType
from typing import Any

from .plain import is_fixed, is_plain, pack, spelling, unpack

HOOK = "__graphgen_replay__"
_SLOW_SECONDS = 0.1
_MOST_CALLS = 50
"""Of one function. Looking at a call takes time too."""
_MOST_BYTES = 2**24


class Replay:
    """The grader adds a call of `watch` to each file. For a recording, it also adds those of `enter` and `source`."""

    def __init__(self, tested: str, output: int, calls: list[dict[str, Any]] | None) -> None:
        """`output` is the file that the script prints to. With no `calls`, it records."""
        self.recorded: list[dict[str, Any]] = []
        self._calls = None if calls is None else {(each["file"], each["name"], each["turn"]): each for each in calls}
        self._files, self._output = {tested}, output
        self._turns = Counter[tuple[str, str]]()
        self._folder, self._environment, self._stamps = os.getcwd(), set(os.environ.items()), _stamps()
        self._temporary = tempfile.gettempdir()
        self._entered: set[int] = set()
        self._sources: list[list[Any]] = []
        self._reached_out = False
        setattr(builtins, HOOK, self)
        if calls is None:
            sys.addaudithook(self._audit)

    def enter(self, line: int) -> None:
        self._entered.add(line)

    def source(self, members: Any) -> Any:
        if type(members) in (list, tuple) and len(self._sources) < _MOST_CALLS:
            self._sources.append(list(members))
        return members

    def watch(self, file: str, namespace: dict[str, Any]) -> None:
        self._files.add(sys._getframe(1).f_code.co_filename)
        module = _Module(namespace)
        wanted = None if self._calls is None else {name for place, name, _ in self._calls if place == file}
        for holder in (None, *module.classes):
            for key, value in list((vars(holder) if holder else namespace).items()):
                name = f"{holder.__name__}.{key}" if holder else key
                if module.defines(value) and (wanted is None or name in wanted):
                    (functools.partial(setattr, holder) if holder else namespace.__setitem__)(
                        key, self._watched(file, name, module, holder, value)
                    )
        module.remember()

    def _watched(self, file: str, name: str, module: _Module, holder: type | None, function: Any) -> Any:
        @functools.wraps(function)
        def watched(*arguments: Any, **keywords: Any) -> Any:
            if self._turns[file, name] >= _MOST_CALLS or not self._is_from_the_tests():
                return function(*arguments, **keywords)
            self._turns[file, name] += 1
            turn = self._turns[file, name]
            call = _Call(module, holder, arguments, keywords)
            if self._calls is None:
                about = {"file": file, "name": name, "turn": turn}
                return self._record(about, call, functools.partial(function, *arguments, **keywords))
            known = self._calls.get((file, name, turn))
            if not known or known["given"] != self._given(call):
                return function(*arguments, **keywords)
            result, made, generators, printed = unpack(base64.b64decode(known["outcome"]))
            call.state.update(made)
            _set_generators(generators)
            self._printed()
            os.write(1, printed)
            return result

        return watched

    def _is_from_the_tests(self) -> bool:
        """A snippet's own call of the reference must reach the guard."""
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_code.co_filename not in self._files:
            frame = frame.f_back
        return frame is None and threading.current_thread() is threading.main_thread()

    def _record(self, about: dict[str, Any], call: _Call, make: Callable[[], Any]) -> Any:
        if not (given := self._given(call)):
            return make()
        before, settings, start = call.state_now(), self._settings(), self._printed()
        fresh, began = not call.state, time.process_time()
        self._entered, self._sources, self._reached_out = set(), [], False
        result = make()
        if self._reached_out or time.process_time() - began < _SLOW_SECONDS:
            return result
        made = call.state if fresh else {}
        with contextlib.suppress(ValueError, RecursionError):
            # What an object that was there before hands out may be a part of it.
            kept = is_plain([result, made]) if fresh else is_fixed(result) and call.state_now() == before
            if kept and self._given(call) and self._settings() == settings:
                printed = os.pread(self._output, min(self._printed() - start, _MOST_BYTES), start)
                outcome = base64.b64encode(pack((result, made, _generators(), printed), self._sources)).decode()
                if len(outcome) + sum(len(each["outcome"]) for each in self.recorded) < _MOST_BYTES:
                    self.recorded.append({**about, "given": given, "entered": [*self._entered], "outcome": outcome})
        return result

    def _given(self, call: _Call) -> str | None:
        """A digest of all that the call may depend on. None if that cannot be told."""
        if not call.is_plain() or os.getcwd() != self._folder or _stamps() != self._stamps:
            return None
        if not self._prints_to_output() or (state := call.state_now()) is None:
            return None
        return hashlib.sha256(spelling((call.values, state, _generators(), self._settings()))).hexdigest()

    def _prints_to_output(self) -> bool:
        """The tests may have turned it elsewhere, to read it."""
        streams = sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__
        return streams and all(os.path.sameopenfile(each, self._output) for each in (1, 2))

    def _printed(self) -> int:
        for stream in (sys.stdout, sys.stderr):
            stream.flush()
        return os.fstat(self._output).st_size

    def _settings(self) -> Any:
        numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
        return (
            sorted(set(os.environ.items()) ^ self._environment),
            [repr(each) for each in warnings.filters if each[0] != "ignore"],
            numpy and repr((numpy.geterr(), numpy.get_printoptions())),
            pandas and repr(vars(pandas.options)),
            sys.getrecursionlimit(),
        )

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Outside the problem's folder, only the temporary one holds files that may differ between runs."""
        if event == "open" and not isinstance(arguments[0], int):
            path = os.path.abspath(os.fsdecode(arguments[0]))
            lasting = path.startswith((f"{self._folder}/", sys.prefix, sys.base_prefix))
            writes = arguments[2] & (os.O_WRONLY | os.O_RDWR)
            self._reached_out |= bool(writes or (path.startswith(self._temporary) and not lasting))


class _Module:
    """Its functions may read its names, so those must be constants that nothing has replaced."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._held: list[tuple[str, Any]] = []
        self.classes = [
            value
            for value in namespace.values()
            if type(value) is type and value.__module__ == namespace["__name__"] and value.__bases__ == (object,)
        ]

    def defines(self, value: Any) -> bool:
        return type(value) is FunctionType and value.__globals__ is self._namespace

    def remember(self) -> None:
        self._held = list(self._names())

    def is_unchanged(self) -> bool:
        now = list(self._names())
        return len(now) == len(self._held) and all(
            now[at][0] == key and now[at][1] is value and self._is_constant(key, value)
            for at, (key, value) in enumerate(self._held)
        )

    def _names(self) -> Iterator[tuple[str, Any]]:
        for names in (self._namespace, *map(vars, self.classes)):
            yield from ((key, value) for key, value in names.items() if callable(value) or not key.startswith("__"))

    def _is_constant(self, key: str, value: Any) -> bool:
        if type(value) is FunctionType and value.__globals__ is globals():
            return len(vars(value)) == 1 and self._is_constant(key, vars(value)["__wrapped__"])
        if self.defines(value):
            defaults = (value.__defaults__, *(value.__kwdefaults__ or {}).values())
            return is_fixed(defaults) and not vars(value) and set(value.__code__.co_freevars) <= {"__class__"}
        if type(value) is ModuleType or is_fixed(value) or any(value is each for each in self.classes):
            return True
        home = getattr(value, "__module__", None)
        library = sys.modules.get(home) if isinstance(home, str) and home != self._namespace["__name__"] else None
        return library is not None and getattr(library, str(getattr(value, "__name__", key)), None) is value


class _Call:
    def __init__(self, module: _Module, holder: type | None, arguments: tuple[Any, ...], keywords: Any) -> None:
        owned = bool(holder and arguments and type(arguments[0]) is holder and "__slots__" not in vars(holder))
        self.state: dict[str, Any] = vars(arguments[0]) if owned else {}
        self.values = arguments[owned:], tuple(keywords.items())
        self._module = module

    def is_plain(self) -> bool:
        return is_fixed(self.values) and self._module.is_unchanged()

    def state_now(self) -> bytes | None:
        with contextlib.suppress(RecursionError):
            return spelling(self.state) if is_plain(self.state, views=True) else None
        return None


def _generators() -> tuple[Any, Any]:
    return random.getstate(), importlib.import_module("numpy.random").get_state() if "numpy" in sys.modules else None


def _set_generators(states: tuple[Any, Any]) -> None:
    random.setstate(states[0])
    if states[1]:
        importlib.import_module("numpy.random").set_state(states[1])


def _stamps() -> list[tuple[str, int, int]]:
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(".") for name in names)
    return sorted((path, (status := os.lstat(path)).st_size, status.st_ctime_ns) for path in paths)
