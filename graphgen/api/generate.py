"""`graphgen.generate`."""

import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphgen.agents import AgentChoice, Budget, Spent, open_agent
from graphgen.errors import GraphgenError
from graphgen.evaluation.trial import blind_solvers
from graphgen.executor.seeds import digest_of
from graphgen.files import cache_folder, new_folder
from graphgen.gates import audit_graph
from graphgen.gates.framework.policy import load_policy
from graphgen.generator.authoring import Authoring, commission
from graphgen.generator.batch import listed_papers
from graphgen.generator.drafter import graph_id_for
from graphgen.generator.first_draft import code_of, first_draft
from graphgen.generator.judging import Judge, moved
from graphgen.generator.repair import DEFAULT_ROUNDS, hand_in
from graphgen.generator.rounds import SHOWN_AS, Rounds, require_free
from graphgen.generator.state import Order, occupied, read_order, record_of
from graphgen.generator.workspace import open_workspace, write_brief
from graphgen.model.findings import Finding, Report
from graphgen.reading import Paper, read_paper
from graphgen.sandbox import choose


@dataclass(frozen=True)
class Generation:
    path: Path
    report: Report | None
    """The audit of the graph: as it was written, or as an outside author handed it in. None for a new workspace."""
    notes: tuple[Finding, ...] = ()
    """What the drafter could not match or check."""
    workspace: Path | None = None
    rounds: int = 0
    spent: Spent | None = None
    """By an agent."""
    ending: str | None = None
    """Why the work ended, in words."""


def generate(
    paper: str | Path,
    out: str | Path,
    *,
    reference: str | Path | None = None,
    experiments: Sequence[str] = (),
    agent: str | AgentChoice | None = None,
    workspace: str | Path | None = None,
    budget: Budget | None = None,
    rounds: int = DEFAULT_ROUNDS,
    parts: int | None = None,
    trials: int = 0,
    policy: str | Path | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
    commands: Sequence[str] = (),
    seconds: float | None = None,
) -> Generation:
    """Write a graph for a paper into the new folder `out`, and audit it. A rejected graph is written too.

    `reference` is the paper's code. Its scripts and notebooks are found and run, or those that `commands` name, for up
    to `seconds` of CPU time each. Code with an experiments.py is called instead, and `experiments` names other modules
    or `module:function`s of that kind. An `agent` (`PROVIDER/MODEL`) then works on the draft until it is verified, and
    a second call resumes. With a `workspace` and no agent, the first call prepares it for an outside author, and each
    later one takes the author's graph through the gates. With `trials`, a graph that passes them is put to that many
    blind solvers with the paper and one without, and goes back to its author if they miss a task.
    """
    code = code_of(reference, experiments, commands, seconds)
    if trials and agent is None:
        raise GraphgenError(
            "--trials needs an agent to be the blind solver", fix="Add --agent, or run `graphgen trial`."
        )
    author = None if agent is None else open_agent(agent)
    load_policy(policy)
    out, read, tell, notes = Path(out), read_paper(paper), progress or (lambda _: None), list[Finding]()

    def draft(folder: Path) -> None:
        for_author = author is not None or workspace is not None
        notes.extend(first_draft(read, graph_id_for(out), folder, code, sandbox, progress, for_author=for_author))

    if author is None and workspace is None:
        with new_folder(out) as folder:
            draft(folder)
        report = audit_graph(out, paper=paper, policy=policy, sandbox=sandbox, progress=progress)
        return Generation(out, report, tuple(notes))
    order = _order(paper, read, out, policy, sandbox)
    place, chosen = workspace_for(workspace, out, order), choose(sandbox)
    with occupied(place):
        new = open_workspace(place, order, read, draft, code.folder if code else None)
        order = read_order(place) or order
        if author is None:
            return _outside(Judge(place, order, read, progress=progress), out, new, tuple(notes))
        tell(f"{'working' if new else 'going on'} in {place}")
        budget = budget or Budget()
        blind = (
            blind_solvers(agent, paper, trials, budget=budget, sandbox=sandbox, progress=progress)
            if agent and trials
            else None
        )
        done = Authoring(read, order, author, chosen, rounds, tell, blind).write(place, out, budget, parts)
    return Generation(out, moved(done.report, SHOWN_AS, out), (), place, done.rounds, done.spent, done.ending)


def generate_batch(
    papers: str | Path,
    out: str | Path,
    *,
    workspace: str | Path | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Iterator[tuple[Path, Generation | GraphgenError]]:
    """`generate` for each paper, into a folder each under `out`, in the papers' order. A bad paper stops no other.

    `papers` is a folder of papers, or a YAML file that lists them with their repositories. `jobs` run at once on this
    machine, or else they go to the Dask cluster of a `scheduler`.
    """
    from graphgen.api.generate_many import on_cluster, on_this_machine

    if options.pop("reference", None) or options.pop("commands", None) or options.pop("experiments", None):
        fix = "List the papers in a YAML file, each with its `reference` and `commands`."
        raise GraphgenError("--reference, --command and --experiments are for one paper", fix=fix)
    if scheduler and workspace:
        raise GraphgenError("a cluster's workers do not share --workspace", fix="Leave out one of the two.")
    if options.get("agent") is not None and not scheduler:
        open_agent(options["agent"])
    listed = listed_papers(Path(papers), but=tuple(Path(path).resolve() for path in (out, workspace) if path))
    if scheduler:
        yield from on_cluster(listed, Path(out), scheduler, options)
    else:
        yield from on_this_machine(listed, Path(out), Path(workspace) if workspace else None, jobs, options)


def _order(paper: str | Path, read: Paper, out: Path, policy: str | Path | None, sandbox: str | None) -> Order:
    def anywhere(name: str | Path) -> str:
        return str(Path(name).resolve() if Path(name).exists() else name)

    return Order(
        format=1,
        paper=anywhere(paper),
        sha256=read.ledger.sources[0].sha256,
        graph=graph_id_for(out),
        policy=anywhere(policy) if policy else None,
        sandbox=sandbox,
    )


def workspace_for(named: str | Path | None, out: Path, order: Order) -> Path:
    out, name = out.resolve(), f"{order.graph}-{digest_of(str(out.resolve()), order.sha256)[:10]}"
    place = Path(named).resolve() if named else cache_folder("workspaces").resolve() / name
    for what, path in (("--out", out), ("the paper", order.paper), ("the policy", order.policy)):
        if path and Path(path).is_relative_to(place):
            fix = "Choose a workspace that does not hold it."
            raise GraphgenError(f"{what} is in the workspace, where the author could change it", fix=fix)
    if place.is_relative_to(out):
        raise GraphgenError("the workspace is inside --out", fix="Put it beside the graph's folder.")
    require_free(place, out)
    return place


def _outside(judge: Judge, out: Path, new: bool, notes: tuple[Finding, ...]) -> Generation:
    place, order = judge.workspace, judge.order
    again = [sys.executable, "-P", "-m", "graphgen", "generate", order.paper, "--out", out.resolve()]
    again += ["--workspace", place, *(["--policy", order.policy] if order.policy else [])]
    handing_in = f"Hand in, as often as you like, with:\n\n    {shlex.join(map(str, again))}"
    write_brief(place, order, judge.paper, handing_in=handing_in, boxed=False)
    if new:
        return Generation(out, None, notes, place)
    rounds = Rounds(record_of(place), out)
    report = hand_in(commission(judge, out), rounds, {"agent": "outside"})
    ending = None if rounds.history.best == report else "an earlier round was better, and is the one that is kept"
    return Generation(out, moved(report, SHOWN_AS, place / "graph"), (), place, rounds.history.rounds, None, ending)
