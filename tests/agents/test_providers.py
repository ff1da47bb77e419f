import json
from base64 import b64encode

import pytest
from pydantic import BaseModel

from graphgen.agents import Message, ProviderError, Usage, open_provider
from graphgen.agents.ask import ask, ask_for
from graphgen.agents.messages import ContextOverflow, Image, Tool
from graphgen.errors import GraphgenError
from tests.agents.scripted import Broken, Fail, Say, ScriptedServer
from tests.agents.strict import png

HELLO = Message(role="user", text="Hello")
TOOLS = [Tool("bash", "Run a command.", {"type": "object", "properties": {"command": {"type": "string"}}})]


def test_a_reply_arrives_through_rate_limits_and_server_errors(talk):
    server, provider = talk(Fail(429), Fail(500), Fail(529), "Good day 🙂", options={"temperature": 0.25})
    reply = ask(provider, "Hello", system="Be brief.")
    assert (reply.text, reply.stop, reply.usage) == ("Good day 🙂", "done", Usage(input=100, cached=40, output=10))
    assert len(server.requests) == 4
    assert (server.requests[-1]["model"], server.requests[-1]["temperature"]) == ("some/model", 0.25)
    assert "Be brief." in json.dumps(server.requests[-1])


@pytest.mark.parametrize("how", ["truncated", "garbage", "html"])
def test_a_broken_reply_is_asked_for_again(talk, how):
    assert ask(talk(Broken(how), "Whole")[1], "Hello").text == "Whole"


@pytest.mark.parametrize("fault", [Fail(503), Broken()])
def test_an_outage_is_an_error_and_no_answer(talk, fault):
    with pytest.raises(ProviderError):
        ask(talk(fault, fault, "Too late", retries=1)[1], "Hello")


def test_parallel_calls_reasoning_and_images_go_back(talk):
    calls = (("bash", {"command": "ls"}), ("bash", '{"command": "unfinished'))
    server, provider = talk(Say("Looking.", calls, reasoning="Let me see."), "Done")
    reply = provider.complete("", [HELLO], TOOLS)
    assert [call.arguments for call in reply.calls] == ['{"command": "ls"}', '{"command": "unfinished']
    assert reply.reasoning == "Let me see."
    image = Image(media_type="image/png", base64=b64encode(png(2, 2)).decode())
    results = [Message(role="tool", call_id=call.id, text="ok", image=image) for call in reply.calls]
    assert provider.complete("", [HELLO, Message.model_validate_json(reply.model_dump_json()), *results], TOOLS).text
    sent = json.dumps(server.requests[-1])
    assert "Let me see." in sent and "Looking." in sent and "unfinished" not in sent
    assert sent.count(image.base64) == 2
    assert ("sealed" in sent) == (not provider.name.startswith("openai/"))
    assert sent.count("ephemeral") == (2 if provider.name.startswith("anthropic") else 0)


@pytest.mark.parametrize("stop", ["cut", "refused"])
def test_a_reply_says_why_it_stopped(talk, stop):
    assert ask(talk(Say("I was", stop=stop))[1], "Hello").stop == stop


@pytest.mark.parametrize("said", ["prompt is too long: 9 > 8", "the request exceeds the available context size"])
def test_overflow_is_told_from_other_failures(talk, said):
    with pytest.raises(ContextOverflow):
        ask(talk(Fail(400, said))[1], "Hello")


def test_a_refused_key_is_the_users_to_fix_and_is_not_quoted(talk, monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "made-up-secret\n")
    server, provider = talk(Fail(401, "made-up-secret is wrong"))
    with pytest.raises(GraphgenError) as raised:
        ask(provider, "Hello")
    assert raised.value.exit_status == 2 and "made-up-secret" not in str(raised.value)
    assert "made-up-secret" in str(server.headers[0])


@pytest.mark.parametrize("name", ["openai", "anthropic", "deepseek"])
def test_a_missing_key_is_named(name, monkeypatch):
    for variable in ("API_KEY", "BASE_URL"):
        monkeypatch.delenv(f"{name.upper()}_{variable}", raising=False)
    with pytest.raises(GraphgenError, match=f"{name.upper()}_API_KEY"):
        open_provider(f"{name}/model")


@pytest.mark.parametrize(("agent", "url"), [("gpt", None), ("openai/", None), ("other/x", None), ("openai/x", "8080")])
def test_a_misnamed_agent_or_server_is_refused(agent, url):
    with pytest.raises(GraphgenError, match=r"provider and a model|web address"):
        open_provider(agent, base_url=url)


class Count(BaseModel):
    count: int


def test_a_record_is_asked_for_until_it_fits():
    with ScriptedServer(['{"count": "many"}', 'Not {this}, but:\n```json\n{"count": 3}\n```', "No.", "No."]) as server:
        provider = open_provider("openai/x", base_url=server.url())
        answer = ask_for(provider, "How many?", Count)
        assert (answer.value, answer.usage.output) == (Count(count=3), 20)
        assert "valid integer" in server.requests[1]["messages"][-1]["content"]
        failed = ask_for(provider, "How many?", Count)
        assert (failed.value, failed.problem) == (None, "it holds no JSON object")
