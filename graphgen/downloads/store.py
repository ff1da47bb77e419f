"""Keep each file of data once, under its hash."""

import errno
import hashlib
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from graphgen.downloads.mirror import Mirror, mirrors, sha256_of
from graphgen.downloads.web import DownloadError, Transfer, download, public
from graphgen.errors import GraderError
from graphgen.files import cache_folder

LARGEST_BYTES = 500 << 30

Progress = Callable[[str, int, int | None], None]
"""Is told a file's name, the bytes that have arrived, and how many there will be if that is known."""


@dataclass(frozen=True)
class Supply:
    """Where files are looked for before the web is, and who hears how they are coming along."""

    mirrors: tuple[Mirror, ...] = field(default_factory=mirrors)
    progress: Progress = lambda name, done, total: None


def fetch_data(
    url: str, sha256: str, supply: Supply | None = None, headers: Callable[[], Mapping[str, str]] = dict
) -> Path:
    """The file with this hash, from the cache, or else a mirror, or else `url`. Raises GraderError."""
    from filelock import FileLock

    sha256, supply = sha256.lower(), supply or Supply()
    if not re.fullmatch(r"[0-9a-f]{64}", sha256):
        raise GraderError(f"{sha256!r} is not a SHA-256", where=public(url), fix="Give its 64 hexadecimal digits.")
    if not url.lower().startswith(("http://", "https://")):
        raise GraderError("data can be fetched only over http or https", where=public(url))
    with caching(url):
        path = cache_folder("data") / sha256
        with FileLock(path.with_suffix(".lock")):
            if not (path.is_file() and sha256_of(path) == sha256):
                draft = path.with_suffix(".part")
                if not _from_mirror(url, sha256, draft, supply):
                    _from_web(url, sha256, draft, supply, headers())
                _keep(draft, path)
    return path


def fetch_unknown(url: str, supply: Supply, headers: Mapping[str, str]) -> Path:
    """Keep a file whose hash is not known yet, from an address whose content never changes."""
    from filelock import FileLock

    with caching(url):
        draft = cache_folder("data") / f"address-{hashlib.sha256(url.encode()).hexdigest()}.part"
        with FileLock(draft.with_suffix(".lock")):
            _download(url, draft, supply, headers)
            return _keep(draft, draft.with_name(sha256_of(draft)))


@contextmanager
def caching(what: str) -> Iterator[None]:
    """A cache that cannot be written is the machine's fault, and is named as that."""
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        fix = "Free some space, or set" if full else "Check the cache's permissions, or set"
        raise GraderError(
            f"it cannot be saved in the cache: {error.strerror or error}",
            where=public(what),
            fix=f"{fix} GRAPHGEN_CACHE to a folder on another disk, and try again.",
        ) from None


def _keep(draft: Path, path: Path) -> Path:
    draft.chmod(0o444)
    return draft.replace(path)


def _name_in(url: str) -> str:
    return unquote(url.partition("?")[0].rpartition("/")[2])


def _from_mirror(url: str, sha256: str, draft: Path, supply: Supply) -> bool:
    """A copy, since the mirror may be a drive that is taken away, or hold files that someone edits."""
    for mirror in supply.mirrors:
        if found := mirror.find(sha256, _name_in(url)):
            size, digest = found.stat().st_size, hashlib.sha256()
            draft.unlink(missing_ok=True)
            try:
                with found.open("rb") as source, draft.open("wb") as sink:
                    while chunk := source.read(1 << 20):
                        digest.update(chunk)
                        sink.write(chunk)
                        supply.progress(_name_in(url), sink.tell(), size)
            except OSError:
                draft.unlink(missing_ok=True)
                raise
            if digest.hexdigest() == sha256:
                return True
            draft.unlink()
    return False


def _from_web(url: str, sha256: str, draft: Path, supply: Supply, headers: Mapping[str, str]) -> None:
    # What an earlier try left may be damaged, so it is not blamed on the source.
    for _ in range(2 if draft.exists() else 1):
        media_type = _download(url, draft, supply, headers)
        if (found := sha256_of(draft)) == sha256:
            return
        draft.unlink()
    fix = "The file has changed at its source, or the graph has the wrong hash. Correct `sha256` or `url`."
    if media_type == "text/html":
        fix = "A web page came in its place. Give the file's own address: on GitHub, the raw one."
    raise GraderError(f"its SHA-256 is {found}, not {sha256}", where=public(url), fix=fix)


def _download(url: str, draft: Path, supply: Supply, headers: Mapping[str, str]) -> str:
    """Add to `draft`, which is left for the next try if the download breaks off. Returns the media type."""
    try:
        with draft.open("ab") as sink:
            room = shutil.disk_usage(draft.parent).free + sink.tell()
            progress = partial(supply.progress, _name_in(url))
            transfer = Transfer(url, LARGEST_BYTES, resume=True, headers=headers, room=room, progress=progress)
            return download(transfer, sink).media_type
    except DownloadError as error:
        advice = "Check the address" if error.status else "Try again"
        error.fix = f"{advice}, or get the file by other means and run `graphgen fetch GRAPH --from ITS_FOLDER`."
        raise
    finally:
        if draft.exists() and not draft.stat().st_size and sys.exception():
            draft.unlink()
