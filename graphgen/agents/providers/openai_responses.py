"""The Responses API through the `openai` SDK, which lets OpenAI's models keep their reasoning between tool calls."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import openai

from graphgen.agents.messages import Call, ContextOverflow, Message, Tool, Usage
from graphgen.agents.providers.connection import Connection, arguments_of, whole

_ENDS = ("response.completed", "response.incomplete", "response.failed")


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
                ends = [event.to_dict(warnings=False) for event in stream if event.type in _ENDS]
            if not ends:
                raise ValueError("the reply ended before it was finished")
            return _reply(ends[-1]["response"])

        return self._connection.persist(openai, send)


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if message.role == "tool":
        parts = [{"type": "input_text", "text": message.text}]
        output = [*parts, {"type": "input_image", "image_url": message.image.url}] if message.image else message.text
        yield {"type": "function_call_output", "call_id": message.call_id, "output": output}
    elif message.role == "assistant":
        # Reasoning that nothing follows is refused.
        yield from (message.native or {}).get("responses", ()) if message.text or message.calls else ()
        if message.text:
            yield {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": message.text}]}
        for call in message.calls:
            arguments = json.dumps(arguments_of(call))
            yield {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments}
    else:
        yield {"role": "user", "content": message.text}


def _reply(response: dict[str, Any]) -> Message:
    if error := response.get("error"):
        kind = ContextOverflow if error.get("code") == "context_length_exceeded" else ValueError
        raise kind(str(error.get("message")))
    items = response["output"]
    parts = [part for item in items if item["type"] == "message" for part in item["content"]]
    thoughts = [item for item in items if item["type"] == "reasoning"]
    unfinished = (response.get("incomplete_details") or {}).get("reason")
    refused = unfinished == "content_filter" or any(part["type"] == "refusal" for part in parts)
    usage = response.get("usage") or {}
    return Message(
        role="assistant",
        text=whole("".join(part.get("text") or part.get("refusal") or "" for part in parts)),
        calls=tuple(
            Call(id=item.get("call_id") or "", name=item["name"], arguments=whole(item["arguments"]))
            for item in items
            if item["type"] == "function_call"
        ),
        reasoning=whole("\n".join(part["text"] for item in thoughts for part in item.get("summary") or ())),
        native={"responses": [item for item in thoughts if item.get("encrypted_content")]},
        stop="refused" if refused else "cut" if unfinished else "done",
        usage=Usage(
            input=usage.get("input_tokens") or 0,
            cached=(usage.get("input_tokens_details") or {}).get("cached_tokens") or 0,
            output=usage.get("output_tokens") or 0,
        ),
    )
