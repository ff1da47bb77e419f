import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import graphgen
from graphgen import GraphgenError
from tests.agents.scripted import PROTOCOLS, Fail, ScriptedServer

CATALOGUE = [{"id": "align", "parameters": {"gap": 1}}, {"id": "tree", "description": "Build trees"}, "survey"]
TASKS = [
    {"task_id": f"t{n}", "request": "Align, then build a tree with bootstrap=100.", "catalogue": CATALOGUE}
    | {"layer": "secret layer", "analysis_types": ["census", "tree"]}
    for n in (1, 2)
]
PLAN = {"stages": ["align", "tree"], "dependencies": [["align", "tree"]]}


@pytest.fixture
def run(jsonl, tmp_path):
    def run(provider, tasks=TASKS, **options):
        return graphgen.plan_run(jsonl("tasks", *tasks), provider=provider, out=tmp_path / "plans.jsonl", **options)

    return run


@pytest.fixture
def service():
    """A planning endpoint that gives its `replies` in turn, and then the right plan."""
    ended = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            reply = server.replies.pop(0) if server.replies else PLAN
            if reply == "hang":
                ended.wait(10)
            if reply in ("hang", "drop"):
                return
            self.send_response(reply if isinstance(reply, int) else 200)
            self.end_headers()
            text = self.headers.get("Authorization", "") if isinstance(reply, int) else reply
            self.wfile.write((text if isinstance(text, str) else json.dumps(text)).encode())

        def log_message(self, *arguments):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.replies, server.bodies, server.url = [], [], f"http://127.0.0.1:{server.server_port}/plan"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    ended.set()
    server.shutdown()
    server.server_close()


def test_the_rule_is_marked_as_a_baseline(run):
    plan = run("rule").predictions[0]
    assert (plan.baseline, plan.stages, plan.dependencies) == (True, ("align", "tree"), (("align", "tree"),))
    assert (plan.parameters, plan.analysis_type) == ({"gap": 1, "bootstrap": "100"}, "tree")


def test_the_command_posts_tasks_with_extra_fields_and_retries_only_failures(cli, jsonl, service, tmp_path):
    service.replies = [{"status": "success", "plan": PLAN}, 503]
    command = ("plan", "run", "--tasks", jsonl("tasks", *TASKS), "--provider", "api", "--url", service.url)
    command += (
        "--field",
        "benchmark_mode=true",
        "--field",
        "team.name=blue",
        "--field",
        r"team.a\.b=1",
        "--out",
        "plans.jsonl",
    )
    assert [cli(*command).returncode for _ in range(2)] == [3, 0]
    sent = [(body["task_id"], body["benchmark_mode"], body["team"]) for body in service.bodies]
    assert sent == [(name, True, {"name": "blue", "a.b": 1}) for name in ("t1", "t2", "t2")]
    assert "secret layer" not in str(service.bodies)
    saved = [json.loads(line) for line in (tmp_path / "plans.jsonl").read_text().splitlines()]
    assert [(line["status"], line["stages"]) for line in saved] == [("ok", PLAN["stages"])] * 2


@pytest.mark.parametrize(
    ("reply", "status", "kind"),
    [
        ("hang", "timeout", None),
        ("drop", "error", "unreachable"),
        (500, "error", "http-500"),
        ("<html>Sign in</html>", "error", "bad-response"),
        ({"detail": "busy"}, "error", "bad-response"),
        (PLAN | {"task_id": "t7"}, "error", "bad-response"),
        ({"error": "the back end is down", "stages": []}, "error", "reported"),
        ({"status": "failed", "stages": []}, "error", "reported"),
    ],
)
def test_an_endpoints_failure_is_no_plan(run, service, reply, status, kind):
    service.replies = [reply]
    (plan,) = run("api", TASKS[:1], url=service.url, timeout=0.3 if reply == "hang" else 30).predictions
    assert (plan.status, plan.error_kind, plan.stages) == (status, kind, None)


def test_the_key_is_sent_and_never_saved(run, service, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_PLAN_API_KEY", "a-long-test-key")
    service.replies = [401]
    assert run("api", url=service.url).predictions[0].error.endswith("Bearer [key]")


def test_a_key_may_come_from_an_env_file_and_does_not_stay(run, service, tmp_path):
    file = tmp_path / "keys.env"
    file.write_bytes(b'\xef\xbb\xbf# Ours\r\nexport GRAPHGEN_PLAN_API_KEY = "short"\r\n')
    service.replies = [401]
    assert run("api", url=service.url, env_file=file).predictions[0].error.endswith("Bearer short")
    assert "GRAPHGEN_PLAN_API_KEY" not in os.environ
    file.write_text("A=1\n\nsk-only-the-key\n")
    with pytest.raises(GraphgenError, match=r"keys\.env:3: .*this line sets no variable") as caught:
        run("api", url=service.url, env_file=file)
    assert "sk-only" not in str(caught.value)


def test_a_run_that_was_killed_in_a_line_goes_on(run, service, tmp_path):
    run("rule")
    run("api", url=service.url, jobs=2)
    out = tmp_path / "plans.jsonl"
    out.write_text(out.read_text()[:-30])
    assert run("api", url=service.url).resumed == 1
    assert (len(service.bodies), len(out.read_text().splitlines())) == (3, 4)


def test_answers_under_other_settings_are_not_mixed(run, service):
    run("api", TASKS[:1], url=service.url)
    with pytest.raises(GraphgenError, match="other settings"):
        run("api", url=service.url, fields={"mode": 2})
    assert run("api", url=service.url, fields={"mode": 2}, name="second").resumed == 0


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_model_gives_a_plan_and_is_not_told_the_layer(run, protocol):
    with ScriptedServer([f"Here it is: {json.dumps(PLAN)}", "No.", "Still no."]) as server:
        first, second = run(f"{protocol}/any", url=server.url(protocol)).predictions
    assert (first.provider, first.status, first.stages) == (f"{protocol}/any", "ok", ("align", "tree"))
    assert (second.status, second.text) == ("invalid", "Still no.")
    assert "Build trees" in str(server.requests[0])
    assert "secret layer" not in str(server.requests)


def test_a_model_answers_in_prose_or_fails(run):
    with ScriptedServer(["Align first."], then=Fail(500)) as server:
        first, second = run("openai/any", url=server.url(), free_text=True).predictions
    assert (first.text, first.is_text_only, second.status) == ("Align first.", True, "error")
