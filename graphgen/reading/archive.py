"""Unpack a paper's archive into the cache, within limits and never outside its own folder."""

import hashlib
import re
from pathlib import Path

from graphgen.downloads.archives import DAMAGE, link_error, members, write_member
from graphgen.downloads.archives import open_member as open_member
from graphgen.errors import GraphgenError
from graphgen.files import cache_folder, new_folder
from graphgen.model.yaml_file import read_yaml
from graphgen.reading.source_text import MOST_BYTES

MAX_MEMBERS = 20_000
_SUFFIXES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz")


def is_archive(path: Path) -> bool:
    """By name, or by content where the name says nothing: arXiv's downloads have no suffix."""
    if not path.is_file() or path.suffix.lower() == ".docx":
        return False
    with path.open("rb") as stream:
        suffix = suffix_of(stream.read(512))
    return suffix in _SUFFIXES or path.suffix.lower() in _SUFFIXES


def suffix_of(head: bytes) -> str | None:
    """The suffix that a file's first bytes call for."""
    signs = {".gz": b"\x1f\x8b", ".zip": b"PK\x03\x04", ".pdf": b"%PDF-", ".ps": b"%!PS"}
    signs |= {".bz2": b"BZh9", ".xz": b"\xfd7zXZ\0"}
    for suffix, sign in signs.items():
        if head.startswith(sign):
            return suffix
    if head[257:262] == b"ustar":
        return ".tar"
    if re.match(rb"\W*<(?:[?!][^>]*>\s*<)*(?:!doctype\s+)?html\b", head, re.IGNORECASE):
        return ".html"
    if re.match(rb"\W*<(?:\?xml|!DOCTYPE article|pmc-articleset)", head):
        return ".xml"
    return ".tex" if re.search(rb"\\document(?:class|style)", head) else None


def unpack(path: Path) -> Path:
    """The folder that holds the archive's files. A compressed single file becomes a folder of one."""
    from filelock import FileLock

    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    folder = cache_folder("unpacked") / digest
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            with new_folder(folder) as draft:
                _extract(path, draft)
    return folder


def declared_main(folder: Path) -> Path | None:
    """The file that arXiv compiles first, if the source says so in its `00README`."""
    names: list[str] = []
    for readme in sorted(folder.glob("00README*")):
        try:
            if readme.suffix.lower() in (".json", ".yaml", ".yml"):
                sources = read_yaml(readme).data["sources"]
                names += [str(source["filename"]) for source in sources if source.get("usage") == "toplevel"]
            else:
                names += re.findall(r"(?m)^(\S+)[ \t]+toplevelfile\b", readme.read_text("utf-8-sig", "replace"))
        except (GraphgenError, OSError, LookupError, TypeError, AttributeError):
            continue  # It is only a hint: the main file can be found without it.
    sources = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*.tex")} if names else {}
    found = (sources[name] for name in names if name in sources)
    return next((file for file in found if file.resolve().is_relative_to(folder.resolve())), None)


def _extract(path: Path, folder: Path) -> None:
    try:
        for member in members(path, _within_limit, "paper"):
            if member.link is not None:
                raise link_error(member.name, "paper")
            if member.name.parts:
                write_member(member, folder / member.name)
            else:
                write_member(member, single := folder / "paper")
                single.rename(single.with_suffix(_suffix_within(path, single)))
        if not any(folder.iterdir()):
            raise GraphgenError("this archive has no files in it")
    except GraphgenError as error:
        raise GraphgenError(error.message, where=str(path), fix=error.fix) from None
    except (*DAMAGE, OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise GraphgenError(
            f"this archive cannot be unpacked: {reason}",
            where=str(path),
            fix="Download it again, or unpack it yourself and give the folder.",
        ) from None


def _suffix_within(archive: Path, unpacked: Path) -> str:
    if (named := Path(archive.stem).suffix.lower()) in (".tex", ".md", ".html", ".xml", ".nxml", ".docx", ".pdf"):
        return named
    with unpacked.open("rb") as stream:
        return suffix_of(stream.read(2**16)) or ".tex"


def _within_limit(size: int, count: int) -> None:
    if size > MOST_BYTES:
        raise GraphgenError("this unpacks to more than the limit of 200 MB for a paper")
    if count > MAX_MEMBERS:
        raise GraphgenError(f"this holds more than the limit of {MAX_MEMBERS:,} files")
