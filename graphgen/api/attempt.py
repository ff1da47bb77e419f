"""`graphgen attempt`."""

from collections.abc import Callable
from pathlib import Path

from graphgen.agents import AgentChoice, Budget
from graphgen.evaluation.attempt import Attempt, attempt_graph
from graphgen.library import open_for_run
from graphgen.model.levels import at_level


def attempt(
    graph: str | Path,
    agent: str | AgentChoice,
    *,
    paper: str | Path | None = None,
    out: str | Path | None = None,
    budget: Budget | None = None,
    library: str | Path | None = None,
    draft: bool = False,
    level: str = "guided",
    seed: int | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Attempt:
    """Have an agent (`PROVIDER/MODEL`) solve a graph, and grade it. Calling it again resumes one that was cut short."""
    return attempt_graph(
        at_level(open_for_run(graph, library, draft=draft), level),
        agent,
        out=Path(out) if out else None,
        paper=paper,
        budget=budget or Budget(),
        seed=seed,
        draft=draft,
        sandbox=sandbox,
        progress=progress,
    )
