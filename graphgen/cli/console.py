"""What the commands share: their common options, and printing that keeps users' text as text."""

import json
import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console

    out: Console
    err: Console
else:

    def __getattr__(name: str) -> Any:
        """`out` and `err` are made on first use, so that a command that prints plain text does not wait for Rich."""
        if name not in ("out", "err"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from rich.console import Console

        return globals().setdefault(name, Console(markup=False, highlight=False, emoji=False, stderr=name == "err"))


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def _graph_ids(incomplete: str) -> list[str]:
    """For a shell, which offers folders where no id fits."""
    from graphgen.library.search_path import published

    return [folder.name for folder in published() if folder.name.startswith(incomplete)]


GraphArgument = Annotated[
    str, typer.Argument(metavar="GRAPH", help="A graph's folder, or an id in the library.", autocompletion=_graph_ids)
]
FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to print the result.")]
LevelOption = Annotated[
    str,
    typer.Option(
        "--level", metavar="LEVEL", help="`guided` shows every task; `open`, only the experiments' interfaces."
    ),
]
LibraryOption = Annotated[Path | None, typer.Option("--library", metavar="DIR", help="A library folder of your own.")]
SandboxOption = Annotated[
    str | None, typer.Option("--sandbox", metavar="NAME", help="The sandbox to use; `graphgen doctor` lists them.")
]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with control characters spelt out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def print_json(document: Any) -> None:
    if hasattr(document, "model_dump_json"):
        print(document.model_dump_json(indent=2, ensure_ascii=True))
    else:
        print(json.dumps(document, indent=2))
