"""Ask a model for a plan, as a record or in prose."""

import json
from typing import Any

from graphgen.agents import Provider, ProviderError
from graphgen.agents.ask import ask, ask_for
from graphgen.evaluation.plans.records import Plan, PlanTask

_SYSTEM = (
    "You plan scientific work before any of it is run. Choose from the catalogue all the stages that the request needs "
    "and no others, say which must come before which, and give the parameters and the type of analysis."
)


def plan_by_model(provider: Provider, task: PlanTask, *, free_text: bool) -> dict[str, Any]:
    try:
        if free_text:
            reply = ask(provider, f"{question(task)}\n\nAnswer in prose.", system=_SYSTEM)
            said = {"text": reply.text} if reply.text.strip() else {"status": "invalid", "error": "it is empty"}
            return said | {"tokens": reply.usage.total}
        answer = ask_for(provider, question(task), Plan, system=_SYSTEM)
    except ProviderError as error:
        return {"status": "error", "error_kind": "failed", "error": error.message}
    if answer.value is None:
        return {"status": "invalid", "error": answer.problem, "text": answer.text, "tokens": answer.usage.total}
    return answer.value.model_dump() | {"tokens": answer.usage.total}


def question(task: PlanTask) -> str:
    """Without the task's id and layer, which could hint at the answer."""
    lines = [f"Request: {task.request}", *(["", task.background] if task.background else [])]
    if task.catalogue:
        lines += [
            "",
            "Catalogue, one stage on each line:",
            *(json.dumps(stage.plain(), ensure_ascii=False) for stage in task.catalogue),
        ]
    if task.analysis_types:
        lines += ["", f"Types of analysis: {', '.join(task.analysis_types)}"]
        lines += [f"- {name}: {meaning}" for name, meaning in task.definitions.items()]
    return "\n".join(lines)
