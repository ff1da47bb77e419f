"""The Messages API through the `anthropic` SDK."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import anthropic

from graphgen.agents.messages import Call, Message, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_of, whole

_MAX_TOKENS = 32_000
_CACHED = {"cache_control": {"type": "ephemeral"}}
_THINKING = ("thinking", "redacted_thinking")


class MessagesClient:
    def __init__(self, connection: Connection) -> None:
        self.name = connection.name
        self._connection = connection
        self._client = anthropic.Anthropic(**connection.settings())

    def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Message:
        request: dict[str, Any] = {"model": self._connection.model, "max_tokens": _MAX_TOKENS}
        request["messages"] = history = _history(messages)
        if system:
            request["system"] = system
        if tools:
            request["tools"] = [
                {"name": t.name, "description": t.description, "input_schema": t.parameters} for t in tools
            ]
            # A conversation with tools goes on, so writing it to the cache pays. The mark before the last is where the
            # previous request wrote, which a reply with many calls would put out of the cache's sight.
            for turn in [turn for turn in history if turn["role"] == "user"][-2:]:
                turn["content"][-1] |= _CACHED

        def send() -> Message:
            # The SDK completes half-written JSON in silence, so the arguments are taken as they were sent.
            written: defaultdict[int, str] = defaultdict(str)
            with self._client.messages.stream(**request, extra_body=self._connection.options) as stream:
                for event in stream:
                    if event.type == "content_block_delta" and event.delta.type == "input_json_delta":
                        written[event.index] += event.delta.partial_json
                return _reply(stream.get_final_message().to_dict(warnings=False), written)

        return self._connection.persist(anthropic, send)


def _history(messages: Sequence[Message]) -> list[dict[str, Any]]:
    """All the results of one reply go into one turn."""
    return [
        {"role": role, "content": [block for message in run for block in _blocks(message)]}
        for role, run in groupby(messages, lambda message: "assistant" if message.role == "assistant" else "user")
    ]


def _blocks(message: Message) -> Iterator[dict[str, Any]]:
    text = {"type": "text", "text": message.text if message.text.strip() else "(nothing)"}
    if message.role == "tool":
        image = message.image
        source = image and {"type": "base64", "media_type": image.media_type, "data": image.base64}
        content = [text, {"type": "image", "source": source}] if source else [text]
        yield {"type": "tool_result", "tool_use_id": message.call_id, "content": content, "is_error": message.failed}
        return
    uses = ({"type": "tool_use", "id": c.id, "name": c.name, "input": arguments_of(c)} for c in message.calls)
    # Signed thinking goes back unchanged, and in its place among the other blocks.
    for block in (message.native or {}).get("messages") or (
        [text] if message.text.strip() or not message.calls else []
    ):
        yield next(uses) if block["type"] == "tool_use" else dict(block)
    yield from uses


def _reply(message: dict[str, Any], written: Mapping[int, str]) -> Message:
    stop, blocks, usage = message.get("stop_reason"), message["content"], message.get("usage") or {}
    if stop is None:
        raise ValueError("the reply ended before it was finished")
    cached = usage.get("cache_read_input_tokens") or 0
    fresh = (usage.get("input_tokens") or 0) + (usage.get("cache_creation_input_tokens") or 0)
    kept = [each for each in map(_kept, blocks) if each]
    cut = stop in ("max_tokens", "model_context_window_exceeded", "pause_turn")
    return Message(
        role="assistant",
        text=whole("".join(block["text"] for block in blocks if block["type"] == "text")),
        calls=tuple(
            Call(
                id=block.get("id") or "", name=block["name"], arguments=whole(written[i]) or json.dumps(block["input"])
            )
            for i, block in enumerate(blocks)
            if block["type"] == "tool_use"
        ),
        reasoning=whole("\n".join(block["thinking"] for block in blocks if block["type"] == "thinking")),
        native={"messages": kept} if kept and kept[-1]["type"] not in _THINKING else None,
        stop="refused" if stop == "refusal" else "cut" if cut else "done",
        usage=Usage(input=fresh + cached, cached=cached, output=usage.get("output_tokens") or 0),
    )


def _kept(block: dict[str, Any]) -> dict[str, Any] | None:
    if block["type"] == "text":
        return {"type": "text", "text": whole(block["text"])} if block["text"].strip() else None
    return block if block["type"] in _THINKING else {"type": "tool_use"} if block["type"] == "tool_use" else None
