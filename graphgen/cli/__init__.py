"""The `graphgen` command. Each sub-command is a module with a `command`, imported only when it is needed."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from graphgen.errors import GraphgenError

# The commands as `--help` groups them. A new one is one line: its name, and its module in this package.
GROUPS = {
    "For curators: make and keep graphs": {
        "claims": "claims",
        "amend": "amend",
        "generate": "generate",
        "import": "import_graph",
        "publish": "publish",
        "share": "share",
        "parts": "parts",
        "compose": "compose",
        "adopt": "adopt",
    },
    "For auditors: check a graph": {
        "audit": "audit",
        "calibrate": "calibrate",
        "trial": "trial",
        "review": "review",
    },
    "For evaluators: score agents and submissions": {
        "fetch": "fetch",
        "pack": "pack",
        "dry-run": "dry_run",
        "run": "run",
        "attempt": "attempt",
        "evaluate": "evaluate",
        "plan": "plan",
        "serve": "serve",
    },
    "For everyone: look at graphs and results": {
        "list": "list_graphs",
        "show": "show",
        "export": "export",
        "site": "site",
        "doctor": "doctor",
    },
}
COMMANDS = {name: module for group in GROUPS.values() for name, module in group.items()}


class _LazyGroup(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        command = import_module(f"graphgen.cli.{COMMANDS[cmd_name]}").command
        if not isinstance(command, typer.Typer):
            single = typer.Typer(add_completion=False, rich_markup_mode="markdown")
            single.command(cmd_name)(command)
            command = single
        loaded: Any = typer.main.get_command(command)
        loaded.name = cmd_name
        loaded.rich_help_panel = next(title for title, group in GROUPS.items() if cmd_name in group)
        return loaded


app = typer.Typer(cls=_LazyGroup, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("graphgen", version("researchbench-graphgen"))
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Turn a paper into a task graph, and score replications of it by running tests.

    Exit status: 0 done, 1 rejected, 2 bad usage or input, 3 incomplete.
    """


def main(arguments: list[str] | None = None) -> None:
    # Most of what a command allocates lives until it ends, so collecting it often, and again at exit, is wasted time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A paper's labels can hold any character, whatever the terminal's encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        words = sys.argv[1:] if arguments is None else arguments
        if words[:1] == ["list"]:
            from graphgen.cli.list_graphs import command, plain_options

            if (options := plain_options(words[1:])) is not None:
                command(**options)
                sys.stdout.flush()
                sys.exit(0)
        app(arguments, prog_name="graphgen")
    except GraphgenError as error:
        _fail(error)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain of it again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        _fail(GraphgenError(error.strerror or str(error), where=error.filename and str(error.filename)))


def _fail(error: GraphgenError) -> None:
    from graphgen.cli.console import printable

    print(printable(str(error)), file=sys.stderr)
    sys.exit(error.exit_status)
