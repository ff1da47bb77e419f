"""The `./check`, `./run` and `./install` of an outside solver's workspace. They know its pack, and not the graph."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from graphgen.agents.relay import CALL
from graphgen.errors import GraphgenError
from graphgen.evaluation import agent_packages
from graphgen.evaluation.attempt_workspace import tools_for
from graphgen.executor.run_environment import scratch_folder
from graphgen.model.folder import load_graph
from graphgen.model.versions import PACK_FILE
from graphgen.sandbox import choose

_LONGEST = 3600


def use_tool(workspace: Path, name: str, arguments: Sequence[str]) -> str:
    """What it prints. All three act in the sandbox that an agent would have."""
    if name == "check" and arguments:
        fix = "It does a dry run of all of submission/. To try a part of it, use `./run python ...`."
        raise GraphgenError("./check takes no arguments", fix=fix)
    command = {
        "run": arguments[0] if len(arguments) == 1 else shlex.join(arguments),
        "check": f"set --; {CALL}",
        "install": f"set -- {shlex.join([agent_packages.FLAG, *arguments])}; {CALL}",
    }[name]
    with scratch_folder() as scratch:
        # The pack's own folder would be hidden from the box, so a copy stands for the graph.
        load_graph(workspace).copy(["graph.yaml", "claims.yaml", "inputs", PACK_FILE], scratch / "pack")
        pack = load_graph(scratch / "pack")
        sandbox = choose(None, image=pack.graph.environment.image, gpus=pack.graph.environment.gpus)
        with tools_for(pack, workspace, sandbox) as tools:
            return tools.call("bash", {"command": command, "seconds": _LONGEST}).text
