"""The draft of a paper that comes with no code: its results as contracts, and its methods as tasks to fill in."""

import re
from collections.abc import Iterable

from graphgen.contracts.command import Command
from graphgen.contracts.metric import Metric
from graphgen.generator.drafter.draft import Draft, note
from graphgen.generator.drafter.waivers import suggest_waivers
from graphgen.generator.drafter.wording import grouped, row_id, row_of, row_title, spoken
from graphgen.model.experiments import Experiment
from graphgen.model.graph import Graph, Task
from graphgen.model.ledger import Claim
from graphgen.reading import Paper
from graphgen.reading.ids import Namer

SETUP_WEIGHT, METHOD_WEIGHT, RESULT_WEIGHT = 1, 14, 18
"""A little over half of a score is for results, and next to nothing for code that merely loads."""


def draft_from_paper(paper: Paper, graph_id: str) -> Draft:
    """A graph that runs, and that the gates reject until its methods have contracts."""
    claims, ids = paper.ledger.claims, Namer()
    main = [claim for claim in claims if claim.part == "main"]
    tables = grouped(result_cells(main) or result_cells(claims), lambda claim: claim.group)
    results = [_table(group, cells, ids) for group, cells in tables.items()]
    if not results:
        results = [_open(claim, "Show what {} shows", "analysis") for claim in main if claim.kind == "figure"]
    tasks = [
        setup_task(["experiments"]),
        Task(id="methods", title="The methods", weight=METHOD_WEIGHT, needs=("setup",), tasks=_methods(main)),
    ]
    if results:
        tasks.append(Task(id="results", title="The results", weight=RESULT_WEIGHT, needs=("methods",), tasks=results))
    graph = Graph(
        format=1,
        id=graph_id,
        title=paper.document.title or graph_id,
        provenance={"generator": "drafter"},
        experiments={group: Experiment(call=f"experiments:{_identifier(group)}") for group in tables},
        tasks=tuple(tasks),
    )
    fix = "Give each method a contract and each experiment its `params` and `vary`, or add `--reference DIR`."
    notes = (note("with no code to run, the methods have no contracts", fix),)
    return Draft(graph, paper.ledger, notes, suggest_waivers(paper, result_cells(claims)))


def result_cells(claims: Iterable[Claim]) -> list[Claim]:
    return [claim for claim in claims if claim.kind in ("cell", "number") and claim.value is not None]


def setup_task(modules: Iterable[str]) -> Task:
    check = Command(kind="command", run=f'python -c "import {", ".join(modules)}"')
    return Task(id="setup", title="The code imports", weight=SETUP_WEIGHT, category="environment", check=check)


def _methods(claims: list[Claim]) -> tuple[Task, ...]:
    algorithms = [claim for claim in claims if claim.kind == "algorithm"]
    chosen = algorithms or [claim for claim in claims if claim.kind == "equation"]
    tasks = tuple(_open(claim, "Implement {}", "method") for claim in chosen)
    return tasks or (Task(id="method", title="Implement the paper's method", category="method"),)


def _open(claim: Claim, title: str, category: str) -> Task:
    return Task(id=claim.id, title=title.format(spoken(claim.id)), category=category, claims=(claim.id,))


def _table(group: str, cells: list[Claim], ids: Namer) -> Task:
    name = ids(group)
    rows = tuple(
        Task(
            id=ids(row_id(row)),
            title=row_title(row),
            check=Metric(kind="metric", experiment=group, expect={_number_name(cell): cell.id for cell in row}),
        )
        for row in grouped(cells, row_of).values()
    )
    return Task(id=name, title=spoken(group), category="benchmark", tasks=rows)


def _number_name(cell: Claim) -> str:
    """The name that a dict of dicts, by row and then by column, gives the number."""
    return cell.id.partition("/")[2].replace("/", ".") or "value"


def _identifier(group: str) -> str:
    return re.sub(r"\W", "_", group)
