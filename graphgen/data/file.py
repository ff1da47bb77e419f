"""One file at an address, as it is or unpacked."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from graphgen.data.mounts import Mounts
from graphgen.data.source import Code, DataSource, cached_folder, link_files
from graphgen.data.unpacking import unpack
from graphgen.downloads.store import Supply, fetch_data
from graphgen.downloads.web import public
from graphgen.model.environment import Download, Versions
from graphgen.sandbox.inventory import Inventory


def _mount(entries: Sequence[Download], _: Versions, supply: Supply) -> Mounts:
    links = {}
    for entry in entries:
        # It keeps its name, for programs that follow the link and then go by the suffix.
        name = PurePosixPath(entry.name).name
        key = ["file", entry.sha256, entry.unpack, name]
        links[f"data/{entry.name}"] = cached_folder(entry.url, key, partial(_fill, entry, name, supply)) / name
    return Mounts(tuple(target.parent for target in links.values()), links)


def _fill(entry: Download, name: str, supply: Supply, folder: Path) -> Inventory:
    stored = fetch_data(entry.url, entry.sha256, supply)
    if not entry.unpack:
        return link_files(folder, [(name, stored)])
    unpack(stored, folder / name, public(entry.url))
    return {}


def _describe(entry: Download, code: Code) -> str:
    unpacked = ", unpacked" if entry.unpack else ""
    return f"{code(f'./data/{entry.name}')} is a read-only copy of {code(public(entry.url))}{unpacked}."


SOURCE = DataSource(_mount, _describe)
