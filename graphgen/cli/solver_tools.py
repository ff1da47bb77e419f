"""The scripts of a trial's workspace: `python -m graphgen.cli.solver_tools WORKSPACE check|run|install ARGUMENT...`."""

import sys
from pathlib import Path

from graphgen.cli.console import printable
from graphgen.errors import GraphgenError
from graphgen.evaluation.outside_tools import use_tool


def main(workspace: Path, name: str, arguments: list[str]) -> int:
    try:
        print(printable(use_tool(workspace, name, arguments)))
    except GraphgenError as error:
        print(printable(str(error)), file=sys.stderr)
        return error.exit_status
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
