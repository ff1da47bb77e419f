"""Rewrites and impostors lie in checks/, but nothing else that runs from there depends on them."""

from collections.abc import Iterable

from graphgen.model.digest import list_files
from graphgen.model.folder import GraphFolder

OVERLAYS = ("checks/rewrites/", "checks/impostors/")


def without_overlays(folder: GraphFolder, parts: Iterable[str]) -> list[str]:
    return [name for name in list_files(folder.path, parts) if not name.startswith(OVERLAYS)]
