"""A conversation in the Agent Trajectory Interchange Format (ATIF), which Harbor and its viewers read."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import Any

from graphgen.agents.messages import Message, Tool, Usage
from graphgen.agents.providers.connection import arguments_of


@dataclass(frozen=True)
class TrajectoryHeader:
    agent: str
    model: str | None = None
    system: str = ""
    tools: Sequence[Tool] = ()


def trajectory(heading: TrajectoryHeader, messages: Sequence[Message]) -> dict[str, Any]:
    steps: list[dict[str, Any]] = [{"source": "system", "message": heading.system}] if heading.system else []
    for message in messages:
        if message.role == "tool":
            content = message.text + ("\n[image]" if message.image else "")
            results = steps[-1].setdefault("observation", {"results": []})["results"]
            results.append({"source_call_id": message.call_id, "content": content})
        else:
            steps.append(_step(message))
    usage = sum((message.usage for message in messages), Usage())
    tools = [{"type": "function", "function": asdict(tool)} for tool in heading.tools]
    return {
        "schema_version": "ATIF-v1.6",
        "session_id": sha256(messages[0].model_dump_json().encode()).hexdigest()[:32],
        "agent": {"name": heading.agent, "version": _version(), "model_name": heading.model, "tool_definitions": tools},
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, 1)],
        "final_metrics": {**{f"total_{k}": count for k, count in _metrics(usage).items()}, "total_steps": len(steps)},
    }


def _step(message: Message) -> dict[str, Any]:
    source = {"user": "user", "assistant": "agent"}.get(message.role, "system")
    step: dict[str, Any] = {"timestamp": message.time, "source": source, "message": message.text}
    if source != "agent":
        return step
    calls = [{"tool_call_id": c.id, "function_name": c.name, "arguments": arguments_of(c)} for c in message.calls]
    metrics = _metrics(message.usage) if message.usage.total else None
    more = {"reasoning_content": message.reasoning, "tool_calls": calls, "metrics": metrics}
    return step | {key: value for key, value in more.items() if value}


def _metrics(usage: Usage) -> dict[str, int]:
    return {"prompt_tokens": usage.input, "completion_tokens": usage.output, "cached_tokens": usage.cached}


@cache
def _version() -> str:
    return version("researchbench-graphgen")
