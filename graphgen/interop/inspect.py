"""An Inspect task and its scorer. Commands run in our sandbox, whatever Inspect's own is set to."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from anyio import CancelScope, to_thread
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams

from graphgen.agents import ProviderError, tools
from graphgen.errors import GraphgenError
from graphgen.interop.episodes import Episode, ServedTask, Terms, by_snippet, offers, paperless
from graphgen.model.fidelity import fidelity_of

_MOST_MESSAGES = 400
_MOST_REMINDERS = 3
_REMINDER = "Go on with the tools, or hand in with `submit_answer`."

_episodes: dict[str, Episode] = {}
"""By sample. Inspect's own store is written to the log, so it cannot hold one."""


# Inspect adds an installed package's name itself. In a checkout it looks for a distribution of that name, in vain.
_PREFIX = "" if {"site-packages", "dist-packages"} & set(Path(__file__).parts) else "graphgen/"


@task(name=f"{_PREFIX}replicate")
def replicate(
    graphs: str | Sequence[str] = (),
    library: str | None = None,
    papers: str | None = None,
    snippets: bool = False,
    draft: bool = False,
    seed: int | None = None,
    sandbox: str | None = None,
) -> Task:
    """A sample for each of these graphs, or of the library's; with `snippets`, for each of their snippets."""
    terms = Terms(draft=draft, seed=seed, sandbox=sandbox)
    named = [graphs] if isinstance(graphs, str | int | float | Path) else graphs
    whole = offers([str(graph) for graph in named], library, papers, terms)
    chosen = by_snippet(whole) if snippets else whole
    if not chosen:
        raise GraphgenError("none of these graphs has a snippet", fix="Leave `snippets` out.")
    if lacking := paperless(whole):
        logging.getLogger(__name__).warning("solvers will not have the paper of %s; see `papers`", ", ".join(lacking))
    by_id = {offer.id: offer for offer in chosen}
    return Task(
        dataset=[
            Sample(offer.folder.graph.title, id=offer.id, metadata={"fidelity": fidelity_of(offer.folder)})
            for offer in chosen
        ],
        setup=_seat(by_id, terms),
        solver=work(),
        scorer=graph_score(),
        cleanup=_close,
        message_limit=_MOST_MESSAGES,
        # The other samples still run, and the log is marked as failed.
        continue_on_fail=True,
        metadata={"digests": {offer.id: offer.folder.digest for offer in whole}},
    )


def _seat(by_id: Mapping[str, ServedTask], terms: Terms) -> Solver:
    # Inspect logs a solver's arguments, and these hold the hidden cases.
    @solver(name="seat")
    def seat() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            await _close(state)
            episode = _episodes[state.uuid] = await to_thread.run_sync(Episode, by_id[str(state.sample_id)], terms)
            state.user_prompt.text = episode.prompt
            state.tools = [_tool(episode, each) for each in tools.TOOLS]
            return state

        return solve

    return seat()


def _tool(episode: Episode, described: Any) -> Tool:
    async def call(**kwargs: Any) -> Any:
        result = await to_thread.run_sync(episode.call, described.name, kwargs)
        if result.failed:
            raise ToolError(result.text.removeprefix("Error: "))
        return [ContentText(text=result.text), ContentImage(image=result.image.url)] if result.image else result.text

    schema = tools.ARGUMENTS[described.name].model_json_schema()
    # Inspect refuses a parameter that has no description.
    properties = {name: {"description": f"The {name}."} | each for name, each in schema["properties"].items()}
    parameters = ToolParams.model_validate({"properties": properties, "required": schema.get("required", [])})
    # The tools limit their own output, and say how to see the rest. Inspect would cut it again, at 16 KiB.
    return ToolDef(call, described.name, described.description, parameters, parallel=False, max_output=0).as_tool()


@solver(name=f"{_PREFIX}work")
def work() -> Solver:
    """Let the model use the tools until it hands in, or has stopped using them."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        idle = aborted = 0
        while not (_episodes[state.uuid].handed_in or state.completed):
            state = await generate(state, tool_calls="single")
            acted = bool(state.output.message.tool_calls)
            # Inspect has this one word for every reason that it does not know, a server's abort among them.
            aborted = aborted + 1 if state.output.stop_reason == "unknown" and not acted else 0
            if aborted > _MOST_REMINDERS:
                raise ProviderError("the model's server keeps ending its replies for an unknown reason")
            idle = 0 if acted else idle + (not aborted)
            if idle > _MOST_REMINDERS or state.output.stop_reason == "model_length":
                break
            if not acted:
                state.messages.append(ChatMessageUser(content=_REMINDER))
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]}, name=f"{_PREFIX}graph_score")
def graph_score() -> Scorer:
    """Grade the files as they stand. A grader's fault is the sample's error, and is in no mean."""

    async def score(state: TaskState, target: Target) -> Score:
        if state.uuid not in _episodes:
            raise GraphgenError("this sample's files are not here: only a running graphgen/replicate can be scored")
        run, rewards = await to_thread.run_sync(_episodes[state.uuid].grade)
        lines = [f"{result.status} {name}: {result.reason}".removesuffix(": ") for name, result in run.tasks.items()]
        statuses = {name: result.status for name, result in run.tasks.items()}
        metadata = {"seed": run.seed, "digest": run.digest, "draft": run.draft, "sandbox": run.sandbox}
        metadata["fidelity"] = run.fidelity
        return Score(
            value=rewards, explanation="\n".join([*lines, *run.notes]), metadata=metadata | {"tasks": statuses}
        )

    return score


async def _close(state: TaskState) -> None:
    if episode := _episodes.pop(state.uuid, None):
        with CancelScope(shield=True):
            await to_thread.run_sync(episode.close)
