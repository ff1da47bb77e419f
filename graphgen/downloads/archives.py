"""Unpack an archive that nobody vouches for, within a limit and never outside its own folder."""

import bz2
import gzip
import lzma
import os
import posixpath
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any

from graphgen.errors import GraphgenError

DAMAGE = (tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, lzma.LZMAError, EOFError, ValueError)
"""What a broken archive raises. bzip2 raises an OSError with no number, and zip a RuntimeError."""

_MAX_LEVELS = 64
_LARGEST_HEADER = 1 << 24
_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ\0": lzma.open}

Limit = Callable[[int, int], None]
"""Is told the bytes and the members so far, and raises if they are too many."""


@dataclass(frozen=True)
class Member:
    name: PurePosixPath
    """Empty for a compressed file that is not an archive."""
    content: "IO[bytes] | _Metered | None" = None
    link: str | None = None
    """For a link, where it leads from the top of the archive."""
    executable: bool = False


class _Metered:
    """A stream that stops at the limit. Headers count too, so nothing can be hidden in them."""

    def __init__(self, stream: IO[bytes], limit: Limit) -> None:
        self._stream, self._limit = stream, limit
        self.count = 0
        self.header_from: int | None = None

    def read(self, size: int) -> bytes:
        data = self._stream.read(size)
        self.count += len(data)
        self._limit(self.count, 1)
        # tarfile keeps a header in memory, however long it claims to be.
        if self.header_from is not None and self.count - self.header_from > _LARGEST_HEADER:
            raise GraphgenError(f"a member's header is over the limit of {_LARGEST_HEADER >> 20} MB")
        return data


def members(path: Path, limit: Limit, whose: str) -> Iterator[Member]:
    """The files and links of a zip or tar archive, or the one file that gzip, bzip2 or xz compressed.

    `whose` says in messages what the archive is of, as in "paper".
    """
    with path.open("rb") as file:
        head = file.read(8)
        file.seek(0)
        if head.startswith(b"PK"):
            yield from _zip_members(file, limit, whose)
            return
        opener = next((opener for sign, opener in _DECOMPRESSORS.items() if head.startswith(sign)), None)
        with opener(file) if opener else file as stream:
            head = stream.read(tarfile.RECORDSIZE + 1)
            stream.seek(0)
            if opener and not _is_tar(head):
                yield Member(PurePosixPath(), _Metered(stream, limit))
            else:
                yield from _tar_members(_Metered(stream, limit), limit, whose)


def write_member(member: Member, target: Path) -> None:
    assert member.content is not None
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as out:
        while chunk := member.content.read(1 << 20):
            out.write(chunk)


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Only deflate is read in bounded steps, and stops at the size that the archive declares."""
    if member.flag_bits & 1:
        raise GraphgenError("this is encrypted", fix="Save it without a password.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise GraphgenError("this zip file is not compressed with deflate", fix="Unpack it and give the folder.")
    return archive.open(member)


def link_error(name: object, whose: str) -> GraphgenError:
    return GraphgenError(
        f"the member {str(name)!r} is a link or a device, which could lead outside the {whose}'s folder",
        fix="Pack the file itself in its place.",
    )


def _is_tar(head: bytes) -> bool:
    try:
        tarfile.TarInfo.frombuf(head[:512], "utf-8", "replace")
    except tarfile.HeaderError:
        return head == bytes(tarfile.RECORDSIZE)  # One with no members.
    return True


def _zip_members(file: IO[bytes], limit: Limit, whose: str) -> Iterator[Member]:
    with zipfile.ZipFile(file) as archive:
        listed = archive.infolist()
        limit(sum(member.file_size for member in listed), len(listed))
        for name, member in [(_inside(member.filename, whose), member) for member in listed]:
            if member.filename.endswith(("/", "\\")) or _is_litter(name):
                continue
            mode = member.external_attr >> 16
            with open_member(archive, member) as stream:
                if stat.S_ISLNK(mode):
                    yield Member(name, link=_beside(name, os.fsdecode(stream.read(4096))))
                else:
                    yield Member(name, stream, executable=bool(mode & 0o100))


def _tar_members(stream: _Metered, limit: Limit, whose: str) -> Iterator[Member]:
    size, stream.header_from = 0, 0
    with tarfile.open(fileobj=stream, mode="r|") as archive:  # type: ignore[call-overload]
        for count, member in enumerate(iter(archive.next, None), 1):
            archive.members.clear()  # It would keep every header.
            size += member.size
            limit(size, count)
            name, stream.header_from = _inside(member.name, whose), member.offset_data + member.size
            if not name.parts and not member.isdir():
                raise GraphgenError("a member has no name")
            if member.issym() or member.islnk():
                yield Member(name, link=_beside(name if member.issym() else PurePosixPath(), member.linkname))
            elif not (member.isfile() or member.isdir()):
                raise link_error(member.name, whose)
            elif member.isfile() and not _is_litter(name):
                yield Member(name, archive.extractfile(member), executable=bool(member.mode & 0o100))
    stream.header_from = None
    while stream.read(1 << 20):  # gzip checks its sum only at the end.
        pass


def _beside(name: PurePosixPath, target: str) -> str:
    return posixpath.normpath(name.parent / target)


def _inside(name: str, whose: str) -> PurePosixPath:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise GraphgenError(f"the member {name!r} would land outside the {whose}'s folder")
    if len(path.parts) > _MAX_LEVELS:
        raise GraphgenError(f"a member lies deeper than the limit of {_MAX_LEVELS} folders")
    return path


def _is_litter(name: PurePosixPath) -> bool:
    """macOS adds a shadow of every file, with the same suffix."""
    return "__MACOSX" in name.parts or name.name.startswith("._")
