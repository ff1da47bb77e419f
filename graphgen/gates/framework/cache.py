"""What this machine has already found out, by content. A cache that cannot be used is only a slower audit."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from graphgen.files import cache_folder, write_file


def recall(question: Any) -> Any:
    with suppress(OSError, ValueError):
        return json.loads(_file(question).read_bytes())
    return None


def keep(question: Any, answer: Any) -> None:
    with suppress(OSError):
        write_file(_file(question), json.dumps(answer))


def _file(question: Any) -> Path:
    return cache_folder("audits") / f"{hashlib.sha256(json.dumps(question).encode()).hexdigest()[:40]}.json"
