"""Do the work of process pools in this process, where it can be timed, traced and repeated."""

import copy
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from typing import Any


class _Done:
    def __init__(self, value: Any, callback: Callable[[Any], Any] | None) -> None:
        self.get = lambda timeout=None: value
        self.wait = self.ready = self.successful = lambda timeout=None: True
        if callback:
            callback(value)


class _Pool(Executor):
    """Arguments are copied, as they would be on their way to another process."""

    def __init__(self, processes: Any = None, initializer: Any = None, initargs: Any = (), *_: Any, **__: Any) -> None:
        self.close = self.join = self.terminate = lambda: None
        if initializer:
            initializer(*initargs)

    def apply(self, func: Callable[..., Any], args: Any = (), kwds: Any = None) -> Any:
        return func(*copy.deepcopy(args), **copy.deepcopy(kwds or {}))

    def apply_async(self, func: Any, args: Any = (), kwds: Any = None, callback: Any = None, **_: Any) -> _Done:
        return _Done(self.apply(func, args, kwds), callback)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future = Future[Any]()
        future.set_result(self.apply(fn, args, kwargs))
        return future


class _ProcessPool(_Pool):
    def starmap(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> list[Any]:
        return [self.apply(func, tuple(args)) for args in iterable]

    def map(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> Any:  # type: ignore[override]
        return self.starmap(func, zip(iterable))

    def imap(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> Any:
        return (self.apply(func, (item,)) for item in iterable)

    def map_async(self, func: Any, iterable: Any, chunksize: Any = None, callback: Any = None, **_: Any) -> _Done:
        return _Done(self.map(func, iterable), callback)

    def starmap_async(self, func: Any, iterable: Any, chunksize: Any = None, callback: Any = None, **_: Any) -> _Done:
        return _Done(self.starmap(func, iterable), callback)

    imap_unordered = imap


def _multiprocessing(module: Any) -> None:
    module.Pool = module.context.BaseContext.Pool = _ProcessPool
    module.set_start_method = lambda *args, **kwargs: None


def _futures(module: Any) -> None:
    module.ProcessPoolExecutor = lambda max_workers=None, mp_context=None, **kwargs: _Pool(**kwargs)


PATCHES = [("multiprocessing", _multiprocessing), ("concurrent.futures", _futures)]
