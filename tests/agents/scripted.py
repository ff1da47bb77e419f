"""A loopback server that plays a script to the real SDKs, in any of their three protocols.

    with ScriptedServer([Fail(429), "Hello", call("bash", command="ls")]) as server:
        provider = open_provider("openai/any", base_url=server.url("openai"))

A step is text, a Say, a Fail, a Broken, or a function from the request's body to one of those. Past the end, the
server answers `then`, or else fails with a 400. It refuses what the real ones refuse (see `strict`), and keeps what it
said against each such request in `objections`. A `dialect` adds the habits of `deepseek`, `gemini`, `openrouter` or a
`gateway` to the Responses API.
"""

import json
import socket
import struct
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.agents import strict, wire

PROTOCOLS = ["openai", "openai-responses", "anthropic"]
INPUT, CACHED, OUTPUT = wire.INPUT, wire.CACHED, wire.OUTPUT


@dataclass(frozen=True)
class Say:
    text: str = ""
    calls: tuple = ()
    """Pairs of a name and its arguments: a dict, or text to send as it is."""
    reasoning: str = ""
    stop: str = "done"
    """`done`, `cut`, `refused`, or a finish reason to send as it is."""
    input: int = INPUT
    output: int = OUTPUT
    deltas: tuple = ()
    """More deltas, for chat completions."""
    blocks: tuple = ()
    """More blocks, for the Messages API."""


@dataclass(frozen=True)
class Fail:
    status: int
    """With 200, the error comes within a reply that has begun."""
    message: str = "scripted failure"
    code: str | None = None
    headers: dict = field(default_factory=lambda: {"retry-after-ms": "1"})


@dataclass(frozen=True)
class Broken:
    how: str = "truncated"
    """`truncated`, `garbage` and `html` are sound HTTP. The connection is `closed` or `reset` in mid-stream, is closed
    with the request `unanswered`, or is `stalled` until the client gives up."""


def call(name, **arguments):
    return Say(calls=((name, arguments),))


class ScriptedServer:
    def __init__(self, script=(), then=None, dialect=None):
        self.script, self.then, self.dialect = list(script), then, dialect
        self.requests, self.headers, self.objections = [], [], []
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.owner = self

    def url(self, provider="openai"):
        return f"http://127.0.0.1:{self._server.server_port}" + ("" if provider.startswith("anthropic") else "/v1")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def next(self, protocol, body, headers):
        with self._lock:
            self.requests.append(body)
            self.headers.append(headers)
            number = len(self.requests)
            if objection := strict.objection(protocol, body, self.dialect):
                self.objections.append(objection)
                return Fail(400, objection), number
            step = self.script.pop(0) if self.script else self.then or Fail(400, "the script has ended")
        step = step(body) if callable(step) else step
        return Say(step) if isinstance(step, str) else step, number


class _Handler(BaseHTTPRequestHandler):
    # With chunks a client can tell a dropped connection from the end of a reply, as it can with a real server.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        body, owner = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.server.owner
        protocol, self.close_connection = self.path.split("/")[-1], True
        step, number = owner.next(protocol, body, {key.lower(): value for key, value in self.headers.items()})
        if isinstance(step, Fail) and step.status != 200:
            error = _error(step, protocol)
            text = json.dumps([error] if owner.dialect == "gemini" else error)
            return self._send(step.status, "application/json", text, step.headers)
        if step == Broken("html"):
            return self._send(200, "text/html", "<html>Please sign in</html>")
        if step == Broken("unanswered"):
            return None
        say = step if isinstance(step, Say) else Say("half a reply")
        calls = [
            (
                f"call_{number}_{index}" + (f"_{protocol}" if say.reasoning else ""),
                name,
                arguments if isinstance(arguments, str) else json.dumps(arguments),
            )
            for index, (name, arguments) in enumerate(say.calls)
        ]
        speak = {"completions": wire.chat, "responses": wire.responses, "messages": wire.messages}[protocol]
        events = [_event(event) for event in speak(say, calls, body, owner.dialect)]
        if isinstance(step, Say):
            return self._send(200, "text/event-stream", "".join(events) + "data: [DONE]\n\n" * (speak is wire.chat))
        return self._break("".join(events[: len(events) // 2]), step, protocol)

    def _break(self, half, step, protocol):
        if isinstance(step, Fail):
            flat = {"type": "error", "code": step.code, "message": step.message}
            half += _event(flat if protocol == "responses" else _error(step, protocol))
        elif step.how == "garbage":
            half += 'event: message_delta\ndata: {"no\n\n'
        dropped = isinstance(step, Broken) and step.how in ("closed", "reset", "stalled")
        self._send(200, "text/event-stream", half, ending=b"40\r\ndata: {" if dropped else b"0\r\n\r\n")
        if step == Broken("stalled"):
            self.rfile.read(1)
        elif step == Broken("reset"):
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()

    def _send(self, status, kind, text, headers=None, ending=b"0\r\n\r\n"):
        self.send_response(status)
        framing = {"content-type": kind, "transfer-encoding": "chunked", "connection": "close"}
        for name, value in (framing | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        data = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n%s" % (len(data), data, ending))


def _event(event):
    return (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"


def _error(fail, protocol):
    if protocol == "messages":
        return {"type": "error", "error": {"type": fail.code or "api_error", "message": fail.message}}
    return {"error": {"type": "invalid_request_error", "code": fail.code, "param": None, "message": fail.message}}
