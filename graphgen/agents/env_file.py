"""Keys and base URLs from a `.env` file, for as long as it takes to open a provider."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from graphgen.errors import GraphgenError


@contextmanager
def variables_from(file: str | Path | None) -> Iterator[None]:
    """A variable that is set already wins, as it does for every other reader of such files."""
    added = {name: value for name, value in _read(Path(file)).items() if not os.environ.get(name)} if file else {}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


def _read(file: Path) -> dict[str, str]:
    """No message shows a line of the file, since it may hold a key."""
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    try:
        text = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise GraphgenError(f"cannot read it: {error.strerror}", where=str(file), fix="Check the path.") from None
    except UnicodeDecodeError:
        raise GraphgenError("this is not UTF-8 text", where=str(file), fix="Save it as UTF-8.") from None
    for binding in parse_stream(io.StringIO(text)):
        source = binding.original.string
        if binding.error or (binding.key and (binding.value is None or "=" in binding.key or "\0" in source)):
            line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise GraphgenError("this line sets no variable", where=f"{file}:{line}", fix="Write it as NAME=value.")
    return {name: value for name, value in dotenv_values(stream=io.StringIO(text)).items() if value}
