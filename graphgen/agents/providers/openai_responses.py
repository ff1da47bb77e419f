"""The Responses API through the `openai` SDK, which lets OpenAI's models keep their reasoning between tool calls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

import openai

from graphgen.agents.messages import Call, Message, Stop, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_text, stop_of
from graphgen.agents.providers.deltas import mended
from graphgen.agents.providers.failures import BrokenReply

_ENDS = ("response.completed", "response.incomplete", "response.failed")
_STOPS: dict[str, Stop] = {"completed": "done", "max_output_tokens": "cut", "content_filter": "refused"}


class ResponsesClient:
    def __init__(self, connection: Connection) -> None:
        self.name = connection.name
        self._connection = connection
        self._client = openai.OpenAI(**connection.settings())

    def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Message:
        request: dict[str, Any] = {
            "model": self._connection.model,
            "input": [item for message in messages for item in _items(message)],
            # Nothing is kept on the server, so the reasoning travels with the conversation, sealed.
            "store": False,
            "include": ["reasoning.encrypted_content"],
            **({"instructions": system} if system else {}),
            **({"tools": [{"type": "function", "strict": False, **asdict(tool)} for tool in tools]} if tools else {}),
        }

        def send() -> Message:
            with self._client.responses.create(**request, stream=True, extra_body=self._connection.options) as stream:
                return _reply(_response(event.to_dict(warnings=False) for event in stream))

        return self._connection.persist(openai, send)


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if message.role == "tool":
        parts = [{"type": "input_text", "text": message.text}]
        output = [*parts, {"type": "input_image", "image_url": message.image.url}] if message.image else message.text
        yield {"type": "function_call_output", "call_id": message.call_id, "output": output}
    elif message.role == "assistant":
        yield from _output(message)
    else:
        yield {"role": "user", "content": message.text}


def _output(message: Message) -> Iterator[dict[str, Any]]:
    """A reply's items as they came, in their order. One that came by another protocol has only its text and calls."""
    items = list((message.native or {}).get("responses", ())) if message.text or message.calls else []
    if message.text and not any(item["type"] == "message" for item in items):
        text = {"type": "output_text", "text": message.text}
        items.append({"type": "message", "role": "assistant", "content": [text]})
    calls = (
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments_text(call)}
        for call in message.calls
    )
    for item in items:
        yield item | next(calls) if item["type"] == "function_call" else item
    yield from calls


def _response(events: Iterable[dict[str, Any]]) -> dict[str, Any]:
    items = []
    for event in events:
        if (kind := event.get("type")) == "error":
            raise BrokenReply("the server put an error in the reply", event)
        if kind == "response.output_item.done":
            items.append(event["item"])
        elif kind in _ENDS:
            response: dict[str, Any] = event["response"]
            # Some gateways do not repeat the items at the end.
            filled = {"status": response.get("status") or kind.partition(".")[2]}
            return response | filled | {"output": mended(response.get("output") or items)}
    raise BrokenReply("the reply ended before it was finished")


def _reply(response: dict[str, Any]) -> Message:
    if response.get("error"):
        raise BrokenReply("the server put an error in the reply", response["error"])
    stop = stop_of((response.get("incomplete_details") or {}).get("reason") or response["status"], _STOPS)
    items, usage = response["output"], response.get("usage") or {}
    parts = [part for item in items if item["type"] == "message" for part in item["content"]]
    thoughts = [item.get("summary") or item.get("content") or () for item in items if item["type"] == "reasoning"]
    return Message(
        role="assistant",
        text="".join(part.get("text") or part.get("refusal") or "" for part in parts),
        calls=tuple(
            Call(id=item.get("call_id") or "", name=item["name"], arguments=item["arguments"])
            for item in items
            if item["type"] == "function_call"
        ),
        reasoning="\n".join(part["text"] for thought in thoughts for part in thought),
        native={"responses": _kept(items)},
        stop="refused" if any(part["type"] == "refusal" for part in parts) else stop,
        usage=Usage(
            input=usage.get("input_tokens") or 0,
            cached=(usage.get("input_tokens_details") or {}).get("cached_tokens") or 0,
            output=usage.get("output_tokens") or 0,
        ),
    )


def _kept(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Reasoning is refused if nothing follows it, or if it only names what the server was told not to store."""
    kept = [
        item for item in items if item["type"] != "reasoning" or item.get("encrypted_content") or item.get("content")
    ]
    # An item's id ties it to the reasoning before it, and is refused without that. A call's arguments are in its Call.
    left_out = {"arguments"} if len(kept) == len(items) else {"arguments", "id"}
    while kept and kept[-1]["type"] == "reasoning":
        kept.pop()
    return [
        {
            key: value
            for key, value in item.items()
            if value is not None and not (key in left_out and item["type"] in ("message", "function_call"))
        }
        for item in kept
    ]
