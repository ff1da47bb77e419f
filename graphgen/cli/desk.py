"""The `./check` command of an outside author's workspace: `python -m graphgen.cli.desk WORKSPACE ARGUMENT...`."""

import sys
from pathlib import Path

from graphgen.cli.agent_options import show_step
from graphgen.cli.console import printable
from graphgen.errors import GraphgenError
from graphgen.generator.check_command import check
from graphgen.generator.judging import Judge
from graphgen.generator.state import read_order, record_of
from graphgen.reading import read_paper


def main(workspace: Path, arguments: list[str]) -> int:
    try:
        if (order := read_order(workspace)) is None:
            fix = "Move it together with the workspace."
            raise GraphgenError("the workspace's record is missing", where=str(record_of(workspace)), fix=fix)
        judge = Judge(workspace, order, read_paper(order.paper), progress=show_step)
        status, text = check(judge, arguments, sys.stdin.read() if "-" in arguments else "")
    except GraphgenError as error:
        status, text = error.exit_status, str(error)
    print(printable(text))
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
