"""A full-text index of a library's parts. It lies in the cache, and is brought up to date before each search."""

import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.files import cache_folder
from graphgen.library.parts.summary import PartSummary

_VERSION = 1
# A graph's parts have rowids in a range of their own, so that they can be removed without a scan.
_SPAN = 2**20
_TABLES = """
create table if not exists graphs (number integer primary key, path text unique, stamp text);
create table if not exists cards (id integer primary key, card text);
create virtual table if not exists words using fts5(
    name, interface, context, tags, tokenize = 'porter unicode61 remove_diacritics 2', prefix = '1 2 3'
);
"""
_FOUND = """
select card from cards join (
    select rowid, bm25(words, 8, 4, 1, 0) as cost from words where words match ? order by cost, rowid limit ?
) found on cards.id = found.rowid order by cost, id
"""


def search(
    graphs: Sequence[Path], query: str, *, interface: str = "", tags: dict[str, str | None] | None = None, limit: int
) -> list[PartSummary]:
    """The best parts that have every word, or else any. A word may be only begun. `tags` must match whole."""
    shelves = sorted({str(path.parent.resolve()) for path in graphs})
    file = cache_folder("parts") / f"{_hash(repr(shelves))}-{_VERSION}.sqlite"
    filters = [f"tags: {_tag(key, value)}" for key, value in (tags or {}).items() if value]
    filters += [f"interface: {word}" for word in _words(interface)]
    try:
        with closing(sqlite3.connect(file, timeout=600, isolation_level=None)) as database:
            database.executescript(_TABLES)
            _update(database, {str(path.resolve()): _stamp(path) for path in graphs})
            words = _words(query)
            rows = _find(database, words, " AND ", filters, limit)
            rows = rows or (_find(database, words, " OR ", filters, limit) if len(words) > 1 else [])
    except sqlite3.DatabaseError as error:
        raise GraderError(f"the index of parts failed: {error}", where=str(file), fix="Remove this file.") from None
    return [PartSummary(**json.loads(card)) for (card,) in rows]


def _find(
    database: sqlite3.Connection, words: list[str], joint: str, filters: list[str], limit: int
) -> list[tuple[str]]:
    terms = [f"{{name interface context}}: ({joint.join(words)})", *filters] if words else filters
    if not terms:
        return database.execute("select card from cards order by id limit ?", [limit]).fetchall()
    return database.execute(_FOUND, [" AND ".join(terms), limit]).fetchall()


def _words(text: str) -> list[str]:
    """Quoted, so that nothing typed is taken for the index's own syntax."""
    return [f'"{word}"*' for word in re.findall(r"[^\W_]+", text)[:32]]


def _tag(key: str, value: str) -> str:
    return f"t{_hash(f'{key}={value.strip().lower()}')}0"


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def _stamp(path: Path) -> str:
    files = (os.stat(path / name) for name in ("audit.json", "graph.yaml") if (path / name).exists())
    return repr([(file.st_ino, file.st_mtime_ns, file.st_size) for file in files])


def _update(database: sqlite3.Connection, stamps: dict[str, str]) -> None:
    if dict(database.execute("select path, stamp from graphs")) == stamps:
        return
    database.execute("begin immediate")
    known = set()
    for number, path, stamp in database.execute("select number, path, stamp from graphs").fetchall():
        if stamps.get(path) == stamp:
            known.add(path)
            continue
        database.execute("delete from graphs where number = ?", [number])
        for table in ("cards", "words"):
            database.execute(
                f"delete from {table} where rowid between ? and ?", [number * _SPAN, (number + 1) * _SPAN - 1]
            )
    for path in (path for path in stamps if path not in known):
        number = database.execute("insert into graphs (path, stamp) values (?, ?)", [path, stamps[path]]).lastrowid
        _add(database, Path(path), (number or 0) * _SPAN)
    database.execute("commit")


def _add(database: sqlite3.Connection, path: Path, first: int) -> None:
    from graphgen.library.parts.describing import describe

    for row, (card, context) in enumerate(describe(path), first):
        graph, _, task = card.source.partition("#")
        tags = [_tag("graph", graph), _tag("kind", card.kind), *(_tag("category", each) for each in card.categories)]
        texts = [f"{task} {card.title}", " ".join(card.signatures), f"{graph} {context}", " ".join(tags)]
        database.execute("insert into cards values (?, ?)", [row, json.dumps(vars(card))])
        database.execute(
            "insert into words (rowid, name, interface, context, tags) values (?, ?, ?, ?, ?)", [row, *texts]
        )
