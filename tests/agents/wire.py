"""A reply as the events of each protocol, with the signatures that real servers put on reasoning."""

import json
from hashlib import sha256

INPUT, CACHED, OUTPUT = 100, 40, 10


def seal(*signed):
    return "sealed-" + sha256(json.dumps(_unmarked(signed), sort_keys=True).encode()).hexdigest()[:16]


def _unmarked(data):
    """Cache marks may move from one request to the next."""
    if isinstance(data, dict):
        return {key: _unmarked(value) for key, value in data.items() if key != "cache_control"}
    return [_unmarked(each) for each in data] if isinstance(data, list | tuple) else data


def _halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]] if text else []


def chat(say, calls, body, dialect):
    deltas = [{"role": "assistant", "content": None, "refusal": None}, *_thinking(say.reasoning, dialect), *say.deltas]
    deltas += [{"refusal" if say.stop == "refused" else "content": half} for half in _halves(say.text)]
    for index, (id, name, arguments) in enumerate(calls):
        opening = {"index": index, "id": id, "type": "function", "function": {"name": name}}
        if dialect == "gemini":
            # Each call comes whole, all under one index, and the first is signed.
            signed = {} if index else {"extra_content": {"google": {"thought_signature": seal(id)}}}
            whole = {"index": 0, "function": {"name": name, "arguments": arguments}}
            deltas.append({"tool_calls": [opening | whole | signed]})
        else:
            pieces = [opening, *({"index": index, "function": {"arguments": half}} for half in _halves(arguments))]
            deltas += [{"tool_calls": [piece]} for piece in pieces]
    finish = {"cut": "length", "refused": "content_filter", "done": "tool_calls" if calls else "stop"}
    choices = [{"delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"delta": {}, "finish_reason": finish.get(say.stop, say.stop)})
    chunk = {"id": "reply", "object": "chat.completion.chunk", "created": 0, "model": body["model"]}
    yield from (chunk | {"choices": [{"index": 0, **choice}]} for choice in choices)
    usage = {"prompt_tokens": say.input, "completion_tokens": say.output, "total_tokens": say.input + say.output}
    yield chunk | {"choices": [], "usage": usage | {"prompt_tokens_details": {"cached_tokens": CACHED}}}


def _thinking(reasoning, dialect):
    if dialect != "openrouter":
        return [{"reasoning_content": half} for half in [""] * (dialect == "deepseek") + _halves(reasoning)]
    block = {"type": "reasoning.text", "format": "some-v1", "index": 0}
    return [
        *({"reasoning": half, "reasoning_details": [block | {"text": half}]} for half in _halves(reasoning)),
        {"reasoning": None, "reasoning_details": [block | {"signature": seal(reasoning)}]},
        *({"reasoning_details": [{"type": "reasoning.encrypted", "index": 0, "data": data}]} for data in "ab"),
    ]


def responses(say, calls, body, dialect):
    thought = {"type": "reasoning", "id": "rs", "encrypted_content": seal(say.reasoning), "status": None}
    items = [{**thought, "summary": [{"type": "summary_text", "text": say.reasoning}]}] if say.reasoning else []
    kind, key = ("refusal", "refusal") if say.stop == "refused" else ("output_text", "text")
    if say.text:
        message = {"type": "message", "id": "msg", "role": "assistant", "content": [{"type": kind, key: say.text}]}
        items.append(message | {"phase": "commentary" if calls else "final_answer"})
    items += [{"type": "function_call", "call_id": id, "name": name, "arguments": text} for id, name, text in calls]
    usage = {"input_tokens": say.input, "output_tokens": say.output, "input_tokens_details": {"cached_tokens": CACHED}}
    reason = {"done": None, "refused": None, "cut": "max_output_tokens"}.get(say.stop, say.stop)
    status = "incomplete" if reason else "completed"
    yield {"type": "response.created", "response": {"output": [], "status": "in_progress"}}
    yield from ({"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(items))
    ending = {"status": status, "incomplete_details": reason and {"reason": reason}, "error": None, "usage": usage}
    yield {"type": f"response.{status}", "response": {"output": [] if dialect == "gateway" else items, **ending}}


def messages(say, calls, body, dialect):
    usage = {"input_tokens": say.input - CACHED, "cache_read_input_tokens": CACHED, "output_tokens": 0}
    yield {"type": "message_start", "message": {"type": "message", "role": "assistant", "content": [], "usage": usage}}
    yield {"type": "ping"}
    blocks = [(block, []) for block in say.blocks]
    if say.reasoning:
        signature = seal(body.get("system"), body.get("tools"), body["messages"], say.reasoning)
        deltas = [{"type": "thinking_delta", "thinking": half} for half in _halves(say.reasoning)]
        deltas.append({"type": "signature_delta", "signature": signature})
        blocks.insert(0, ({"type": "thinking", "thinking": "", "signature": ""}, deltas))
    if say.text:
        deltas = [{"type": "text_delta", "text": half} for half in _halves(say.text)]
        blocks.append(({"type": "text", "text": "", "citations": None}, deltas))
    for id, name, arguments in calls:
        deltas = [{"type": "input_json_delta", "partial_json": half} for half in _halves(arguments)]
        blocks.append(({"type": "tool_use", "id": id, "name": name, "input": {}}, deltas))
    for index, (block, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    stop = {"cut": "max_tokens", "refused": "refusal", "done": "tool_use" if calls else "end_turn"}
    usage = {"output_tokens": say.output, "input_tokens": None}
    yield {"type": "message_delta", "delta": {"stop_reason": stop.get(say.stop, say.stop)}, "usage": usage}
    yield {"type": "message_stop"}
