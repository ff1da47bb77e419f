"""However a request fails, the result is a whole reply, a refusal or an error, and never half an answer."""

import time
from email.utils import formatdate

import pytest

from graphgen.agents import ProviderError, open_provider
from graphgen.agents.ask import ask
from graphgen.agents.messages import ContextOverflow, ImageRefused
from graphgen.agents.providers import connection
from graphgen.errors import GraphgenError
from tests.agents.scripted import Broken, Fail, Say, ScriptedServer

FAULTS = [
    *map(Broken, ["truncated", "garbage", "html", "closed", "reset", "unanswered"]),
    *(Say("I was", stop=reason) for reason in ("insufficient_system_resource", "aborted", "abort", "error", "novel")),
    Say(output=0),
    Fail(200, "Overloaded", "overloaded_error"),
    Fail(500, "timed out while processing an image"),
    Fail(503, "the content filtering service is down"),
    Fail(429, "too many tokens a minute"),
]


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits are noted, and not waited."""

    class Clock:
        time, sleep = time.time, (noted := []).append

    monkeypatch.setattr(connection, "time", Clock)
    return Clock.noted


def test_a_fault_is_asked_for_again_and_if_it_lasts_is_an_outage(talk):
    server, provider = talk(retries=1)
    for fault in FAULTS:
        server.script = [fault, "Whole", fault, fault]
        assert ask(provider, "Hello").text == "Whole", fault
        with pytest.raises(ProviderError) as raised:
            ask(provider, "Hello")
        assert (type(raised.value), server.script) == (ProviderError, []), fault


def test_a_dropped_stream_is_asked_for_six_times_more(talk):
    server, provider = talk(*[Broken("closed"), Broken("reset")] * 4)
    with pytest.raises(ProviderError):
        ask(provider, "Hello")
    assert len(server.requests) == 7


def test_a_stream_that_falls_silent_is_asked_for_again(talk):
    assert ask(talk(Broken("stalled"), *["Whole"] * 6, seconds=0.2)[1], "Hello").text == "Whole"


def test_the_servers_pause_is_kept_and_otherwise_ours_grows(talk, pauses):
    asked = ["7", formatdate(time.time() + 100, usegmt=True), "soon", "nan"]
    assert ask(talk(*(Fail(429, headers={"retry-after": each}) for each in asked), "Now")[1], "Hello").text == "Now"
    assert pauses[0] == 7 and 60 < pauses[1] <= 100 and 0 < pauses[2] < pauses[3]
    with pytest.raises(ProviderError, match="tomorrow"):
        ask(talk(Fail(429, "Come back tomorrow.", headers={"retry-after": "86400"}), "Now")[1], "Hello")


@pytest.mark.parametrize("status", [400, 200])
def test_a_refusal_by_policy_is_a_reply_and_no_outage(talk, status):
    refusals = [Fail(status, "No.", code) for code in ("invalid_prompt", "bio_policy", "content_filter")]
    refusals += [Fail(status, "Output blocked by content filtering policy"), Fail(403, "Your input was flagged")]
    server, provider = talk(*refusals)
    assert [ask(provider, "Hello").stop for _ in refusals] == ["refused"] * len(server.requests)


@pytest.mark.parametrize("dialect", [None, "gemini"])
def test_what_no_retry_can_mend_is_named_at_once(talk, dialect):
    server, provider = talk()
    server.dialect = dialect
    for fault, kind, words in [
        (Fail(429, "You exceeded your quota.", "insufficient_quota"), ProviderError, "no credit"),
        (Fail(200, "You exceeded your quota.", "insufficient_quota"), ProviderError, "no credit"),
        (Fail(400, "Your credit balance is too low."), ProviderError, "no credit"),
        (Fail(400, "Invalid Responses API request", "invalid_prompt"), ProviderError, "status 400"),
        (Fail(400, "The input token count (9) exceeds the maximum"), ContextOverflow, "token count"),
        (Fail(200, "Shorten it.", "context_length_exceeded"), ContextOverflow, "Shorten"),
        (Fail(404, "No endpoints found that support image input"), ImageRefused, "No endpoints"),
        (Fail(404, "There is no model image-1"), GraphgenError, "model's name"),
    ]:
        server.script, server.requests = [fault], []
        with pytest.raises(kind, match=words) as raised:
            ask(provider, "Hello")
        assert (type(raised.value), len(server.requests)) == (kind, 1)


@pytest.mark.parametrize(
    "fault",
    [
        Fail(400, "Function tools are not supported for new in /v1/chat/completions. Please use /v1/responses."),
        Fail(404, "This model is only supported in v1/responses and not in v1/chat/completions."),
    ],
)
def test_a_model_that_needs_the_responses_protocol_is_named_with_it(fault):
    with ScriptedServer([fault]) as server, pytest.raises(GraphgenError, match="as openai-responses/new") as raised:
        ask(open_provider("openai/new", base_url=server.url()), "Hello")
    assert raised.value.exit_status == 2


def test_a_reply_that_runs_into_the_end_of_the_window_is_an_overflow():
    with ScriptedServer([Say("I", stop="model_context_window_exceeded")]) as server, pytest.raises(ContextOverflow):
        ask(open_provider("anthropic/m", base_url=server.url("anthropic")), "Hello")
