"""Tell what a failed request means, in whichever shape the server and the SDK report it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from graphgen.agents.messages import ContextOverflow, HistoryRefused, ImageRefused, ProviderError, TooManyImages
from graphgen.errors import GraphgenError

_POLICY_CODES = {
    *("invalid_prompt", "content_filter", "content_policy_violation", "data_inspection_failed"),
    *("bio_policy", "cyber_policy", "misalignment_policy_violation"),
}
_POLICY = re.compile(r"content filtering|content management policy|content exists risk|input was flagged", re.I)
_MALFORMED = re.compile(r"invalid (responses )?api request", re.I)
_QUOTA_CODES = {"insufficient_quota", "billing_error", "billing_hard_limit_reached"}
_QUOTA = re.compile(r"credit balance is too low|insufficient (balance|credits)", re.I)
_OVERFLOW = re.compile(
    r"context.(length|size|window|limit)|(prompt|input) is too long|too many (input )?tokens"
    r"|input token count.* exceeds|maximum (model|prompt) length",
    re.I,
)
_IMAGE = re.compile(r"image|multi.?modal|\bvision\b", re.I)
_BLIND = re.compile(r"(support|accept)\w* (for )?image|image\w* (inputs? )?(is |are )?(not |un)support", re.I)
_MANY_IMAGES = re.compile(r"at most \d+ image|too many images|many-image|(number of|up to \d+) images", re.I)
_SIGNATURE = re.compile(r"signature.*thinking|thinking.*(signature|modified)|thought.signature|encrypted.content", re.I)
_NEEDS_RESPONSES = re.compile(r"(use|only\b.*\b(in|on|via|with)) (the )?(\S*v1/responses|responses api)", re.I)


class BrokenReply(Exception):
    """A reply began, and did not end as a reply should. `body` is the error that the server put in it, if any."""

    def __init__(self, message: str, body: object = None) -> None:
        super().__init__(message)
        self.body = body


@dataclass(frozen=True)
class RequestFailure:
    said: str
    status: int = 0
    """The HTTP status, or 0 if the request got no answer or failed after its reply had begun."""
    codes: frozenset[str] = frozenset()
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def may_pass(self) -> bool:
        """Whether the same request may do better later."""
        if (advice := self.headers.get("x-should-retry")) in ("true", "false"):
            return advice == "true"
        return self.status in (0, 408, 409, 429) or self.status >= 500

    @property
    def is_refusal(self) -> bool:
        """The provider's policy stopped it. The words alone do not tell, where the status says to come back later."""
        worded = _POLICY.search(self.said) and self.status != 429 and self.status < 500
        # Gateways also say `invalid_prompt` of a request that they cannot parse, which must not end in a score.
        return bool(self.codes & _POLICY_CODES or worded) and not _MALFORMED.search(self.said)


def failure_of(error: Exception) -> RequestFailure:
    """The exception's own text will not do: it differs between SDKs, and is bare when the body is a list."""
    body, status = getattr(error, "body", None), getattr(error, "status_code", 0)
    records = list(_records(body))
    texts = [each[key] for each in records for key in ("message", "detail", "error", "raw") if key in each]
    words = "; ".join(text for text in texts if text and isinstance(text, str))
    said = words or (body if isinstance(body, str) else "") or str(error) or type(error).__name__
    codes = frozenset(str(each[key]).lower() for each in records for key in ("code", "type") if each.get(key))
    headers = getattr(getattr(error, "response", None), "headers", {})
    return RequestFailure(" ".join(said.split()), status if status >= 300 else 0, codes, headers)


def _records(body: object) -> Iterator[dict[str, Any]]:
    if isinstance(body, list):
        for each in body:
            yield from _records(each)
    elif isinstance(body, dict):
        yield body
        yield from _records([body.get("error"), body.get("metadata")])


def lasting_error(failure: RequestFailure, name: str) -> GraphgenError | None:
    """The error for a failure with a known cause, which sending the same request again cannot mend."""
    said, status, codes = failure.said, failure.status, failure.codes
    if status == 402 or codes & _QUOTA_CODES or _QUOTA.search(said):
        fix = "Add credit or raise the limit, and run the same command again."
        return ProviderError(f"the account for {name} has no credit left: {said}", fix=fix)
    if status == 429:
        return None
    provider, _, model = name.partition("/")
    if provider != "openai-responses" and _NEEDS_RESPONSES.search(said):
        fix = f"Name the model as openai-responses/{model}."
        return GraphgenError(f"{name} needs the Responses protocol: {said}", fix=fix)
    if status == 413 or "context_length_exceeded" in codes or _OVERFLOW.search(said):
        return ContextOverflow(f"the conversation is too long for {name}: {said}")
    if _blames_an_image(failure):
        return (TooManyImages if _MANY_IMAGES.search(said) else ImageRefused)(f"{name} refused an image: {said}")
    if failure.is_refusal:
        return None
    if status in (401, 403, 404):
        return GraphgenError(f"{name} refused: {said}", fix="Check the key, the model's name and the base URL.")
    if status in (0, 400) and _SIGNATURE.search(said):
        return HistoryRefused(f"{name} refused its earlier reasoning: {said}")
    return None


def _blames_an_image(failure: RequestFailure) -> bool:
    """Servers of text-only models answer with any status. An outage that merely mentions an image is an outage."""
    if _BLIND.search(failure.said) or any("image" in code for code in failure.codes):
        return True
    rejected = failure.status in (400, 415, 422) and (not failure.is_refusal or "input image" in failure.said.lower())
    return rejected and bool(_IMAGE.search(failure.said))
