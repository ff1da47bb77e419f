"""Fetch a paper once into the cache, and record it in a manifest that pins its bytes."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from filelock import FileLock

from graphgen.downloads.mirror import mirrors
from graphgen.errors import GraphgenError
from graphgen.files import cache_folder, write_file
from graphgen.model.ledger import Place
from graphgen.model.manifest import Manifest, PaperFile
from graphgen.model.validation import read_record
from graphgen.model.yaml_file import dump_yaml
from graphgen.reading.archive import suffix_of
from graphgen.reading.document import Note
from graphgen.reading.fetch.address import Address, address_of, public
from graphgen.reading.fetch.page import LandingPage, read_page
from graphgen.reading.fetch.source import is_readable_source
from graphgen.reading.fetch.transfer import Downloaded, UnavailableError, download
from graphgen.reading.locate import FORMATS

_MEDIA_TYPES = {"text/html": ".html", "application/xhtml+xml": ".html", "text/markdown": ".md", "text/x-tex": ".tex"}


@dataclass(frozen=True)
class Fetched:
    path: Path
    manifest: Manifest
    notes: tuple[Note, ...] = ()


def fetch(paper: str) -> Fetched:
    """The paper that an arXiv id or a URL names. One that has a manifest must have the bytes recorded there."""
    address = address_of(paper)
    if address is None:
        fix = "Name a file, a folder, a source archive, an arXiv id or a URL."
        raise GraphgenError("there is no such paper", where=paper, fix=fix)
    with FileLock(cache_folder("papers") / f"{address.id}.lock"):
        for known in _manifest_paths(address.id):
            if known.is_file():
                return _pinned(known, address.downloads)
        return _first_time(address)


def fetch_recorded(manifest: Path) -> Fetched:
    """The paper that a manifest describes."""
    return _pinned(manifest, ())


def record(fetched: Fetched, title: str) -> tuple[Note, ...]:
    """Write the manifest, once the paper has been read: an error page that came in its place is never pinned."""
    manifest = fetched.manifest.model_copy(update={"title": fetched.manifest.title or title or None})
    text = dump_yaml(manifest.plain())
    own, cached = _manifest_paths(manifest.id)
    if not cached.exists():
        write_file(cached, text)
    if own.exists():
        return fetched.notes
    try:
        write_file(own, text)
        message = f"Recorded in {own}. Its licence: {manifest.licence}"
    except OSError as error:
        message = f"{own} cannot be written ({error.strerror}), so the manifest is only in {cached}"
    return (*fetched.notes, Note(message, Place()))


def _manifest_paths(name: str) -> tuple[Path, Path]:
    return Path(os.environ.get("GRAPHGEN_PAPERS") or "papers") / f"{name}.yaml", cache_folder("papers") / f"{name}.yaml"


def _pinned(path: Path, typed: tuple[str, ...]) -> Fetched:
    """`typed` are addresses as the user gave them, with any password."""
    manifest = read_record(path, Manifest)
    file = manifest.files[0]
    if not _cached(file).is_file() and not _from_mirror(file):
        if file.url is None:
            fix = f"Get {file.name} from {manifest.url or 'its publisher'}, and name that file."
            raise GraphgenError("this manifest gives no address to download from", where=str(path), fix=fix)
        content = download(next((url for url in typed if public(url) == file.url), file.url)).content
        if (found := hashlib.sha256(content).hexdigest()) != file.sha256:
            raise GraphgenError(
                f"the paper has changed: its SHA-256 is now {found}, and {path} records {file.sha256}",
                where=file.url,
                fix="Name the recorded version (an arXiv id can end in v1), or remove the manifest to take this one.",
            )
        write_file(_cached(file), content)
    return Fetched(_cached(file), manifest)


def _from_mirror(file: PaperFile) -> bool:
    found = next(filter(None, (mirror.find(file.sha256, file.name) for mirror in mirrors())), None)
    if found:
        write_file(_cached(file), found.read_bytes())
    return bool(found)


def _cached(file: PaperFile) -> Path:
    return cache_folder("papers") / file.sha256 / f"paper{PurePosixPath(file.name).suffix}"


def _first_time(address: Address) -> Fetched:
    notes: list[Note] = []
    got, file = _best(address.downloads, notes, arxiv=address.arxiv is not None)
    page = LandingPage()
    if address.arxiv:
        try:
            page = read_page(download(address.page))
        except GraphgenError as error:
            notes.append(Note(f"The citation and the licence could not be fetched: {error.message}", Place()))
    elif file.name == "paper.html":
        page = read_page(got)
        if page.full_text:
            got, file = _best(page.full_text, notes, arxiv=False)
            notes.append(Note(f"That page only announces the paper, which was taken from {file.url}", Place()))
    facts: dict[str, Any] = {"licence": "not stated", **page.citation}
    manifest = Manifest(format=1, id=address.id, arxiv=address.arxiv, url=address.page, files=(file,), **facts)
    return Fetched(_cached(file), manifest, tuple(notes))


def _best(urls: tuple[str, ...], notes: list[Note], *, arxiv: bool) -> tuple[Downloaded, PaperFile]:
    """A server that is merely down is no reason to settle for a worse form, which would then be pinned."""
    for url in urls[:-1]:
        try:
            got, file = _keep(url, arxiv=arxiv)
            if not arxiv or is_readable_source(_cached(file)):
                return got, file
            reason = "it holds no LaTeX paper"
        except UnavailableError as error:
            reason = error.message
        notes.append(Note(f"The source was passed over for the PDF: {reason}", Place()))
    return _keep(urls[-1], arxiv=arxiv)


def _keep(url: str, *, arxiv: bool) -> tuple[Downloaded, PaperFile]:
    got = download(url)
    named = PurePosixPath(got.url.partition("?")[0]).suffix.lower()
    suffix = suffix_of(got.content[:4096]) or _MEDIA_TYPES.get(got.media_type) or named
    if suffix == ".zip" and b"word/document" in got.content:
        suffix = ".docx"
    if suffix == ".html" and (arxiv or named == ".pdf"):
        fix = "It may ask for a login or a check. Download the paper in a browser, and name the file."
        raise GraphgenError("a web page came in place of the paper", where=public(url), fix=fix)
    if suffix not in (*FORMATS, ".gz", ".zip", ".tar", ".bz2", ".xz") or not got.content:
        message = f"this is not a kind of paper that can be read ({got.media_type or 'no type given'})"
        raise UnavailableError(message, where=public(url), fix="Give the address of its source, its HTML or its PDF.")
    file = PaperFile(name=f"paper{suffix}", url=public(url), sha256=hashlib.sha256(got.content).hexdigest())
    write_file(_cached(file), got.content)
    return got, file
