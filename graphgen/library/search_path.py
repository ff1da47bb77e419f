"""Where libraries are, and which folder a graph's name stands for.

The current version of a graph is `<library>/<id>/`. One that was replaced is `<library>/.versions/<id>/<digest>/`.
The models are imported late, since `graphgen list` can usually do without them.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

from graphgen.errors import GraphgenError

VERSIONS = ".versions"
LOCK = ".lock"

_PACKAGE = Path(__file__).parent.parent
_NAME = re.compile(r"(?P<id>[A-Za-z0-9][A-Za-z0-9._-]{0,99})(?:@(?P<digest>[0-9a-fA-F]{4,64}))?")


def home(library: str | Path | None = None) -> Path:
    """The library that `publish` writes to. An installed package never writes into itself."""
    if chosen := library or os.environ.get("GRAPHGEN_LIBRARY"):
        return Path(chosen).expanduser()
    return _checkout() or platformdirs.user_data_path("graphgen") / "graphs"


def shelves(library: str | Path | None = None) -> list[Path]:
    """The libraries to read, nearest first: the one that was named, or else the user's and the bundled one."""
    if library and not home(library).is_dir():
        fix = "Check the path; `graphgen publish --library` makes a new one."
        raise GraphgenError("there is no such library", where=str(library), fix=fix)
    folders = [home(library)] if library else [home(), _checkout() or _PACKAGE / "_graphs"]
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


def published(library: str | Path | None = None) -> list[Path]:
    """The current version of every graph, by id."""
    found = {file.parent.name: file.parent for shelf in reversed(shelves(library)) for file in _reports(shelf)}
    return [found[name] for name in sorted(found)]


def versions(graph_id: str, library: str | Path | None = None) -> dict[str, Path]:
    """Every version of a graph that is still as it was published, by digest. The current one is first."""
    from graphgen.model.folder import load_graph

    found: dict[str, Path] = {}
    for shelf in shelves(library):
        for path in [shelf / graph_id, *(file.parent for file in _reports(shelf / VERSIONS / graph_id))]:
            # A folder that was edited into nonsense is no version, and must not hide the others.
            with suppress(GraphgenError):
                folder = load_graph(path)
                if (report := folder.report()) and report.digest == folder.digest:
                    found.setdefault(folder.digest, path)
    return found


def lending_library(graph: str, library: str | Path | None) -> str | Path | None:
    """Where a recipe finds a graph: in the library that was named, and otherwise in the usual ones."""
    for each in dict.fromkeys([library, None]):
        shelves(each)
        with suppress(GraphgenError):
            in_library(graph, each)
            return each
    return library


def lendable(library: str | Path | None) -> list[Path]:
    """The graphs that a recipe can take parts from."""
    found = {path.name: path for each in dict.fromkeys([None, library]) for path in published(each)}
    return [found[name] for name in sorted(found)]


def known_versions(graph_id: str, library: str | Path | None) -> list[Path]:
    """As `versions`, with those in the usual libraries too, which a graph in one's own may have borrowed from."""
    return [path for each in dict.fromkeys([library, None]) for path in versions(graph_id, each).values()]


def resolve(graph: str | Path, library: str | Path | None = None) -> Path:
    """The folder of a graph that is named by its path, by its id, or by `id@digest` (four digits or more)."""
    path = Path(graph).parent if Path(graph).name == "graph.yaml" else Path(graph)
    if (path / "graph.yaml").is_file():
        return path
    return in_library(graph, library)


def in_library(graph: str | Path, library: str | Path | None = None) -> Path:
    """The same for an id alone, whatever folders the working directory has."""
    from graphgen.model.validation import did_you_mean

    path, name = Path(graph), _NAME.fullmatch(str(graph))
    if name and name["digest"]:
        return _version(name["id"], name["digest"].lower(), library)
    if name and (found := _current(name["id"], library)):
        return found
    if path.exists():
        raise GraphgenError("there is no graph.yaml here", where=str(graph), fix="Name a graph's folder.")
    fix = did_you_mean(path.name, (folder.name for folder in published(library)))
    fix = fix or "Name a graph's folder, or an id that `graphgen list` shows."
    raise GraphgenError("there is no such graph", where=str(graph), fix=fix)


def _current(graph_id: str, library: str | Path | None) -> Path | None:
    for shelf in shelves(library):
        if not (shelf / graph_id).exists() and (shelf / VERSIONS / graph_id).exists():
            _wait_for_publisher(shelf)
        if (shelf / graph_id / "graph.yaml").is_file():
            return shelf / graph_id
    return None


def _wait_for_publisher(shelf: Path) -> None:
    """A new version takes two renames, and between them there is no current one."""
    from filelock import FileLock

    with suppress(OSError), FileLock(shelf / LOCK, timeout=10):
        pass


def _version(graph_id: str, prefix: str, library: str | Path | None) -> Path:
    known = versions(graph_id, library)
    matching = [path for digest, path in known.items() if digest.startswith(prefix)]
    if len(matching) == 1:
        return matching[0]
    problem = "more than one version begins with these digits" if matching else "there is no such version"
    names = ", ".join(f"{graph_id}@{digest[:12]}" for digest in known)
    fix = f"The library has {names}." if known else "See `graphgen list --versions`."
    raise GraphgenError(problem, where=f"{graph_id}@{prefix}", fix=fix)


def _reports(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*/audit.json") if not file.parent.name.startswith("."))


def _checkout() -> Path | None:
    in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file() and not (_PACKAGE / "_graphs").exists()
    return _PACKAGE.parent / "graphs" if in_checkout else None
