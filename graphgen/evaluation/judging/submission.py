"""The prose with which a submission answers a graph's `judged` tasks."""

import os
import tempfile
from pathlib import Path

from graphgen.contracts.judged import Judged
from graphgen.errors import GraphgenError
from graphgen.evaluation.judging.queue import Item
from graphgen.executor.failure import Failure
from graphgen.executor.snapshot import freeze
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.model.validation import read_record

MOST_CHARACTERS = 200_000


def judged_items(folder: GraphFolder, submission: Path, author: str) -> dict[str, Item]:
    """By task id."""
    if not submission.is_dir():
        raise GraphgenError("there is no such folder", where=str(submission), fix="Name the submission's folder.")
    items = {}
    for leaf in folder.tree.leaves:
        if isinstance(check := leaf.task.check, Judged):
            # A leaf's title often means little without its groups'.
            context = " > ".join([folder.graph.title, *reversed([node.task.title for node in leaf.lineage()])])
            question = f"{context}: {check.question}" if check.question else context
            text = _prose(submission.resolve(), check.path)
            items[leaf.id] = Item(author, f"{folder.graph.id}#{leaf.id}", question, leaf.task.details or "", text)
    return items


def run_of(path: Path, folder: GraphFolder, submission: Path) -> Run:
    """The run in a folder or a file. Verdicts may stand beside a score only if both are of the same work."""
    run = read_record(path / "run.json" if path.is_dir() else path, Run)
    hidden = {other.resolve() for other in (folder.path, path)}
    with tempfile.TemporaryDirectory() as scratch:
        try:
            digest = freeze(
                submission, Path(scratch, "copy"), folder.graph.environment.limits.disk_mb, hidden.__contains__
            )
        except Failure:
            digest = ""
    if (run.digest, run.submission) != (folder.digest, digest):
        other = "submission" if run.digest == folder.digest else "graph"
        raise GraphgenError(f"this is a run of another {other}", where=str(path), fix="Run it again as it is now.")
    return run


def _prose(submission: Path, name: str) -> str:
    """A link must not send one of the grader's own files to a model or a reviewer."""
    path = Path(os.path.realpath(submission / name))
    if not path.is_relative_to(submission) or not os.path.isfile(path):
        return f"[the submission has no file {name}]"
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read(MOST_CHARACTERS)
        return f"{text}\n[cut at {MOST_CHARACTERS:,} characters]" if file.read(1) else text
