"""The five tools. They need no loop and no model, so any harness can offer them."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphgen.agents.ask import faults_of
from graphgen.agents.inside import source_of
from graphgen.agents.messages import Image, Tool
from graphgen.sandbox import Box, Completed, Sandbox, run_command

MOST_OUTPUT = 30_000
_EDITOR_SECONDS = 60
_EDITOR_OUTPUT = 8_000_000


class _Arguments(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Bash(_Arguments):
    """Run a command with bash in the working directory. Each call starts afresh: files there are kept, but variables,
    /tmp and background processes are not. The middle of a long output is dropped."""

    command: str = Field(max_length=1_000_000)
    seconds: int = Field(default=900, ge=1, le=7200, description="The time limit.")


class ViewTool(_Arguments):
    """Show a text file with line numbers, a PNG or JPEG image, or what a folder holds."""

    path: str
    start: int | None = Field(default=None, ge=1, le=10**9, description="The first line to show.")
    end: int | None = Field(default=None, ge=1, le=10**9, description="The last line to show.")


class CreateFile(_Arguments):
    """Write a file, in place of any that is there. Its folders are made."""

    path: str
    content: str


class StrReplace(_Arguments):
    """Replace a text that a file holds exactly once."""

    path: str
    old: str = Field(min_length=1)
    new: str


class SubmitAnswer(_Arguments):
    """Hand in your work, as the files now stand."""

    note: str = Field(default="", description="Anything that a reader should know. It is not scored.")


ARGUMENTS: dict[str, type[BaseModel]] = {
    "bash": Bash,
    "view": ViewTool,
    "create_file": CreateFile,
    "str_replace": StrReplace,
    "submit_answer": SubmitAnswer,
}


def _tool(name: str, model: type[BaseModel]) -> Tool:
    schema = model.model_json_schema()
    return Tool(name, " ".join(schema.pop("description").split()), schema)


TOOLS = tuple(_tool(name, model) for name, model in ARGUMENTS.items())


class ToolResult(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str
    failed: bool = False
    """The tool could not do as asked. A command that ran and exited with an error is no such failure."""
    image: Image | None = None
    final: bool = False
    """The work is handed in, and nothing more may be done."""


def hand_in_once(note: str) -> ToolResult:
    return ToolResult(text="Your work is handed in.", final=True)


@dataclass
class Toolbox:
    sandbox: Sandbox
    box: Callable[[], Box]
    """Called for each action, since the packages may change between them."""
    submit: Callable[[str], ToolResult] = hand_in_once
    closed: bool = False

    def call(self, name: str, arguments: str | Mapping[str, Any], *, seconds: float = float("inf")) -> ToolResult:
        """A faulty call gives a result that says so. Only a broken sandbox raises. `seconds` caps a command's time."""
        if self.closed:
            return ToolResult(text="Error: your work is handed in already.", failed=True, final=True)
        if name not in ARGUMENTS:
            return ToolResult(text=f"Error: there is no tool {name!r:.80}. Use {', '.join(ARGUMENTS)}.", failed=True)
        try:
            text = arguments if isinstance(arguments, str) else json.dumps(dict(arguments))
            given = ARGUMENTS[name].model_validate_json(text.strip() or "{}")
        except ValidationError as error:
            return ToolResult(text=f"Error: the arguments of {name} are faulty: {faults_of(error)}", failed=True)
        if isinstance(given, SubmitAnswer):
            result = self.submit(given.note)
            self.closed = result.final
            return result
        return self._bash(given, seconds) if isinstance(given, Bash) else self._edit(name, given)

    def _bash(self, given: Bash, most: float) -> ToolResult:
        # The script comes through a pipe, since a command line is limited in length and cannot hold every character.
        command, seconds = ["bash", "-c", 'eval "$(cat)" 2>&1'], min(given.seconds, most)
        done = run_command(
            self.sandbox, self.box(), command, seconds=seconds, stdin=given.command.encode(), output_limit=MOST_OUTPUT
        )
        return ToolResult(
            text="\n".join(filter(None, [(done.stdout + done.stderr).rstrip(), ending_of(done, seconds)]))
        )

    def _edit(self, name: str, given: BaseModel) -> ToolResult:
        command, stdin = ["python", "-I", "-S", "-c", source_of("editor"), name], given.model_dump_json().encode()
        done = run_command(
            self.sandbox, self.box(), command, seconds=_EDITOR_SECONDS, stdin=stdin, output_limit=_EDITOR_OUTPUT
        )
        try:
            said = ToolResult.model_validate_json(done.stdout)
        except ValidationError:
            return ToolResult(text=f"Error: {name} failed. {ending_of(done, _EDITOR_SECONDS)}", failed=True)
        return said.model_copy(update={"final": False})


def ending_of(done: Completed, seconds: float) -> str:
    if done.exceeded or done.timed_out:
        return f"[It was stopped: it {done.exceeded or f'took longer than {seconds:.4g} s'}.]"
    return f"[Exit status {done.status}.]" if done.status or not done.stdout.strip() else ""
