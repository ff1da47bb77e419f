"""arXiv asks programs for one request at a time, three seconds apart. This holds across threads and processes."""

import re
import time
from contextlib import AbstractContextManager, nullcontext, suppress

from graphgen.files import cache_folder

PACED_HOSTS = r"(?:[\w-]+\.)*arxiv\.org"
SECONDS_APART = 3.0


def turn_at(url: str) -> AbstractContextManager[object]:
    """Held for the length of a download."""
    from filelock import FileLock

    if not re.match(rf"https?://(?:[^/]*@)?(?:{PACED_HOSTS})(?:[:/]|$)", url, re.IGNORECASE):
        return nullcontext()
    return FileLock(cache_folder("pacing") / "arxiv.lock")


def wait_for_turn(host: str) -> None:
    """Called before every request, redirects included."""
    if re.fullmatch(PACED_HOSTS, host):
        last = cache_folder("pacing") / "arxiv"
        with suppress(FileNotFoundError):
            time.sleep(min(SECONDS_APART, max(0, last.stat().st_mtime + SECONDS_APART - time.time())))
        last.touch()
