"""Let a box ask for work that it cannot do itself, such as an audit, with no socket and no network.

The box leaves a request in its working directory. The reply appears in a folder that it can only read, so nothing is
ever written along a path that the box controls.
"""

import json
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from graphgen.agents.inside import source_of
from graphgen.files import write_file
from graphgen.sandbox import Box, Sandbox, read_file

Handler = Callable[[Sequence[str], str], tuple[int, str]]
"""From a command's arguments and its input to its exit status and its output."""

CALL = 'exec python -I -S "$GRAPHGEN_RELAY/caller.py" "$(dirname "$0")" "$@"'
"""The line with which a script at the top of the working directory passes itself on."""

_LARGEST_REQUEST = 2**20
_TICK_SECONDS = 0.02


class _RelayRequest(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{16}$")
    arguments: list[str]
    stdin: str


@contextmanager
def relay(sandbox: Sandbox, workdir: Path, handle: Handler) -> Iterator[Callable[[Box], Box]]:
    """Serve requests for as long as the block lasts. What is yielded fits a box out to make them."""
    stopped = threading.Event()
    with tempfile.TemporaryDirectory(prefix="graphgen-relay-") as name:
        replies = Path(name)
        replies.chmod(0o755)
        write_file(replies / "caller.py", source_of("caller"))
        threading.Thread(target=_serve, args=(workdir, replies, handle, stopped), daemon=True).start()
        try:
            env = {"GRAPHGEN_RELAY": sandbox.inside(replies)}
            yield lambda box: replace(box, readable=(*box.readable, replies), env={**box.env, **env})
        finally:
            stopped.set()


def _serve(workdir: Path, replies: Path, handle: Handler, stopped: threading.Event) -> None:
    while not stopped.wait(_TICK_SECONDS):
        try:
            request = _RelayRequest.model_validate_json(read_file(workdir, ".request", _LARGEST_REQUEST))
        except (OSError, ValidationError):
            continue
        if (replies / request.id).exists():
            continue
        try:
            reply = handle(request.arguments, request.stdin)
        except Exception as error:  # The caller would otherwise wait for ever.
            reply = 3, f"error: graphgen failed: {error!r}"
        if not stopped.is_set():
            write_file(replies / request.id, json.dumps(reply))
