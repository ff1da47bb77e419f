"""Read a paper, wherever it is and whatever its format, into a document and a ledger."""

import hashlib
import os
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.model.ledger import Ledger, Source, TableConfidence
from graphgen.reading.archive import declared_main, is_archive, unpack
from graphgen.reading.claims import extract_claims
from graphgen.reading.document import Document, Note
from graphgen.reading.figures.claims import point_claims
from graphgen.reading.locate import FORMATS, folder_of, main_file, suffixes
from graphgen.reading.source_text import check_size
from graphgen.reading.tables.confidence import rate_tables

VERSION = 5
"""Raised whenever the same paper would give other claims."""


@dataclass(frozen=True)
class Paper:
    document: Document
    ledger: Ledger
    notes: tuple[Note, ...] = ()
    """All that was dropped or guessed on the way to the ledger."""
    files: tuple[Path, ...] = ()
    """The files that were read, the main one first."""
    tables: tuple[TableConfidence, ...] = ()


def read_paper(paper: str | Path) -> Paper:
    """Read a file, a folder, a source archive, a manifest, an arXiv id or a URL."""
    if os.path.exists(paper) and Path(paper).suffix.lower() not in (".yaml", ".yml"):
        return _read(Path(paper))
    from graphgen.reading import fetch

    if os.path.exists(paper):
        return _read(fetch.fetch_recorded(Path(paper)).path)
    fetched = fetch.fetch(str(paper))
    read = _read(fetched.path)
    return replace(read, notes=(*read.notes, *fetch.record(fetched, read.document.title)))


def _read(path: Path) -> Paper:
    file, folder = _find(path)
    check_size(file)
    reader = FORMATS[file.suffix.lower()]
    if reader == "latex":
        document, files = import_module("graphgen.reading.latex").read_with_files(file, folder)
    else:
        document, files = import_module(f"graphgen.reading.{reader}").read(file), [file]
    if not document.blocks:
        raise GraphgenError("there is no text in this paper", where=str(file))
    claims, notes = extract_claims(document)
    points, remarks = point_claims(document, files, folder, claims)
    claims, notes = (*claims, *points), (*notes, *remarks)
    source = Source(
        kind="paper",
        name=file.name,
        title=document.title or None,
        sha256=_sha256(files, is_text=reader not in ("pdf", "docx")),
        reader=f"{reader}/{VERSION}",
    )
    tables = rate_tables(document, claims)
    doubtful = tuple(table for table in tables if table.is_doubtful)
    notes += tuple(Note(str(table), table.position) for table in doubtful)
    ledger = Ledger(format=1, sources=(source,), claims=claims, doubtful=doubtful)
    return Paper(document, ledger, notes, tuple(files), tables)


def _find(path: Path) -> tuple[Path, Path]:
    """The main file and the paper's folder."""
    if is_archive(path):
        path = unpack(path)
    if path.is_dir():
        return declared_main(path) or main_file(path), path
    if not path.is_file() or path.suffix.lower() not in FORMATS:
        fix = f"Expected a folder, an archive or one of: {suffixes()}."
        raise GraphgenError("this is not a kind of paper that can be read", where=str(path), fix=fix)
    return path, folder_of(path)


def _sha256(files: list[Path], *, is_text: bool) -> str:
    """Of the files that were read, in that order. One file with Unix line ends has the sum that `sha256sum` gives."""
    contents = [file.read_bytes() for file in files]
    if is_text:
        contents = [b.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n") for b in contents]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()
