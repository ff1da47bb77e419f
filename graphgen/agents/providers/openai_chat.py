"""Chat completions through the `openai` SDK, which DeepSeek, vLLM, llama.cpp and most other servers speak."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import asdict
from itertools import groupby
from typing import Any

import openai

from graphgen.agents.messages import Call, Message, ProviderError, Stop, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_text, is_object, stop_of
from graphgen.agents.providers.deltas import mended, merge
from graphgen.agents.providers.failures import BrokenReply

_REASONING = ("reasoning_content", "reasoning")
_STOPS: dict[str, Stop] = {
    **dict.fromkeys(("stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"), "done"),
    **dict.fromkeys(("length", "max_tokens", "model_length"), "cut"),
    **dict.fromkeys(("content_filter", "refusal", "safety", "sensitive"), "refused"),
}
_UNWANTED = re.compile(r"unsupported|unrecognized|unknown|unexpected|not (permitted|allowed|supported)", re.I)


class ChatClient:
    def __init__(self, connection: Connection) -> None:
        self.name = connection.name
        self._connection = connection
        self._client = openai.OpenAI(**connection.settings())
        self._unwanted: set[str] = set()
        """Fields that this server sends, and refuses to be sent."""

    def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Message:
        while True:
            try:
                return self._complete(system, messages, tools)
            except ProviderError as error:
                sent = {key for message in messages for key in _fields(message)} - self._unwanted
                named = sent.intersection(re.findall(r"\w+", error.message.replace(self.name, "")))
                if not (named and _UNWANTED.search(error.message)):
                    raise
                self._unwanted |= named

    def _complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool]) -> Message:
        opening = [{"role": "system", "content": system}] if system else []
        request: dict[str, Any] = {
            "model": self._connection.model,
            "messages": [*opening, *_history(messages, self._unwanted)],
            "stream_options": {"include_usage": True},
            **({"tools": [{"type": "function", "function": asdict(tool)} for tool in tools]} if tools else {}),
        }

        def send() -> Message:
            create = self._client.chat.completions.create
            with create(**request, stream=True, extra_body=self._connection.options) as stream:
                return _reply(chunk.to_dict(warnings=False) for chunk in stream)

        return self._connection.persist(openai, send)


def _history(messages: Sequence[Message], unwanted: Set[str]) -> Iterator[dict[str, Any]]:
    for role, group in groupby(messages, lambda message: message.role):
        run = list(group)
        if role == "assistant":
            yield from (_assistant(each, unwanted) for each in run)
        elif role == "tool":
            yield from ({"role": "tool", "tool_call_id": each.call_id, "content": each.text} for each in run)
            # A tool's result is text only, and nothing may come between the results of one reply.
            if images := [{"type": "image_url", "image_url": {"url": each.image.url}} for each in run if each.image]:
                yield {"role": "user", "content": images}
        else:
            yield {"role": "user", "content": "\n\n".join(each.text for each in run)}


def _fields(message: Message) -> dict[str, Any]:
    """All that the server put in a reply beside its text and its calls."""
    native = message.native or {}
    # `chat` lists the keys that held the reasoning, so that a transcript need not hold it twice.
    return {**dict.fromkeys(native.get("chat", ()), message.reasoning), **native.get("chat_fields", {})}


def _assistant(message: Message, unwanted: Set[str]) -> dict[str, Any]:
    calls = []
    extras: Iterator[dict[str, Any]] = iter((message.native or {}).get("chat_calls", ()))
    for call in message.calls:
        more = next(extras, {})
        function = {**more.get("function", {}), "name": call.name, "arguments": arguments_text(call)}
        calls.append({**more, "id": call.id, "type": "function", "function": function})
    fields = {key: value for key, value in _fields(message).items() if key not in unwanted}
    text = message.text if message.text or calls else "(nothing)"
    return {**fields, "role": "assistant", "content": text, **({"tool_calls": calls} if calls else {})}


def _reply(chunks: Iterable[dict[str, Any]]) -> Message:
    fields: dict[str, Any] = {}
    calls: list[dict[str, Any]] = []
    finish, usage = None, Usage()
    for chunk in chunks:
        usage = _usage(chunk["usage"]) if chunk.get("usage") else usage
        for choice in (chunk.get("choices") or ())[:1]:
            if choice.get("error"):
                raise BrokenReply("the server put an error in the reply", choice)
            if reason := choice.get("finish_reason"):
                # At once, since a later chunk may say `stop` of a reply that was aborted.
                stop_of(finish := reason, _STOPS)
            delta = dict(choice.get("delta") or {})
            for piece in delta.pop("tool_calls", None) or ():
                merge(_call_for(piece, calls), piece)
            merge(fields, delta)
    if finish == "tool_calls" and not calls:
        raise BrokenReply("the reply ended for calls, and held none")
    return _message(mended(fields), mended(calls), stop_of(finish, _STOPS), usage)


def _call_for(piece: dict[str, Any], calls: list[dict[str, Any]]) -> dict[str, Any]:
    """The call that a piece belongs to. Some servers give every call the same index, or none."""
    if alike := [call for call in calls if call.get("index") == piece.get("index")]:
        held = alike[-1]
        old, new = held.get("function") or {}, piece.get("function") or {}
        other = piece.get("id") and held.get("id") and piece["id"] != held["id"]
        if not (new.get("name") and (other or (new.get("arguments") and is_object(old.get("arguments", ""))))):
            return held
    calls.append({})
    return calls[-1]


def _message(fields: dict[str, Any], calls: list[dict[str, Any]], stop: Stop, usage: Usage) -> Message:
    """What has a place in a Message is taken out of `fields` and `calls`, and the rest is kept to be sent back."""
    fields.pop("role", None)
    text, refusal = fields.pop("content", ""), fields.pop("refusal", "")
    reasoning = next((fields[key] for key in _REASONING if fields.get(key) and isinstance(fields[key], str)), "")
    keys = [key for key in _REASONING if fields.get(key) == reasoning]
    made = []
    for call in calls:
        call.pop("index", None)
        function = call.get("function", {})
        name, arguments = function.pop("name", "") or "-", function.pop("arguments", "")
        made.append(Call(id=call.pop("id", ""), name=name, arguments=arguments))
    others = {key: value for key, value in fields.items() if key not in keys}
    native = {"chat": keys, "chat_fields": others, "chat_calls": calls}
    return Message(
        role="assistant",
        text=text or refusal,
        calls=tuple(made),
        reasoning=reasoning,
        native={key: value for key, value in native.items() if value} or None,
        stop="refused" if refusal else stop,
        usage=usage,
    )


def _usage(usage: dict[str, Any]) -> Usage:
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
    return Usage(input=usage.get("prompt_tokens") or 0, cached=cached or 0, output=usage.get("completion_tokens") or 0)
