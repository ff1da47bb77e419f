"""The folders that were handed in for an evaluation: what each holds, and whether it is its entrant's own."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from graphgen.executor.failure import Failure
from graphgen.executor.submission import links_on, snapshot_of
from graphgen.model.folder import GraphFolder


@dataclass(frozen=True)
class EntryContent:
    identity: str | None = None
    """It changes when anything that would be graded does. None if there is no folder."""
    digest: str | None = None
    """The `submission` that a run of it will have."""
    refusal: str | None = None
    """Why it scores 0 without a run."""


class Entries:
    def __init__(self, folders: Iterable[tuple[str, Path]], out: Path | None) -> None:
        """`folders` holds each entrant's name with each of its folders."""
        self._hidden = [out.resolve()] if out else []
        self._contents: dict[tuple[object, ...], EntryContent] = {}
        self._at = defaultdict[Path, list[tuple[str, set[Path]]]](list)
        self._below = defaultdict[Path, list[tuple[str, set[Path]]]](list)
        for name, path in dict.fromkeys(folders):
            real, owner = _real(path), (name, links_on(path))
            self._at[real].append(owner)
            for parent in real.parents:
                self._below[parent].append(owner)

    def content(self, name: str, path: Path, graph: GraphFolder) -> EntryContent:
        if not os.path.isdir(path):
            return EntryContent()
        if refusal := self._borrowed(name, path):
            return EntryContent(refusal, refusal=refusal)
        # One folder is read once for all the graphs that would see the same in it.
        inside = graph.path.resolve().is_relative_to(_real(path))
        key = path, graph.graph.environment.limits.disk_mb, inside and graph.path
        if key not in self._contents:
            self._contents[key] = self._read(path, graph)
        return self._contents[key]

    def _read(self, path: Path, graph: GraphFolder) -> EntryContent:
        try:
            snapshot = snapshot_of(graph, path, self._hidden)
        except Failure as failure:
            return EntryContent(failure.reason, refusal=f"the submission {failure.reason}")
        except OSError as error:
            # Its job will end in an error, alone, and be keyed anew when the folder can be read.
            return EntryContent(error.strerror, digest="")
        return EntryContent(snapshot.identity, snapshot.digest)

    def _borrowed(self, name: str, path: Path) -> str | None:
        """Whoever evaluates may gather the folders by links, so a link is refused only for where it leads."""
        if not (links := links_on(path)):
            return None
        real = _real(path)
        for out in self._hidden:
            if any(_real(link).is_relative_to(out) for link in links):
                return "the submission is a link into the evaluation's own folder"
        holders = (owner for folder in (real, *real.parents) for owner in self._at.get(folder, ()))
        for other, own_links in (*holders, *self._below.get(real, ())):
            if other != name and own_links < links:
                return f"the submission is a link to the work of {other}"
        return None


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
