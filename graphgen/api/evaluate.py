"""`graphgen.evaluate`."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from graphgen.agents import open_agent
from graphgen.evaluation.batch.cluster import work_on_cluster
from graphgen.evaluation.batch.jobs import jobs_of, open_graphs
from graphgen.evaluation.batch.leaderboard import Leaderboard, standings
from graphgen.evaluation.batch.paired import neighbours
from graphgen.evaluation.batch.prices import prices_of
from graphgen.evaluation.batch.records import Evaluation, Row
from graphgen.evaluation.batch.replication import replications
from graphgen.evaluation.batch.results import Results, occupy, seed_for
from graphgen.evaluation.batch.working import work_here
from graphgen.model.fidelity import fidelity_of
from graphgen.model.levels import level_named
from graphgen.model.validation import validate
from graphgen.model.yaml_file import read_yaml
from graphgen.reading import read_paper
from graphgen.sandbox import choose
from graphgen.views.evaluation import write_evaluation


@dataclass(frozen=True)
class Evaluated:
    rows: tuple[Row, ...]
    leaderboard: Leaderboard
    resumed: int
    """How many of the rows an earlier call had scored."""


def evaluate(
    file: str | Path,
    out: str | Path,
    *,
    scheduler: str | None = None,
    jobs: int | None = None,
    level: str | None = None,
    hidden: bool = False,
    library: str | Path | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Evaluated:
    """Do every job of an evaluation's file, here or on a Dask cluster. A second call does only what is not scored."""
    read, out, tell = read_yaml(Path(file)), Path(out), progress or (lambda _: None)
    evaluation = validate(read, Evaluation)
    evaluation = evaluation.model_copy(update={"level": level_named(level or evaluation.level)})
    graphs, seed = open_graphs(read, evaluation, library), seed_for(out, evaluation.seed)
    planned = jobs_of(read, evaluation, graphs, seed, out)
    for paper in {job.paper for job in planned if job.paper}:
        read_paper(paper)
    if scheduler is None:
        choose(sandbox)
        for agent in evaluation.agents.values():
            open_agent(agent)
    with occupy(out, seed):
        results = Results(out, planned)
        resumed = len(planned) - len(results.waiting())
        for job in results.waiting():
            if job.submission and job.content.identity is None:
                results.add(job.row(status="missing", reason=f"there is no folder {job.submission}"))
        waiting = [job for job in results.waiting() if not job.submission or job.content.identity is not None]
        if scheduler and waiting:
            rows = work_on_cluster(waiting, graphs, out, sandbox, scheduler, tell)
        else:
            rows = work_here(waiting, graphs, out, sandbox, jobs or os.cpu_count() or 1)
        for number, row in enumerate(rows, 1):
            results.add(row.model_copy(update={"fidelity": fidelity_of(graphs[row.graph])}))
            outcome = ": ".join(filter(None, [row.status if row.score is None else f"{row.score:.3f}", row.reason]))
            tell(f"{number}/{len(waiting)} {row.name} on {row.graph}, repeat {row.repeat}: {outcome}")
        fidelity = {name: fidelity_of(folder) for name, folder in graphs.items()}
        done = tuple(results.tidy())
        facts = {"repeats": evaluation.repeats, "seed": seed, "draft": any(job.draft for job in planned)}
        ranked = standings(done, prices_of(evaluation))
        board = Leaderboard(
            graphs=tuple(graphs),
            fidelity=fidelity,
            level=evaluation.level,
            standings=ranked,
            differences=neighbours(done, [each.name for each in ranked]),
            replications=replications(done, graphs),
            **facts,
        )
        write_evaluation(board, done, graphs, out, hidden=hidden)
    return Evaluated(done, board, resumed)
