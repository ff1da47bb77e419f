"""Several papers at once, on this machine or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

from graphgen.api.generate import Generation, generate
from graphgen.errors import GraderError, GraphgenError
from graphgen.evaluation.batch.cluster import connect, wrap_paper
from graphgen.evaluation.batch.transfer import unwrap, wrap
from graphgen.executor.run_environment import scratch_folder
from graphgen.files import new_folder, write_file
from graphgen.generator.batch import ListedPaper
from graphgen.generator.drafter.source import copy_code
from graphgen.generator.judging import moved

Results = Iterator[tuple[Path, Generation | GraphgenError]]

_AHEAD = 2


def on_this_machine(
    papers: Mapping[str, ListedPaper], out: Path, workspace: Path | None, jobs: int | None, options: dict[str, Any]
) -> Results:
    """Threads will do, since the work is done in sandboxes and by providers."""

    def work(name: str) -> tuple[Path, Generation | GraphgenError]:
        tell = options.get("progress") or (lambda _: None)
        tell(f"{name}: reading {papers[name].paper}")
        own = {"workspace": workspace and workspace / name, "progress": lambda step: tell(f"{name}: {step}")}
        return Path(papers[name].paper), _generate(papers[name], out / name, options | own)

    with ThreadPool(min(jobs or os.cpu_count() or 1, len(papers))) as pool:
        yield from pool.imap(work, papers)


def _generate(listed: ListedPaper, out: Path, options: dict[str, Any]) -> Generation | GraphgenError:
    own = listed.model_dump(include={"reference", "commands", "experiments", "seconds"}, exclude_none=True)
    try:
        return generate(listed.paper, out, **options | own)
    except GraphgenError as error:
        return error
    except OSError as error:
        return GraderError(str(error), fix="Check the disk, and run this again.")


def on_cluster(papers: Mapping[str, ListedPaper], out: Path, address: str, options: dict[str, Any]) -> Results:
    """Each paper travels with its code, and only this machine writes into `out`."""
    flying = deque[tuple[str, Any]]()
    with connect(address, options.pop("progress", None) or (lambda _: None)) as client:
        for name, listed in papers.items():
            try:
                sent = _parcels(listed, out / name, options.get("policy"))
                flying.append((name, client.submit(generate_there, name, *sent, options, pure=False)))
            except GraphgenError as error:
                flying.append((name, error))
            # Only a few are wrapped ahead, so that memory does not grow with their number.
            while len(flying) > _AHEAD * max(sum(client.nthreads().values()), 1):
                yield _received(papers, out, *flying.popleft())
        while flying:
            yield _received(papers, out, *flying.popleft())


def _parcels(listed: ListedPaper, out: Path, policy: str | Path | None) -> tuple[ListedPaper, bytes, bytes]:
    """The paper's files, and all else that its worker needs."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise GraphgenError("this already exists", where=str(out), fix="Choose another place, or remove it first.")
    main, paper = wrap_paper(listed.paper)
    with scratch_folder() as scratch:
        if listed.reference:
            (scratch / "code").mkdir()
            copy_code(Path(listed.reference), scratch / "code" / Path(listed.reference).resolve().name)
        if policy and Path(policy).is_file():
            write_file(scratch / "policy.yaml", Path(policy).read_bytes())
        return listed.model_copy(update={"paper": main}), paper, wrap(scratch, ("code", "policy.yaml"))


def generate_there(
    name: str, listed: ListedPaper, paper: bytes, rest: bytes, options: dict[str, Any]
) -> tuple[Generation | GraphgenError, bytes]:
    """On a worker. The graph goes back."""
    with scratch_folder() as scratch:
        given, out = unwrap(rest, scratch / "given"), scratch / "graphs" / name
        code = next((given / "code").iterdir()) if listed.reference else None
        places = {"paper": str(unwrap(paper, scratch / "paper") / listed.paper), "reference": code and str(code)}
        own = {"policy": given / "policy.yaml"} if (given / "policy.yaml").exists() else {}
        own |= {"workspace": scratch / "workspace"} if options.get("agent") is not None else {}
        done = _generate(listed.model_copy(update=places), out, options | own)
        if isinstance(done, GraphgenError):
            # A subclass may not survive the journey.
            kind = GraderError if isinstance(done, GraderError) else GraphgenError
            return kind(
                done.message, where=listed.reference if done.where == str(code) else done.where, fix=done.fix
            ), b""
        return done, wrap(out)


def _received(
    papers: Mapping[str, ListedPaper], out: Path, name: str, sent: Any
) -> tuple[Path, Generation | GraphgenError]:
    paper = Path(papers[name].paper)
    try:
        done, graph = (sent, b"") if isinstance(sent, GraphgenError) else sent.result()
    except Exception as error:  # Whatever befell a worker, the other papers go on.
        return paper, GraderError(f"the cluster failed: {type(error).__name__}: {error!s:.300}", fix="Run this again.")
    if isinstance(done, GraphgenError):
        return paper, done
    with new_folder(out / name) as folder:
        unwrap(graph, folder)
    return paper, replace(
        done, path=out / name, report=done.report and moved(done.report, done.path, out / name), workspace=None
    )
