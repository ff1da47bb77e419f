"""Choose a provider from `PROVIDER/MODEL`. Its SDK is imported only then.

The three protocols are spoken through the makers' own SDKs, and not through a multi-provider library. Such a library
would take over the translation of messages, which is the easy part. The hard part is that a score must never rest on a
server's fault: each way in which a reply can end has to be the model's own, a refusal or an outage, and an unknown one
an outage. That needs the raw finish reason and error body, which a common form hides, so `failures` and its tests would
stay. So would the care that a request repeats the last one unchanged. Against that small gain, the two SDKs come to 17
packages, LiteLLM 1.115 to 61, and Pydantic AI 2.84 to 28; any-llm 1.40 holds `anthropic` below 1.0. Since fields that
we do not know go back as they came, a server's new one needs no change here. Weigh it again if a fourth protocol is
wanted.
"""

import ipaddress
import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from graphgen.agents.messages import Provider
from graphgen.agents.providers.connection import Connection
from graphgen.errors import GraphgenError


@dataclass(frozen=True)
class _Provider:
    module: str
    client: str
    variables: str
    """The start of the names of its `_API_KEY` and `_BASE_URL`."""
    base_url: str


PROVIDERS = {
    "anthropic": _Provider("anthropic_messages", "MessagesClient", "ANTHROPIC", "https://api.anthropic.com"),
    "openai": _Provider("openai_chat", "ChatClient", "OPENAI", "https://api.openai.com/v1"),
    "openai-responses": _Provider("openai_responses", "ResponsesClient", "OPENAI", "https://api.openai.com/v1"),
    "deepseek": _Provider("openai_chat", "ChatClient", "DEEPSEEK", "https://api.deepseek.com"),
}


def open_provider(
    agent: str,
    *,
    base_url: str | None = None,
    options: Mapping[str, Any] | None = None,
    seconds: float = 600,
    retries: int = 6,
) -> Provider:
    """Nothing is sent yet. `options` go into every request's body; `seconds` is the longest silence to wait out."""
    name, _, model = agent.strip().partition("/")
    name = name.lower()
    if name not in PROVIDERS or not model:
        fix = f"Write PROVIDER/MODEL, where PROVIDER is one of: {', '.join(PROVIDERS)}."
        raise GraphgenError(f'"{agent}" does not name a provider and a model', fix=fix)
    entry = PROVIDERS[name]
    url = (base_url or os.environ.get(f"{entry.variables}_BASE_URL") or entry.base_url).strip()
    key = _key(f"{entry.variables}_API_KEY", _host(url))
    connection = Connection(f"{name}/{model}", model, url, key, dict(options or {}), seconds, retries)
    provider: Provider = getattr(import_module(f"{__name__}.{entry.module}"), entry.client)(connection)
    return provider


def _host(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname
    except ValueError:
        pass
    raise GraphgenError("the base URL is not a web address", fix="Write it as in http://127.0.0.1:8080/v1.")


def _key(variable: str, host: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not key and not _is_local(host):
        fix = "Set it to your key, or to any word if the server asks for none."
        raise GraphgenError(f"the environment variable {variable} is not set", fix=fix)
    if not (key.isascii() and key.isprintable()):
        raise GraphgenError(f"{variable} holds characters that no key has", fix="Copy the key again.")
    return key or "no-key-needed"


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
