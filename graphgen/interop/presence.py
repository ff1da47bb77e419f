"""Notice that an OpenReward client has gone. The SDK waits a quarter of an hour, and its command would run on."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

ABSENT_SECONDS = 25.0
"""The SDK's client pings every 10 s, and opens a dropped call again sooner than that."""

Application = Callable[[Any, Any, Any], Awaitable[None]]


@dataclass
class _Client:
    requests: int = 0
    timer: asyncio.TimerHandle | None = None
    on_absence: Callable[[], None] | None = None


_client: ContextVar[_Client | None] = ContextVar("client", default=None)


def on_absence(callback: Callable[[], None]) -> None:
    """Call this once the session that is being answered has had no request open for a while."""
    if client := _client.get():
        client.on_absence = callback


class WatchingPresence:
    """ASGI middleware."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._clients: dict[bytes, _Client] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not (session := dict(scope.get("headers", ())).get(b"x-session-id")):
            return await self._application(scope, receive, send)
        _client.set(client := self._clients.setdefault(session, _Client()))
        client.requests += 1
        if client.timer:
            client.timer.cancel()
        try:
            await self._application(scope, receive, send)
        finally:
            client.requests -= 1
            if not client.requests:
                client.timer = asyncio.get_running_loop().call_later(ABSENT_SECONDS, self._absent, session)

    def _absent(self, session: bytes) -> None:
        if callback := self._clients.pop(session).on_absence:
            asyncio.get_running_loop().run_in_executor(None, callback)
