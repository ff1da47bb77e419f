"""What is graded of a folder that was handed in, and what its owner should be told about it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphgen.executor.failure import Failure
from graphgen.executor.snapshot import Snapshot, take_snapshot
from graphgen.files.walking import walk
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

_ANSWER_PARTS = ("reference", "checks")
# What an archive or a repository puts beside the one folder that holds the work.
_WRAPPING = (".", "__macosx", "readme", "license", "licence")
_NAMED = 5


@dataclass(frozen=True)
class FrozenSubmission:
    snapshot: Snapshot
    root: Path | Failure
    """The copy that the tasks start from, or why there is none."""
    notes: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """More notes, for when a task has failed."""

    def folder(self) -> Path:
        """A submission that cannot be frozen fails its tasks. An error instead would take it out of a mean."""
        if isinstance(self.root, Failure):
            raise Failure(f"did not run, as the submission {self.root.reason}", self.root.detail)
        return self.root


def freeze_submission(graph: GraphFolder, submission: Path, hidden: Iterable[Path], target: Path) -> FrozenSubmission:
    try:
        snapshot = snapshot_of(graph, submission, hidden, target)
    except Failure as failure:
        return FrozenSubmission(Snapshot("", ""), failure, hints=(_text(failure.explained("The submission")),))
    modules = required_modules(graph, graph.tree.leaves)
    root = next((each for each in _wrapped(target) if any(holds_module(each, module) for module in modules)), target)
    notes = [f"All of the code is in {root.relative_to(target).as_posix()}/, so that folder was graded."]
    hints = [*_misplaced(root, [module for module in modules if not holds_module(root, module)])][:_NAMED]
    if links := snapshot.outside_links:
        hints.append(f"Links that lead outside the submission were left out: {', '.join(links[:_NAMED]):.500}.")
    return FrozenSubmission(snapshot, root, tuple(map(_text, notes)) * (root != target), tuple(map(_text, hints)))


def snapshot_of(graph: GraphFolder, submission: Path, hidden: Iterable[Path], target: Path | None = None) -> Snapshot:
    """All that would be graded. The graph and `hidden` are left out: a submission may be the folder above them."""
    for link in links_on(submission):
        if _leads_to_answers(link):
            raise Failure("is a link into a graph's own code", f"{link} leads to {link.resolve()}")
    left_out = {path.resolve() for path in (graph.path, *hidden)}
    return take_snapshot(submission, graph.graph.environment.limits.disk_mb, left_out.__contains__, target)


def links_on(path: Path) -> set[Path]:
    """The links that are followed on the way to a path."""
    links, waiting = set[Path](), [path.absolute()]
    while waiting:
        route = waiting.pop()
        for step in filter(os.path.islink, (route, *route.parents)):
            if (link := Path(os.path.realpath(step.parent), step.name)) not in links:
                links.add(link)
                waiting.append(link.parent / os.readlink(link))
    return links


def _leads_to_answers(link: Path) -> bool:
    """Whoever grades may name a reference. Whoever hands in may not lead there from a name of their own."""
    end = Path(os.path.realpath(link))
    parts = (part for part in (end, *end.parents) if part.name in _ANSWER_PARTS)
    return any(os.path.isfile(part.parent / "graph.yaml") for part in parts)


def _wrapped(folder: Path) -> Iterator[Path]:
    """The folder, and then each that is all that the one before it holds."""
    while True:
        yield folder
        inside = [path for path in folder.iterdir() if not path.name.lower().startswith(_WRAPPING)]
        if len(inside) != 1 or inside[0].is_symlink() or not inside[0].is_dir():
            return
        folder = inside[0]


def _files_of(module: str) -> tuple[str, str]:
    return f"{module.replace('.', '/')}.py", f"{module.replace('.', '/')}/__init__.py"


def required_modules(graph: GraphFolder, leaves: Iterable[Node]) -> list[str]:
    symbols = (symbol for leaf in leaves if leaf.task.check for symbol in leaf.task.check.required(graph))
    return sorted({symbol.partition(":")[0] for symbol in symbols})


def holds_module(folder: Path, module: str) -> bool:
    return any(os.path.isfile(folder / file) for file in _files_of(module))


def _misplaced(root: Path, missing: Sequence[str]) -> Iterator[str]:
    paths = [entry.path for entry in walk(root) if entry.name.lower().endswith(".py")] if missing else []
    for module in missing:
        endings = tuple(f"/{file.lower()}" for file in _files_of(module))
        if found := min((path for path in paths if f"/{path.lower()}".endswith(endings)), key=len, default=None):
            yield f"The tasks import {_files_of(module)[0]} from the top of the submission, and it has {found:.300}."


def _text(note: str) -> str:
    """A file's name need not be UTF-8."""
    return note.encode(errors="backslashreplace").decode()
