"""What `graphgen list` prints, from the cache for as long as no byte of the graphs or of graphgen has changed.

Importing the models takes several times as long as hashing a library, so nothing here imports them until it must.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from graphgen.code_digest import code_digest
from graphgen.errors import GraphgenError
from graphgen.files import cache_folder, write_file
from graphgen.library.search_path import VERSIONS, published, shelves
from graphgen.model.digest import digest_files, list_files


def listing(library: str | Path | None, *, versions: bool) -> list[dict[str, Any]]:
    """The entries of `list_graphs`, as plain data."""
    question = repr([[str(shelf.absolute()) for shelf in shelves(library)], versions])
    name, state = f"{hashlib.sha256(question.encode()).hexdigest()[:20]}.json", _state(library, versions)
    with suppress(OSError, ValueError, LookupError, TypeError):
        kept = json.loads((cache_folder("listings") / name).read_bytes())
        if state and kept["state"] == state:
            return list(kept["entries"])

    from graphgen.api.list_graphs import list_graphs

    entries = [entry.model_dump(mode="json") for entry in list_graphs(library, versions=versions)]
    # A graph may have been published meanwhile.
    if state and state == _state(library, versions):
        with suppress(OSError):
            write_file(cache_folder("listings") / name, json.dumps({"state": state, "entries": entries}))
    return entries


def _state(library: str | Path | None, versions: bool) -> list[str] | None:
    """A digest of each folder that the entries come from, or None if one cannot be read whole."""
    folders = published(library)
    if versions:
        places = [place for shelf in shelves(library) for place in (shelf, shelf / VERSIONS)]
        folders = [path for place in places for each in folders if (path := place / each.name).is_dir()]
    try:
        digests = [f"{folder} {digest_files(folder, list_files(folder, os.listdir(folder)))}" for folder in folders]
        return [code_digest(), *digests]
    except (OSError, GraphgenError):
        return None
