"""Download one file, within a paper's limits."""

import time
from dataclasses import dataclass
from importlib.metadata import version

import httpx

from graphgen.errors import GraderError, GraphgenError
from graphgen.reading.fetch.address import public
from graphgen.reading.source_text import MOST_BYTES

_SILENCE_SECONDS = 60
_TOTAL_SECONDS = 900
_ATTEMPTS = 3
_LONGEST_WAIT = 30


class UnavailableError(GraphgenError):
    """The server says that there is no such file for us. Asking again would not help."""


@dataclass(frozen=True)
class Downloaded:
    content: bytes
    url: str
    """After redirects."""
    media_type: str


def download(url: str) -> Downloaded:
    for attempt in range(1, _ATTEMPTS + 1):
        wait = 0
        try:
            return _get(url)
        except httpx.HTTPStatusError as error:
            reply = error.response
            reason = f"the server answered {reply.status_code} {reply.reason_phrase}"
            if not reply.is_server_error and reply.status_code not in (408, 429):
                fix = "Check the id or the address, or download the paper and name the file."
                raise UnavailableError(reason, where=public(url), fix=fix) from None
            asked = reply.headers.get("Retry-After", "")
            wait = min(int(asked), _LONGEST_WAIT) if asked.isdecimal() and len(asked) < 9 else attempt
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise GraphgenError(f"this address cannot be fetched: {error}", where=public(url)) from None
        except (httpx.NetworkError, httpx.RemoteProtocolError) as error:
            reason = str(error) or type(error).__name__
        except httpx.HTTPError as error:
            reason = str(error) or type(error).__name__
            break
        time.sleep(wait if attempt < _ATTEMPTS else 0)
    fix = "Try again, or download the paper and name the file."
    raise GraderError(f"the download failed: {reason}", where=public(url), fix=fix)


def _get(url: str) -> Downloaded:
    # Bytes are taken as they come: what is compressed is unpacked later, where the size is metered.
    headers = {"Accept-Encoding": "identity", "User-Agent": f"graphgen/{version('researchbench-graphgen')}"}
    deadline = time.monotonic() + _TOTAL_SECONDS
    with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=_SILENCE_SECONDS) as reply:
        reply.raise_for_status()
        content = bytearray()
        _check_size(int(reply.headers.get("Content-Length", 0)), url)
        for chunk in reply.iter_raw():
            content += chunk
            _check_size(len(content), url)
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout(f"it took more than {_TOTAL_SECONDS // 60} minutes")
        media_type = reply.headers.get("Content-Type", "").partition(";")[0].strip().lower()
        return Downloaded(bytes(content), str(reply.url), media_type)


def _check_size(size: int, url: str) -> None:
    if size > MOST_BYTES:
        raise GraphgenError(f"this is larger than the limit for a paper, {MOST_BYTES >> 20} MB", where=public(url))
