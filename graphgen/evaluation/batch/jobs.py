"""The jobs that an evaluation's file asks for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from graphgen.agents import AgentChoice, Budget
from graphgen.errors import GraphgenError
from graphgen.evaluation.batch.entries import Entries, EntryContent
from graphgen.evaluation.batch.records import Evaluation, Row
from graphgen.executor.seeds import derive, digest_of
from graphgen.library import open_for_run, published
from graphgen.library.suites import expand, is_suite
from graphgen.model.folder import GraphFolder
from graphgen.model.levels import at_level
from graphgen.model.results import Level
from graphgen.model.validation import did_you_mean
from graphgen.model.yaml_file import YamlFile

MAX_JOBS = 1_000_000


@dataclass(frozen=True)
class Job:
    name: str
    graph: str
    repeat: int
    digest: str
    seed: int
    key: str
    draft: bool
    budget: Budget
    agent: str | AgentChoice | None = None
    submission: Path | None = None
    paper: str | None = None
    content: EntryContent = field(default_factory=EntryContent)
    level: Level = "guided"

    @property
    def slot(self) -> tuple[str, str, int]:
        return self.name, self.graph, self.repeat

    @property
    def folder(self) -> str:
        return f"jobs/{self.graph}/{self.key}"

    def row(self, **facts: Any) -> Row:
        own = {key: getattr(self, key) for key in ("name", "graph", "repeat", "key", "digest", "seed", "level")}
        return Row(format=1, **own, **facts)


def open_graphs(file: YamlFile, evaluation: Evaluation, library: str | Path | None) -> dict[str, GraphFolder]:
    """By id. Each is held to what `graphgen run` asks, before any work starts."""
    graphs: dict[str, GraphFolder] = {}
    for index, name in enumerate(evaluation.graphs):
        where = str(file.locate(("graphs", index)))
        try:
            named: Sequence[str | Path] = (
                published(library) if name == "*" else expand([_nearby(file, name, "graph.yaml")], library)
            )
        except GraphgenError as error:
            error.where = error.where or where
            raise
        for each in named:
            try:
                folder = open_for_run(each, library, draft=evaluation.draft)
                if (name == "*" or is_suite(name)) and evaluation.level not in ("guided", *folder.graph.levels):
                    continue
                folder = at_level(folder, evaluation.level)
            except GraphgenError as error:
                error.message, error.where = f"{error.where or name}: {error.message}", where
                error.fix = error.fix and error.fix.replace("--draft", "`draft: true`")
                raise
            if graphs.setdefault(folder.graph.id, folder).digest != folder.digest:
                raise GraphgenError(f"two graphs have the id {folder.graph.id}", where=where, fix="Leave one out.")
    if not graphs:
        raise GraphgenError(
            f"the library holds no graph for the level `{evaluation.level}`", where=str(file.locate(("graphs",)))
        )
    return graphs


def jobs_of(
    file: YamlFile, evaluation: Evaluation, graphs: dict[str, GraphFolder], seed: int, out: Path | None = None
) -> list[Job]:
    count = (len(evaluation.submissions) + len(evaluation.agents)) * len(graphs) * evaluation.repeats
    if count > MAX_JOBS:
        raise GraphgenError(
            f"{count:,} jobs are over the limit of {MAX_JOBS:,}", where=file.name, fix="Split the file."
        )
    for graph in sorted(evaluation.papers.keys() - graphs.keys()):
        where = str(file.locate(("papers", graph)))
        raise GraphgenError(f'"{graph}" is not among the graphs', where=where, fix=did_you_mean(graph, graphs))
    jobs = list(_jobs(file, evaluation, graphs, seed, out))
    present = {job.name for job in jobs if job.content.identity is not None}
    for name in (name for name in evaluation.submissions if name not in present):
        example = next(job.submission for job in jobs if job.name == name)
        where = str(file.locate(("submissions", name)))
        raise GraphgenError(f'"{name}" has no folder for any graph', where=where, fix=f"The first would be {example}.")
    return jobs


def _jobs(
    file: YamlFile, evaluation: Evaluation, graphs: dict[str, GraphFolder], seed: int, out: Path | None
) -> Iterator[Job]:
    def path_of(name: str, graph: str, repeat: int) -> Path:
        filled = evaluation.submissions[name].replace("{graph}", graph).replace("{repeat}", str(repeat))
        return Path(file.name).parent / Path(filled).expanduser()

    repeats = range(1, evaluation.repeats + 1)
    entries = Entries(((slot[0], path_of(*slot)) for slot in product(evaluation.submissions, graphs, repeats)), out)
    for graph, folder in graphs.items():
        paper = str(_nearby(file, evaluation.papers[graph])) if graph in evaluation.papers else None
        draft = evaluation.draft or folder.unvouched is not None
        for repeat in repeats:
            own = derive(seed, graph, repeat)
            for name, entrant in (evaluation.submissions | evaluation.agents).items():
                if name in evaluation.submissions:
                    content = entries.content(name, path := path_of(name, graph, repeat), folder)
                    work, identity = dict[str, Any](submission=path, content=content), content.identity
                else:
                    work = {"agent": entrant, "paper": paper}
                    identity = repr([_identity(entrant), evaluation.papers.get(graph), evaluation.budget.plain()])
                key = digest_of(
                    name, folder.digest, repeat, own, identity, *([] if folder.level == "guided" else [folder.level])
                )[:20]
                yield Job(
                    name, graph, repeat, folder.digest, own, key, draft, evaluation.budget, level=folder.level, **work
                )


def _identity(agent: str | AgentChoice) -> Any:
    """Without the server's address, which may well differ after an outage."""
    return {"model": agent} if isinstance(agent, str) else agent.model_dump(exclude_defaults=True, exclude={"base_url"})


def _nearby(file: YamlFile, name: str, must_hold: str | None = None) -> str | Path:
    path = Path(file.name).parent / Path(name).expanduser()
    return path if path.exists() and (must_hold is None or (path / must_hold).exists()) else name
