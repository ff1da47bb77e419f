"""The Messages API through the `anthropic` SDK."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import anthropic

from graphgen.agents.messages import Call, Message, Stop, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_of, is_object, stop_of
from graphgen.agents.providers.deltas import mended, merge
from graphgen.agents.providers.failures import BrokenReply

_MAX_TOKENS = 32_000
_CACHED = {"cache_control": {"type": "ephemeral"}}
_THINKING = ("thinking", "redacted_thinking")
_STOPS: dict[str, Stop] = {
    **dict.fromkeys(("end_turn", "tool_use", "stop_sequence"), "done"),
    **dict.fromkeys(("max_tokens", "pause_turn"), "cut"),
    "refusal": "refused",
}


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
            # The SDK's own reader completes half-written JSON in silence, and fails on a model's malformed call.
            with self._client.messages.create(**request, stream=True, extra_body=self._connection.options) as stream:
                return _reply(event.to_dict(warnings=False) for event in stream)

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
        yield block | next(uses) if block["type"] == "tool_use" else dict(block)
    yield from uses


def _reply(events: Iterable[dict[str, Any]]) -> Message:
    blocks, reason, usage = _read(events)
    if reason == "model_context_window_exceeded":
        raise BrokenReply("the reply ran into the end of the context window")
    stop = stop_of(reason, _STOPS)
    calls = tuple(_call(block) for block in blocks if block["type"] == "tool_use")
    if reason == "tool_use" and not calls:
        raise BrokenReply("the reply ended for calls, and held none")
    cached = usage.get("cache_read_input_tokens", 0)
    fresh = usage.get("input_tokens", 0) + usage.get("cache_creation_input_tokens", 0)
    return Message(
        role="assistant",
        text="".join(block["text"] for block in blocks if block["type"] == "text"),
        calls=calls,
        reasoning="\n".join(block["thinking"] for block in blocks if block["type"] == "thinking"),
        native={"messages": kept} if (kept := _kept(blocks)) else None,
        stop=stop,
        usage=Usage(input=fresh + cached, cached=cached, output=usage.get("output_tokens", 0)),
    )


def _call(block: dict[str, Any]) -> Call:
    # llama.cpp opens a call with no `input` at all.
    arguments = block.get("partial_json") or json.dumps(block.get("input", {}))
    return Call(id=block.get("id", ""), name=block["name"], arguments=arguments)


def _read(events: Iterable[dict[str, Any]]) -> tuple[list[dict[str, Any]], str | None, dict[str, Any]]:
    """The blocks, the reason for stopping, and the counts of tokens."""
    blocks: dict[int, dict[str, Any]] = {}
    usage: dict[str, Any] = {}
    reason = None
    for event in events:
        merge(usage, event.get("message", event).get("usage") or {})
        if event["type"] == "content_block_start":
            merge(blocks.setdefault(event["index"], {}), event["content_block"])
        elif event["type"] == "content_block_delta":
            delta = {key: value for key, value in event["delta"].items() if key != "type"}
            merge(blocks[event["index"]], {"citations": [delta["citation"]]} if "citation" in delta else delta)
        elif event["type"] == "message_delta":
            reason = event["delta"].get("stop_reason") or reason
    return mended(list(blocks.values())), reason, usage


def _kept(blocks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Every block goes back, but for the two that are refused: blank text, and thinking that nothing follows."""
    kept = []
    for block in map(dict, blocks):
        written = block.pop("partial_json", "")
        if block["type"] != "tool_use" and is_object(written):
            block["input"] = json.loads(written)
        if block["type"] != "text" or block["text"].strip():
            kept.append(block)
    while kept and kept[-1]["type"] in _THINKING:
        kept.pop()
    return kept
