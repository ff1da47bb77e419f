"""How a box sees data: folders of the cache that are mounted read-only, links that lead there, and variables."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from graphgen.sandbox import Box


@dataclass(frozen=True)
class Mounts:
    folders: tuple[Path, ...] = ()
    links: Mapping[str, Path] = field(default_factory=dict)
    """From the working directory. Each takes the place of anything that was handed in under its name."""
    spare_links: Mapping[str, Path] = field(default_factory=dict)
    """The same, but made only where nothing is in the way."""
    env: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, other: "Mounts") -> "Mounts":
        return Mounts(
            (*self.folders, *other.folders),
            {**self.links, **other.links},
            {**self.spare_links, **other.spare_links},
            {**self.env, **other.env},
        )

    @property
    def names(self) -> list[str]:
        """They change whenever the data does, so they belong in the key of any result that is kept."""
        return [folder.name for folder in self.folders]

    def fit(self, box: Box) -> Box:
        return replace(box, readable=(*box.readable, *self.folders), env={**box.env, **self.env})

    def link(self, workdir: Path, clear_place: Callable[[Path, str], Path], *below: str) -> None:
        """Spare links are also made in the folders `below`, in which programs will be run too."""
        for name, target in self.links.items():
            clear_place(workdir, name).symlink_to(target)
        for folder in (workdir, *(workdir / name for name in below)):
            for name, target in self.spare_links.items():
                place = folder / name
                if not (folder.is_symlink() or place.parent.is_symlink() or os.path.lexists(place)):
                    with suppress(FileExistsError, FileNotFoundError, NotADirectoryError):
                        place.parent.mkdir(exist_ok=True)
                        place.symlink_to(target)
