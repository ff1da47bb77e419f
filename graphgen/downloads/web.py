"""The one downloader: it retries, resumes, keeps to a size and says how far it has come."""

import errno
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import IO, TYPE_CHECKING

from graphgen.downloads.pacing import turn_at, wait_for_turn
from graphgen.errors import GraderError

if TYPE_CHECKING:
    import httpx

LONGEST_WAIT = 60
_SILENCE_SECONDS = 60
_ATTEMPTS = 3


class DownloadError(GraderError):
    """`status` is set if the server said that there is no such file for us, so that asking again would not help."""

    def __init__(self, reason: str, url: str, status: int | None = None) -> None:
        super().__init__(f"the download failed: {reason}", where=public(url))
        self.reason = reason
        self.status = status


class BadAddressError(DownloadError):
    pass


class TooLargeError(DownloadError):
    pass


@dataclass(frozen=True)
class Transfer:
    url: str
    most_bytes: int
    resume: bool = False
    """Carry on from what has arrived. Only for a caller that will check a hash, since the file may have changed."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    seconds: float = float("inf")
    room: int | None = None
    """The free bytes where it is saved."""
    progress: Callable[[int, int | None], None] = lambda done, total: None


@dataclass(frozen=True)
class Received:
    url: str
    """After redirects."""
    media_type: str


def public(url: str) -> str:
    """Without a user's name and password, which belong in no manifest and no message."""
    return re.sub(r"(?<=://)[^/?#]*@", "", url, count=1)


def download(transfer: Transfer, sink: IO[bytes]) -> Received:
    """Fill `sink`, which stands at its end. Raises DownloadError, or OSError if it cannot be written."""
    import httpx

    url, failures, furthest = transfer.url, 0, sink.tell()
    while True:
        wait = 0
        try:
            with turn_at(url):
                return _get(transfer, sink)
        except httpx.HTTPStatusError as error:
            reply = error.response
            reason = f"the server answered {reply.status_code} {reply.reason_phrase}"
            if not reply.is_server_error and reply.status_code not in (408, 429):
                raise DownloadError(reason, url, reply.status_code) from None
            wait = min(_retry_after(reply.headers.get("Retry-After", ""), failures), LONGEST_WAIT)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise BadAddressError(str(error), url) from None
        except httpx.LocalProtocolError:
            # Its own words would quote the header, and with it a token.
            raise DownloadError("the address or the token holds a character that cannot be sent", url) from None
        except (httpx.NetworkError, httpx.RemoteProtocolError) as error:
            reason = str(error) or type(error).__name__
        except httpx.HTTPError as error:
            reason = str(error) or type(error).__name__
            if not (transfer.resume and sink.tell() > furthest):
                raise DownloadError(reason, url) from None
        # A long download may be cut many times, and is given up only when it gets no further.
        failures = 0 if transfer.resume and sink.tell() > furthest else failures + 1
        furthest = max(furthest, sink.tell())
        if failures == _ATTEMPTS:
            raise DownloadError(reason, url)
        time.sleep(wait)


def _retry_after(asked: str, otherwise: int) -> int:
    from email.utils import mktime_tz, parsedate_tz

    if asked.isdecimal():
        return int(asked[:9])
    return max(0, mktime_tz(date) - int(time.time())) if (date := parsedate_tz(asked)) else otherwise


def _get(transfer: Transfer, sink: IO[bytes]) -> Received:
    import httpx

    have = sink.tell() if transfer.resume else 0
    # Some servers label a .gz file as compressed in transit. A hash is of the file, so take the bytes as they come.
    headers = {"accept-encoding": "identity", "user-agent": _user_agent()}
    headers |= {**transfer.headers, **({"range": f"bytes={have}-"} if have else {})}
    hooks = {"request": [lambda request: wait_for_turn(request.url.host)]}
    with (
        httpx.Client(follow_redirects=True, timeout=_SILENCE_SECONDS, event_hooks=hooks) as client,
        client.stream("GET", transfer.url, headers=headers) as reply,
    ):
        continued = reply.status_code == 206 and reply.headers.get("Content-Range", "").startswith(f"bytes {have}-")
        if have and reply.status_code in (206, 416) and not continued:
            sink.truncate(sink.seek(0))
            raise httpx.RemoteProtocolError("the server could not resume it")
        reply.raise_for_status()
        sink.truncate(sink.seek(have if continued else 0))
        _receive(transfer, reply, sink)
        return Received(str(reply.url), reply.headers.get("Content-Type", "").partition(";")[0].strip().lower())


def _user_agent() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return f"graphgen/{version('researchbench-graphgen')}"
    except PackageNotFoundError:  # An exported task holds a copy of the source, which is not installed.
        return "graphgen"


def _receive(transfer: Transfer, reply: "httpx.Response", sink: IO[bytes]) -> None:
    deadline, length = time.monotonic() + transfer.seconds, reply.headers.get("Content-Length", "")
    total = sink.tell() + int(length) if length.isdecimal() else None
    _check_size(total or 0, transfer)
    if total and transfer.room is not None and total > transfer.room:
        raise OSError(errno.ENOSPC, f"it needs {total >> 20:,} MB, and the disk has {transfer.room >> 20:,} MB free")
    for chunk in reply.iter_raw():
        _check_size(sink.tell() + len(chunk), transfer)
        sink.write(chunk)
        transfer.progress(sink.tell(), total)
        if time.monotonic() > deadline:
            raise DownloadError(f"it took more than {transfer.seconds / 60:g} minutes", transfer.url)


def _check_size(size: int, transfer: Transfer) -> None:
    if size > transfer.most_bytes:
        raise TooLargeError(f"it is larger than {transfer.most_bytes >> 20:,} MB", transfer.url)
