"""What this machine has already found out, by content. A cache that cannot be used is only a slower audit."""

import functools
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from graphgen.files import cache_folder, write_file

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = functools.cache(TypeAdapter)


def recall(question: Any) -> Any:
    with suppress(OSError, ValueError):
        return json.loads(_file(question).read_bytes())
    return None


def keep(question: Any, answer: Any) -> None:
    with suppress(OSError):
        write_file(_file(question), json.dumps(answer))


def recall_as(question: Any, kind: type[T]) -> T | None:
    with suppress(ValidationError):
        known: T = _adapter(kind).validate_json(recall(question) or "")
        return known
    return None


def keep_as(question: Any, kind: type[T], answer: T) -> None:
    keep(question, _adapter(kind).dump_json(answer).decode())


def cached(question: Any, kind: type[T], work: Callable[[], T], lasts: Callable[[T], bool] = lambda _: True) -> T:
    """An answer that `lasts` is not worked out again."""
    if (known := recall_as(question, kind)) is not None:
        return known
    if lasts(answer := work()):
        keep_as(question, kind, answer)
    return answer


def _file(question: Any) -> Path:
    return cache_folder("audits") / f"{hashlib.sha256(json.dumps(question).encode()).hexdigest()[:40]}.json"
