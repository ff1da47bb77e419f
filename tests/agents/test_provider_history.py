"""What a server sent goes back to it as it came."""

import json

import pytest

from graphgen.agents import Message, ProviderError, open_provider
from graphgen.agents.messages import Call, Tool
from tests.agents.scripted import PROTOCOLS, Fail, Say, ScriptedServer

TOOLS = [Tool("bash", "Run a command.", {"type": "object"})]
CALLS = (("bash", '{ "command":"é" }'), ("bash", {"command": "pwd"}))


def second_request(name, say, *more, dialect=None, edit=lambda reply: reply):
    """The request that follows a reply, which has been through a transcript."""
    with ScriptedServer([say, *more, "Done"], dialect=dialect) as server:
        provider, history = open_provider(f"{name}/m", base_url=server.url(name)), [Message(role="user", text="Go")]
        reply = edit(Message.model_validate(json.loads(json.dumps(provider.complete("", history, TOOLS).plain()))))
        results = [Message(role="tool", call_id=call.id, text="ok") for call in reply.calls]
        history += [reply, *(results or [Message(role="user", text="Go on")])]
        assert provider.complete("", history, TOOLS).text == "Done"
    return server.requests[-1].get("messages") or server.requests[-1]["input"]


@pytest.mark.parametrize(
    ("name", "dialect", "reasoning"),
    [
        ("deepseek", "deepseek", ""),
        ("deepseek", "deepseek", "hmhm"),
        ("openai", "gemini", ""),
        ("openai", "openrouter", "hmhm"),
        ("openai-responses", None, "hmhm"),
        ("openai-responses", "gateway", "hmhm"),
        ("anthropic", None, "hmhm"),
    ],
)
def test_reasoning_goes_back_and_the_server_would_notice_if_it_did_not(name, dialect, reasoning):
    say = Say("Looking.", CALLS, reasoning)
    assert json.dumps(second_request(name, say, dialect=dialect)).count("command") == 2
    with pytest.raises(ProviderError, match=r"reasoning|thinking|signature"):
        second_request(name, say, dialect=dialect, edit=lambda reply: reply.model_copy(update={"native": None}))


def test_fields_that_we_have_never_heard_of_go_back():
    deltas = ({"novel": {"mark": "ab", "text": "x"}, "nothing": None}, {"novel": {"mark": "ab", "text": "x"}})
    sent = second_request("openai", Say("Hi", CALLS, deltas=deltas))[1]
    assert sent["novel"] == {"mark": "ab", "text": "xx"} and "nothing" not in sent
    assert sent["tool_calls"][0]["function"] == {"name": "bash", "arguments": CALLS[0][1]}
    blocks = ({"type": "redacted_thinking", "data": "abc"}, {"type": "novel", "mark": "ab"})
    assert second_request("anthropic", Say("Hi", CALLS, blocks=blocks))[1]["content"][:2] == list(blocks)


def test_a_field_that_its_own_server_refuses_is_left_out():
    say = Say("Hi", CALLS, "Hm.", deltas=({"channel": "analysis"},))
    sent = second_request("openai", say, Fail(400, "'messages.1': property 'channel' is unsupported"))[1]
    assert "channel" not in sent and sent["reasoning_content"] == "Hm."


@pytest.mark.parametrize(("calls", "phase"), [(CALLS, "commentary"), ((), "final_answer")])
def test_a_messages_phase_goes_back(calls, phase):
    assert second_request("openai-responses", Say("Hi", calls))[1]["phase"] == phase


@pytest.mark.parametrize("name", PROTOCOLS)
def test_a_reply_of_thought_alone_or_with_a_malformed_call_can_be_answered(name):
    assert second_request(name, Say(reasoning="Hm.", stop="cut"))
    assert "oops" not in json.dumps(second_request(name, Say(calls=(("bash", '{"a": oops}'),))))


@pytest.mark.parametrize(
    ("name", "native", "mark"),
    [
        ("openai", {"chat": ["reasoning_content"]}, '"reasoning_content": "Hm."'),
        ("openai-responses", {"responses": []}, "Hi"),
        ("anthropic", {"messages": [{"type": "text", "text": "Hi"}, {"type": "tool_use"}]}, "Hi"),
    ],
)
def test_a_transcript_that_kept_less_of_a_reply_goes_on(name, native, mark):
    calls = (Call(id="c", name="bash", arguments='{"command": "ls"}'),)
    stored = Message(role="assistant", text="Hi", calls=calls, reasoning="Hm.", native=native)
    sent = json.dumps(second_request(name, "Any", edit=lambda reply: stored))
    assert mark in sent and sent.count("command") == 1
