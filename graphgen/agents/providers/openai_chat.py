"""Chat completions through the `openai` SDK, which DeepSeek, vLLM, llama.cpp and most other servers speak."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

import openai

from graphgen.agents.messages import Call, Message, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_of, whole

_REASONING = ("reasoning_content", "reasoning")


class ChatClient:
    def __init__(self, connection: Connection) -> None:
        self.name = connection.name
        self._connection = connection
        self._client = openai.OpenAI(**connection.settings())

    def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Message:
        request: dict[str, Any] = {
            "model": self._connection.model,
            "messages": [*([{"role": "system", "content": system}] if system else []), *_history(messages)],
            "stream_options": {"include_usage": True},
            **({"tools": [{"type": "function", "function": asdict(tool)} for tool in tools]} if tools else {}),
        }

        def send() -> Message:
            create = self._client.chat.completions.create
            with create(**request, stream=True, extra_body=self._connection.options) as stream:
                return _reply(chunk.to_dict(warnings=False) for chunk in stream)

        return self._connection.persist(openai, send)


def _history(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    for role, group in groupby(messages, lambda message: message.role):
        run = list(group)
        if role == "assistant":
            yield from map(_assistant, run)
        elif role == "tool":
            yield from ({"role": "tool", "tool_call_id": each.call_id, "content": each.text} for each in run)
            # A tool's result is text only, and nothing may come between the results of one reply.
            if images := [{"type": "image_url", "image_url": {"url": each.image.url}} for each in run if each.image]:
                yield {"role": "user", "content": images}
        else:
            yield {"role": "user", "content": "\n\n".join(each.text for each in run)}


def _assistant(message: Message) -> dict[str, Any]:
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": json.dumps(arguments_of(call))},
        }
        for call in message.calls
    ]
    # A server that sent its reasoning under some key wants it back there between tool calls.
    reasoning = dict.fromkeys((message.native or {}).get("chat", ()), message.reasoning)
    return {"role": "assistant", "content": message.text, **reasoning, **({"tool_calls": calls} if calls else {})}


def _reply(chunks: Iterable[dict[str, Any]]) -> Message:
    texts: defaultdict[str, str] = defaultdict(str)
    calls: defaultdict[Any, defaultdict[str, str]] = defaultdict(lambda: defaultdict(str))
    finish, usage = None, Usage()
    for chunk in chunks:
        usage = _usage(chunk["usage"]) if chunk.get("usage") else usage
        for choice in (chunk.get("choices") or ())[:1]:
            finish, delta = choice.get("finish_reason") or finish, choice.get("delta") or {}
            for key in ("content", "refusal", *_REASONING):
                texts[key] += delta.get(key) or ""
            for piece in delta.get("tool_calls") or ():
                call, function = calls[piece.get("index", piece.get("id"))], piece.get("function") or {}
                call["id"], call["name"] = piece.get("id") or call["id"], function.get("name") or call["name"]
                call["arguments"] += function.get("arguments") or ""
    if finish is None:
        raise ValueError("the reply ended before it was finished")
    keys = [key for key in _REASONING if texts[key]]
    return Message(
        role="assistant",
        text=whole(texts["content"] or texts["refusal"]),
        calls=tuple(Call(id=c["id"], name=c["name"] or "-", arguments=whole(c["arguments"])) for c in calls.values()),
        reasoning=whole(texts[keys[0]]) if keys else "",
        native={"chat": keys} if keys else None,
        stop="refused" if texts["refusal"] or finish == "content_filter" else "cut" if finish == "length" else "done",
        usage=usage,
    )


def _usage(usage: dict[str, Any]) -> Usage:
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
    return Usage(input=usage.get("prompt_tokens") or 0, cached=cached or 0, output=usage.get("completion_tokens") or 0)
