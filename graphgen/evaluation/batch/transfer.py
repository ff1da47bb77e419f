"""Files as bytes, for workers that share no disk with the client."""

import io
import tarfile
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from graphgen.evaluation.batch.jobs import Job
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.batch.working import work
from graphgen.executor.run_environment import scratch_folder
from graphgen.executor.snapshot import freeze
from graphgen.model.folder import load_graph


def wrap(root: Path, names: Iterable[str] = (".",)) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name in (name for name in names if (root / name).exists()):
            archive.add(root / name, name)
    return packed.getvalue()


def wrap_submission(submission: Path, limit_mb: int, hidden: Iterable[Path]) -> bytes:
    """Just what a run would freeze. Raises Failure."""
    with tempfile.TemporaryDirectory(prefix="graphgen-parcel-") as scratch:
        freeze(submission, Path(scratch, "copy"), limit_mb, {path.resolve() for path in hidden}.__contains__)
        return wrap(Path(scratch, "copy"))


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
            job = replace(job, submission=unwrap(files, scratch / "files"))
        elif files:
            job = replace(job, paper=str(unwrap(files, scratch / "files") / str(job.paper)))
        row = work(job, load_graph(unwrap(graph, scratch / "graph")), place, sandbox)
        return row, wrap(place)
