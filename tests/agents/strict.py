"""What real servers refuse in a request. A call's id tells whether its reply held reasoning, which must come back."""

import base64
import json
import struct
import zlib
from itertools import chain

from tests.agents.wire import seal


def png(width, height):
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(bytes((width + 1) * height)),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def objection(protocol, body, dialect):
    """The first thing that is wrong with a request, if anything is."""
    own = {"completions": _chat, "responses": _responses, "messages": _messages}[protocol]
    return next(chain(_calls(body), _images(body), own(body, dialect)), None)


def _records(data):
    if isinstance(data, dict):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _records(each)


def _calls(body):
    asked, answered = [], []
    for item in body.get("messages") or body["input"]:
        for part in [item, *(item["content"] if isinstance(item.get("content"), list) else ())]:
            asked += [each["id"] for each in part.get("tool_calls", ())]
            if part.get("type") in ("tool_use", "function_call"):
                asked.append(part.get("call_id") or part["id"])
            elif found := part.get("tool_call_id") or part.get("tool_use_id") or part.get("call_id"):
                answered.append(found)
        for function in [item, *(each["function"] for each in item.get("tool_calls", ()))]:
            try:
                json.loads(function.get("arguments", "{}"))
            except ValueError:
                yield "a call's arguments are not valid JSON"
    if asked != answered:
        yield f"calls {asked} have the results {answered}"


def _images(body):
    for record in _records(body.get("messages") or body["input"]):
        if record.get("type") in ("image", "image_url", "input_image"):
            url = record["source"]["data"] if "source" in record else record["image_url"]
            data = base64.b64decode((url["url"] if isinstance(url, dict) else url).rpartition(",")[2])
            if not (data.startswith(b"\xff\xd8") or data[12:16] == b"IHDR"):
                yield "Could not process image"
            elif data[12:16] == b"IHDR" and max(struct.unpack(">II", data[16:24])) > 8000:
                yield "At least one of the image dimensions exceed max allowed size: 8000 pixels"


def _chat(body, dialect):
    for before, message in zip([{}, *body["messages"]], body["messages"], strict=False):
        calls = message.get("tool_calls", ())
        if message["role"] == "tool" and not (before.get("tool_calls") or before.get("role") == "tool"):
            yield "a message with the role 'tool' must answer one with 'tool_calls'"
        if message["role"] == "assistant" and not (message.get("content") or calls):
            yield "an assistant's message needs content or calls"
        if not calls:
            continue
        if dialect == "gemini":
            if calls[0].get("extra_content") != {"google": {"thought_signature": seal(calls[0]["id"])}}:
                yield "Function call is missing a thought_signature"
        elif dialect == "openrouter":
            text, *sealed = message.get("reasoning_details") or [{}]
            if text.get("signature") != seal(text.get("text", "")) or [each["data"] for each in sealed] != ["a", "b"]:
                yield "Invalid `signature` in `thinking` block"
        elif (dialect == "deepseek" or calls[0]["id"].endswith("_completions")) and "reasoning_content" not in message:
            yield "The `reasoning_content` in the thinking mode must be passed back to the API."


def _responses(body, dialect):
    items, reasoned = body["input"], False
    for item, after in zip(items, [*items[1:], {}], strict=True):
        kind = item.get("type")
        reasoned = kind == "reasoning" or (reasoned and kind in ("message", "function_call"))
        if None in item.values():
            yield "Unknown parameter: a null"
        if kind == "reasoning" and item.get("encrypted_content") != seal(item["summary"][0]["text"]):
            yield "The encrypted content could not be verified."
        if kind == "reasoning" and after.get("type") not in ("message", "function_call"):
            yield "Item of type 'reasoning' was provided without its required following item."
        if kind == "function_call" and item["call_id"].endswith("_responses") and not reasoned:
            yield "Item of type 'function_call' was provided without its required 'reasoning' item."


def _messages(body, dialect):
    turns = body["messages"]
    if turns[0]["role"] != "user" or turns[-1]["role"] != "user":
        yield "the conversation must begin and end with the user"
    if sum("cache_control" in record for record in _records(body)) > 4:
        yield "A maximum of 4 blocks with cache_control may be provided."
    if any(record.get("type") == "text" and not record["text"].strip() for record in _records(turns)):
        yield "text content blocks must contain non-whitespace text"
    for index, turn in enumerate(turns):
        blocks = turn["content"]
        kinds = [block["type"] for block in blocks]
        if not kinds or kinds[-1] == "thinking":
            yield "a message cannot be empty, or end with `thinking`"
        if "tool_result" in kinds[kinds.count("tool_result") :]:
            yield "`tool_result` blocks must come first"
        if any(block.get("id", "").endswith("_messages") for block in blocks) and kinds[0] != "thinking":
            yield "an assistant's message must start with its `thinking`"
        for block in blocks:
            signed = body.get("system"), body.get("tools"), turns[:index], block.get("thinking")
            if block["type"] == "thinking" and block["signature"] != seal(*signed):
                yield "Invalid `signature` in `thinking` block: what came before it has changed"
