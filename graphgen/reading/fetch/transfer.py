"""Download one file, within a paper's limits."""

import io
import re
from dataclasses import dataclass

from graphgen.downloads import web
from graphgen.errors import GraphgenError
from graphgen.reading.source_text import MOST_BYTES

_TOTAL_SECONDS = 900


class UnavailableError(GraphgenError):
    """The server says that there is no such file for us. Asking again would not help."""


@dataclass(frozen=True)
class Downloaded:
    content: bytes
    url: str
    """After redirects."""
    media_type: str


def download(url: str) -> Downloaded:
    sink = io.BytesIO()
    try:
        received = web.download(web.Transfer(for_programs(url), MOST_BYTES, seconds=_TOTAL_SECONDS), sink)
    except web.TooLargeError as error:
        message = f"this is larger than the limit for a paper, {MOST_BYTES >> 20} MB"
        raise GraphgenError(message, where=error.where) from None
    except web.BadAddressError as error:
        raise GraphgenError(f"this address cannot be fetched: {error.reason}", where=error.where) from None
    except web.DownloadError as error:
        if error.status:
            fix = "Check the id or the address, or download the paper and name the file."
            raise UnavailableError(error.reason, where=error.where, fix=fix) from None
        error.fix = "Try again, or download the paper and name the file."
        raise
    return Downloaded(sink.getvalue(), received.url, received.media_type)


def for_programs(url: str) -> str:
    """arXiv keeps a host of its own for programs. Manifests record the address that people use."""
    return re.sub(r"(?i)^https?://(?:www\.)?arxiv\.org/", "https://export.arxiv.org/", url)
