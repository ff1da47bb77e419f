"""What the providers share: their settings, and when a request is sent again.

The SDKs' own retries are off. They never cover a reply that breaks after it has begun, they wait on an account with no
credit as on a rate limit, and what they raise for a dropped stream differs from one version to the next.
"""

import json
import random
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.utils import parsedate_to_datetime
from types import ModuleType
from typing import Any, NoReturn

from graphgen.agents.messages import Call, Message, ProviderError, Stop
from graphgen.agents.providers.deltas import whole as whole
from graphgen.agents.providers.failures import BrokenReply, RequestFailure, failure_of, lasting_error

_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 30
_LONGEST_ASKED_PAUSE = 300
_MOST_SAID = 600


@dataclass(frozen=True)
class Connection:
    name: str
    model: str
    base_url: str
    key: str = field(repr=False)
    options: dict[str, Any]
    seconds: float
    retries: int

    def settings(self) -> dict[str, Any]:
        """The arguments that both SDKs' clients take."""
        return {"api_key": self.key, "base_url": self.base_url, "timeout": self.seconds, "max_retries": 0}

    def persist(self, sdk: ModuleType, request: Callable[[], Message]) -> Message:
        tries = 0
        while True:
            try:
                return _usable(request())
            except Exception as error:  # An SDK raises whatever its parser trips on in a broken reply.
                failure, unreachable = self._failure(error), isinstance(error, sdk.APIConnectionError)
            if final := lasting_error(failure, self.name):
                raise final
            if failure.is_refusal:
                return Message(role="assistant", text=failure.said, stop="refused")
            pause = _asked_pause(failure.headers) if failure.status else None
            if tries >= self.retries or not failure.may_pass or (pause or 0) > _LONGEST_ASKED_PAUSE:
                raise self._outage(failure, unreachable)
            # The spread keeps the attempts of one batch from all coming back at once.
            time.sleep(pause or min(_FIRST_PAUSE * 3**tries, _LONGEST_PAUSE) * random.SystemRandom().uniform(0.8, 1.2))
            tries += 1

    def _failure(self, error: Exception) -> RequestFailure:
        failure = failure_of(error)
        # A word that stands in for a key is no secret, and may be part of any message.
        said = failure.said.replace(self.key, "[key]") if len(self.key) >= 8 else failure.said
        return replace(failure, said=whole(said[:_MOST_SAID]))

    def _outage(self, failure: RequestFailure, unreachable: bool) -> ProviderError:
        if failure.status:
            return ProviderError(f"{self.name} failed with status {failure.status}: {failure.said}")
        if unreachable:
            message = f"{self.name} cannot be reached, or keeps dropping the connection: {failure.said}"
            return ProviderError(message, fix="Check the network and the base URL.")
        return ProviderError(f"{self.name} keeps sending broken replies: {failure.said}")


def _asked_pause(headers: Mapping[str, str]) -> float | None:
    """In seconds. `Retry-After` is a number or a date."""
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with suppress(KeyError, ValueError, OverflowError):
            return seconds if (seconds := read()) > 0 else None
    return None


def stop_of(reason: object, known: Mapping[str, Stop]) -> Stop:
    """Only a reason that is known to be the model's own ends a reply. Any other could be the server giving up."""
    if not reason:
        raise BrokenReply("the reply ended before it was finished")
    if (word := str(reason).partition(":")[0].lower()) not in known:
        raise BrokenReply(f'the server ended the reply with "{reason}"')
    return known[word]


def _usable(reply: Message) -> Message:
    """Some servers leave a call's id out, or repeat one. Results could not be told apart then."""
    if reply.stop == "done" and not (reply.text or reply.calls or reply.reasoning or reply.usage.output):
        raise BrokenReply("the reply ended before the model had written anything")
    calls: dict[str, Call] = {}
    for call in reply.calls:
        name = call.id if call.id and call.id not in calls else f"call_{secrets.token_hex(8)}"
        calls[name] = call.model_copy(update={"id": name})
    return reply.model_copy(update={"calls": tuple(calls.values())})


def arguments_of(call: Call) -> dict[str, Any]:
    """The arguments to show the model again. Servers refuse a history that holds broken ones."""
    try:
        arguments = json.loads(call.arguments, parse_constant=str)
    except (ValueError, RecursionError):
        return {}
    return arguments if isinstance(arguments, dict) else {}


def arguments_text(call: Call) -> str:
    """The same as text, which is the model's own to the letter if it is sound."""
    return call.arguments if is_object(call.arguments) else json.dumps(arguments_of(call))


def is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text, parse_constant=_not_json), dict)
    except (ValueError, RecursionError):
        return False


def _not_json(word: str) -> NoReturn:
    raise ValueError(word)
