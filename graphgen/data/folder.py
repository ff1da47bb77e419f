"""Several files under one address, such as a folder of a repository at a commit."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from urllib.parse import quote

from graphgen.data.mounts import Mounts
from graphgen.data.source import Code, DataSource, cached_folder, link_files
from graphgen.downloads.store import Supply, fetch_data
from graphgen.downloads.web import public
from graphgen.model.environment import DownloadFolder, Versions
from graphgen.sandbox.inventory import Inventory

_NAMED = 40


def _mount(entries: Sequence[DownloadFolder], _: Versions, supply: Supply) -> Mounts:
    links = {
        f"data/{each.name}": cached_folder(each.url, sorted(each.files.items()), partial(_fill, each, supply))
        for each in entries
    }
    return Mounts(tuple(links.values()), links)


def _fill(entry: DownloadFolder, supply: Supply, folder: Path) -> Inventory:
    base, mark, query = entry.url.partition("?")
    addresses = {name: f"{base.rstrip('/')}/{quote(name)}{mark}{query}" for name in entry.files}
    return link_files(folder, ((name, fetch_data(url, entry.files[name], supply)) for name, url in addresses.items()))


def _describe(entry: DownloadFolder, code: Code) -> str:
    names = ", ".join(map(code, list(entry.files)[:_NAMED]))
    more = f" and {len(entry.files) - _NAMED:,} more" if len(entry.files) > _NAMED else ""
    return f"{code(f'./data/{entry.name}/')} is read-only, and holds {names}{more}, from {code(public(entry.url))}."


SOURCE = DataSource(_mount, _describe)
