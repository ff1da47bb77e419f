"""Jobs on a Dask cluster. Every file travels with its job, and only the client writes results."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from graphgen.errors import GraderError, GraphgenError
from graphgen.evaluation.batch.jobs import Job
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.batch.transfer import unwrap, work_there, wrap, wrap_submission
from graphgen.evaluation.batch.working import failed_row, work
from graphgen.executor.failure import Failure
from graphgen.model.folder import PARTS, GraphFolder
from graphgen.reading import read_paper
from graphgen.sandbox import remove_tree

_AHEAD = 3


def connect(address: str, tell: Callable[[str], None]) -> Any:
    """A client of the scheduler, to be closed by the caller."""
    try:
        import distributed
    except ImportError:
        fix = "Install the extra: pip install 'researchbench-graphgen[dask]'"
        raise GraphgenError("--scheduler needs Dask", fix=fix) from None
    try:
        client: Any = distributed.Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        fix = "Start one with `dask scheduler`, and workers with `dask worker ADDRESS`."
        raise GraderError(f"no scheduler answers: {error}", where=address, fix=fix) from None
    if not client.nthreads():
        tell("waiting for a worker")
    return client


def wrap_paper(paper: str | Path) -> tuple[str, bytes]:
    """The files that it is read from, and which of them to name."""
    paths = [path.resolve() for path in read_paper(paper).files]
    root = Path(os.path.commonpath([path.parent for path in paths]))
    names = [str(path.relative_to(root)) for path in paths]
    return "." if len(names) > 1 else names[0], wrap(root, names)


def work_on_cluster(
    jobs: Sequence[Job],
    graphs: Mapping[str, GraphFolder],
    out: Path,
    sandbox: str | None,
    address: str,
    tell: Callable[[str], None],
) -> Iterator[Row]:
    client = connect(address, tell)
    import distributed

    with client:
        sender, waiting, flying = _Sender(client, graphs, out, sandbox), iter(jobs), dict[Any, Job]()
        arrivals: Any = distributed.as_completed(loop=client.loop)  # type: ignore[no-untyped-call]
        while True:
            # Only a few jobs are wrapped ahead, so that memory does not grow with their number.
            room = _AHEAD * max(sum(client.nthreads().values()), 1) - len(flying)
            batch = list(islice(waiting, max(room, 0)))
            for job in batch:
                if job.content.refusal:
                    yield work(job, graphs[job.graph], out / job.folder, sandbox)
                    continue
                try:
                    flying[future := sender.send(job)] = job
                    arrivals.add(future)
                except Failure:
                    # It could be frozen when the evaluation began, so the job is not what its key says.
                    yield work(job, graphs[job.graph], out / job.folder, sandbox, [out])
                except (GraphgenError, OSError) as error:
                    yield failed_row(job, error)
            if flying:
                future = next(arrivals)
                yield _receive(flying.pop(future), future, out)
                if client.status != "running":
                    raise GraderError("the scheduler is gone", where=address, fix="Run this again to go on.")
            elif not batch:
                return


@dataclass
class _Sender:
    client: Any
    graphs: Mapping[str, GraphFolder]
    out: Path
    sandbox: str | None
    _sent: dict[str, Any] = field(default_factory=dict)
    _papers: dict[str, tuple[str, bytes]] = field(default_factory=dict)

    def send(self, job: Job) -> Any:
        graph, place, files = self.graphs[job.graph], self.out / job.folder, None
        if job.graph not in self._sent:
            # As a task's result, it is sent once and outlives any worker. Scattered data would not.
            self._sent[job.graph] = self.client.submit(bytes, wrap(graph.path, (*PARTS, "audit.json")))
        if job.submission:
            files = wrap_submission(job, graph, self.out)
        elif job.paper:
            main, files = self._paper(job.paper)
            job = replace(job, paper=main)
        earlier = wrap(place) if place.exists() else None
        return self.client.submit(work_there, job, self.sandbox, self._sent[job.graph], files, earlier, pure=False)

    def _paper(self, paper: str) -> tuple[str, bytes]:
        if paper not in self._papers:
            self._papers[paper] = wrap_paper(paper)
        return self._papers[paper]


def _receive(job: Job, future: Any, out: Path) -> Row:
    try:
        returned: tuple[Row, bytes] = future.result()
    except Exception as error:  # Whatever befell a worker is no verdict on the submission.
        return job.row(status="error", reason=f"the cluster failed: {type(error).__name__}: {error!s:.300}")
    finally:
        future.release()
    row, files = returned
    remove_tree(out / job.folder)
    unwrap(files, out / job.folder)
    return row
