"""Who wrote a graph's papers, and when. A published graph never changes, so this comes from the papers' manifests."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from graphgen.errors import GraphgenError
from graphgen.files import cache_folder
from graphgen.model.folder import GraphFolder
from graphgen.model.ledger import Source
from graphgen.model.manifest import Manifest
from graphgen.model.validation import read_record
from graphgen.views.prose import is_web_address

Data = dict[str, Any]
_PACKAGE = Path(__file__).resolve().parent.parent
_SHIPPED = (_PACKAGE / "_papers", _PACKAGE.parent / "papers")
"""In an installed package, and in a checkout."""


def citations(folder: GraphFolder) -> list[Data]:
    """One for each paper that it was made from, itself or through a graph that it borrows from."""
    sources = folder.ledger.sources or (Source(kind="paper", name=folder.graph.id),)
    return [each for source in sources if (each := _citation(source, _manifest_of(source, folder)))]


def _manifest_of(source: Source, folder: GraphFolder) -> Path | None:
    """By the paper's hash, or else by the graph's id. The user's own come first."""
    library = folder.path.resolve().parent
    own = [Path(os.environ.get("GRAPHGEN_PAPERS") or "papers"), library.parent / "papers", cache_folder("papers")]
    files = (file for place in (*own, *_SHIPPED) for file in sorted(place.glob("*.yaml")))
    if source.sha256 and (
        file := next((each for each in files if source.sha256.encode() in _bytes(each).lower()), None)
    ):
        return file
    # A user's graph may share its id with one that ships, and be about another paper.
    shipped = source.kind == "graph" or library.parent == _PACKAGE
    name = f"{folder.graph.id if source.kind == 'paper' else source.name}.yaml"
    places = [*own, *_SHIPPED] if shipped else own
    return next((file for place in places for file in place.glob("*.yaml") if file.name == name), None)


def _citation(source: Source, file: Path | None) -> Data | None:
    known: Data = {"title": source.title, "authors": (), "year": None, "venue": None, "url": None, "problem": None}
    if file is None:
        return known if source.title and source.kind == "paper" else None
    try:
        manifest = read_record(file, Manifest)
    except GraphgenError as error:
        return known | {"problem": f"{file.name} cannot be read: {error.message}"}
    facts = manifest.model_dump(include={"title", "authors", "year", "venue"}, exclude_none=True)
    return known | facts | {"url": _link(manifest)}


def _bytes(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:
        return b""


def _link(manifest: Manifest) -> str | None:
    if given := next((each for each in (manifest.url, manifest.doi) if each and is_web_address(each)), None):
        return given
    if manifest.doi:
        return f"https://doi.org/{quote(manifest.doi)}"
    return manifest.arxiv and f"https://arxiv.org/abs/{quote(manifest.arxiv)}"
