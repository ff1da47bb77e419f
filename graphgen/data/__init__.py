"""A graph's data: where each kind comes from, and how it reaches a box without being copied."""

from collections.abc import Mapping
from typing import Any

from graphgen.data import file, folder, huggingface
from graphgen.data.mounts import Mounts
from graphgen.data.source import Code, DataSource
from graphgen.downloads.store import Supply
from graphgen.model.environment import Data, Download, DownloadFolder, HuggingFace, Revision
from graphgen.model.folder import GraphFolder
from graphgen.model.versions import versions_of

__all__ = ["SOURCES", "Mounts", "Supply", "describe", "mount_data", "resolve_revisions"]

SOURCES: dict[type, DataSource[Any]] = {
    Download: file.SOURCE,
    DownloadFolder: folder.SOURCE,
    HuggingFace: huggingface.SOURCE,
}


def mount_data(graph: GraphFolder, supply: Supply | None = None) -> Mounts:
    """Bring what is missing or damaged into the cache, and say how a box is to see it. Raises GraderError."""
    entries, mounts = graph.graph.environment.data, Mounts()
    for kind, source in SOURCES.items():
        if own := [entry for entry in entries if type(entry) is kind]:
            mounts |= source.mount(own, versions_of(graph), supply := supply or Supply())
    return mounts


def describe(entry: Data, code: Code) -> str:
    return SOURCES[type(entry)].describe(entry, code)


def resolve_revisions(graph: GraphFolder, supply: Supply | None = None) -> Mapping[str, Revision]:
    """What each Hugging Face entry stands for: as the graph records, or else as the hub says now."""
    entries = [entry for entry in graph.graph.environment.data if isinstance(entry, HuggingFace)]
    recorded = versions_of(graph).huggingface if entries else {}
    return {e.key: recorded.get(e.key) or huggingface.revision_of(e, supply or Supply(), afresh=True) for e in entries}
