"""Stop a run at its first download, and say what it wanted. A sandbox has no network, and retries only waste time."""

import contextlib
import re
import shlex
import sys
from collections.abc import Iterator
from typing import Any

_URL = re.compile(r"(?:https?|ftp)://[^\s'\"]+")
_FETCHERS = {"wget", "curl", "gdown", "git"}
_refusing: list[bool] = []


class DownloadAttempted(BaseException):
    """Its argument is the address, or `hub-model:NAME` or `hub-dataset:NAME` for Hugging Face."""


@contextlib.contextmanager
def refused() -> Iterator[None]:
    _refusing.append(True)
    try:
        yield
    finally:
        _refusing.pop()


def _see(event: str, details: tuple[Any, ...]) -> None:
    if not _refusing:
        return
    if event == "urllib.Request" and _URL.match(str(details[0])) and not _is_local(str(details[0])):
        raise DownloadAttempted(str(details[0]))
    if event == "socket.getaddrinfo" and details[0] and not _is_local(f"//{details[0]}"):
        raise DownloadAttempted(_address(str(details[0])))
    if event in ("os.system", "subprocess.Popen"):
        command = details[0 if event == "os.system" else 1]
        text = shlex.join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
        if (found := _URL.search(text)) and _FETCHERS & set(re.findall(r"\w+", text)):
            raise DownloadAttempted(found[0])


def _is_local(address: str) -> bool:
    return bool(re.search(r"//(localhost|127\.|::1)", address))


def _address(host: str) -> str:
    """The whole address, from whichever caller holds it."""
    frame: Any = sys._getframe(1)
    while frame:
        for value in (frame.f_locals.get("url"), getattr(frame.f_locals.get("request"), "url", None)):
            if value is not None and _URL.match(str(value)) and host in str(value):
                return str(value)
        frame = frame.f_back
    return f"https://{host}/"


sys.addaudithook(_see)
