"""Files as bytes, for workers that share no disk with the client."""

import io
import tarfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from graphgen.evaluation.batch.entries import EntryContent
from graphgen.evaluation.batch.jobs import Job
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.batch.working import require_unchanged, work
from graphgen.executor.run_environment import scratch_folder
from graphgen.executor.snapshot import too_deep
from graphgen.executor.submission import snapshot_of
from graphgen.files.walking import walk
from graphgen.model.folder import GraphFolder, load_graph


def wrap(root: Path, names: Iterable[str] = (".",)) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name in (name for name in names if (root / name).exists()):
            archive.add(root / name, name, recursive=False)
            if (root / name).is_dir() and not (root / name).is_symlink():
                # An agent may have left a tree that is too deep for `tarfile`, or for any path.
                for entry in walk(root / name, skip=too_deep, unreadable=lambda _: None, unlock=True):
                    with suppress(PermissionError):
                        archive.add(root / name / entry.path, f"{name}/{entry.path}", recursive=False)
    return packed.getvalue()


def wrap_submission(job: Job, graph: GraphFolder, out: Path) -> bytes:
    """Just what a run would freeze. Raises Failure."""
    assert job.submission is not None
    with scratch_folder() as scratch:
        require_unchanged(job, snapshot_of(graph, job.submission, [out, scratch], scratch / "copy").digest)
        return wrap(scratch / "copy")


def unwrap(parcel: bytes, into: Path) -> Path:
    into.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=io.BytesIO(parcel)) as archive:
        archive.extractall(into, filter=_harmless)
    return into


def _harmless(member: tarfile.TarInfo, root: str) -> tarfile.TarInfo | None:
    """An agent may have left links and devices in its room."""
    try:
        return tarfile.data_filter(member, root)
    except tarfile.FilterError:
        return None


def work_there(
    job: Job, sandbox: str | None, graph: bytes, files: bytes | None, earlier: bytes | None
) -> tuple[Row, bytes]:
    """On a worker: `files` is the submission, or the folder of the agent's paper. The job's folder goes back."""
    with scratch_folder() as scratch:
        place = unwrap(earlier, scratch / "job") if earlier else scratch / "job"
        if files and job.agent is None:
            job = replace(job, submission=unwrap(files, scratch / "files"), content=EntryContent())
        elif files:
            job = replace(job, paper=str(unwrap(files, scratch / "files") / str(job.paper)))
        row = work(job, load_graph(unwrap(graph, scratch / "graph")), place, sandbox)
        return row, wrap(place)
