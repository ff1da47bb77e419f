"""Ask a user's own planning service."""

import json
import os
import time
from collections.abc import Mapping
from typing import Any

import httpx

from graphgen.errors import GraphgenError
from graphgen.evaluation.plans.jsonl import parse_object, to_record
from graphgen.evaluation.plans.records import PlanTask, Prediction

KEY_VARIABLE = "GRAPHGEN_PLAN_API_KEY"
MOST_BYTES = 4 * 2**20
_ANSWER = {"stages", "dependencies", "parameters", "analysis_type", "text"}


class Endpoint:
    def __init__(self, url: str | None, fields: Mapping[str, Any], seconds: float) -> None:
        self._url, self._fields, self._seconds = _checked(url), fields, seconds
        if taken := sorted(fields.keys() & {"task_id", "request", "catalogue", "analysis_types"}):
            raise GraphgenError(f'the extra field "{taken[0]}" would replace a part of the task', fix="Rename it.")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise GraphgenError(f"{KEY_VARIABLE} holds characters that no key has", fix="Copy the key again.")
        self._tls = httpx.create_ssl_context()

    def __call__(self, task: PlanTask) -> dict[str, Any]:
        try:
            status, body = self._post(task)
            if not 200 <= status < 300:
                return _failure(f"http-{status}", f"the endpoint answered {status}: {body[:300]}")
            return _answer(parse_object(body), task)
        except httpx.TimeoutException:
            return {"status": "timeout", "error": f"no answer within {self._seconds:g} s"}
        except httpx.HTTPError as error:
            return _failure("unreachable", str(error) or type(error).__name__)
        except GraphgenError as error:
            return _failure("bad-response", error.message)

    def _post(self, task: PlanTask) -> tuple[int, str]:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        headers |= {"Authorization": f"Bearer {self._key}"} if self._key else {}
        content = json.dumps(task.posed() | dict(self._fields))
        body, deadline = bytearray(), time.monotonic() + self._seconds
        with httpx.stream(
            "POST", self._url, content=content, headers=headers, timeout=self._seconds, verify=self._tls
        ) as reply:
            for chunk in reply.iter_raw():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise GraphgenError(f"the answer is over the limit of {MOST_BYTES >> 20} MB")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("too slow")
        text = body.decode("utf-8-sig", "replace")
        # Error pages echo headers. A short word that stands in for a key is no secret, and may be part of a plan.
        return reply.status_code, text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _checked(url: str | None) -> httpx.URL:
    try:
        if (parsed := httpx.URL((url or "").strip())).scheme in ("http", "https") and parsed.host:
            return parsed
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise GraphgenError("the provider api needs a web address", fix="Add one, as in --url http://127.0.0.1:8000/plan.")


def _answer(data: dict[str, Any], task: PlanTask) -> dict[str, Any]:
    if str(data.get("task_id", task.task_id)) != task.task_id:
        raise GraphgenError(f"the answer is for the task {data['task_id']!r:.80}")
    if isinstance(data.get("plan"), dict):
        data = data | data["plan"]
    # A service has its own words for having succeeded, so only those for failing are looked for.
    status = str(data.get("status") or data.get("backend_status")).lower()
    if data.get("error") or status in ("error", "failed", "failure", "timeout"):
        return _failure("reported", str(data.get("error") or f"the endpoint's status is {status}")[:300])
    data = {key: value for key, value in data.items() if key not in ("status", "backend_status", "format", "provider")}
    plan, _ = to_record(data | {"task_id": task.task_id, "error": None}, Prediction)
    if plan.stages is None and not plan.text:
        raise GraphgenError("the answer has neither `stages` nor `text`")
    return plan.model_dump(include=_ANSWER)


def _failure(kind: str, message: str) -> dict[str, Any]:
    return {"status": "error", "error_kind": kind, "error": message}
