"""Write a graph as a Harbor task: an agent's image with the pack, and a separate verifier's with the graph."""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.evaluation.attempt_workspace import furnish, task_of
from graphgen.executor.pack import write_pack
from graphgen.files import new_folder, write_file
from graphgen.interop.harbor.grader import write_grader
from graphgen.library.sharing import refuse_shared
from graphgen.model.contracts import Result
from graphgen.model.environment import HuggingFace
from graphgen.model.faults import require_sound
from graphgen.model.fidelity import fidelity_of
from graphgen.model.folder import PARTS, GraphFolder
from graphgen.reading import read_paper

_AGENT_SECONDS = 4 * 3600
_GRADER_MB = 512
_OFFLINE = {"network_mode": "no-network"}
"""Harbor's default is the whole internet, where references are public. It lets an agent reach its model regardless."""

_IMAGE = """\
ARG BASE=python:{python}-slim
FROM $BASE
COPY grader /opt/graphgen
RUN python3 -m venv /opt/graphgen/venv \\
 && /opt/graphgen/venv/bin/pip install --no-cache-dir -r /opt/graphgen/requirements.txt \\
 && chmod +x /opt/graphgen/run
ENV GRAPHGEN_CACHE=/opt/graphgen/cache
"""
_AGENT = """\
COPY pack /opt/graphgen/pack
RUN /opt/graphgen/run prepare /opt/graphgen/pack /opt/runtime \\
 && mkdir -p /etc/profile.d && echo 'PATH=/opt/runtime/bin:$PATH' >/etc/profile.d/runtime.sh
ENV PATH=/opt/runtime/bin:$PATH
COPY room /app
RUN mkdir -p /app/submission && chmod +x /app/check{links}
WORKDIR /app
"""
_DATA = "RUN /opt/graphgen/run link /opt/graphgen/pack /app /opt/huggingface\n"
_HUB = "ENV HF_HUB_CACHE=/opt/huggingface HF_HUB_OFFLINE=1\n"
_VERIFIER = """\
COPY graph /tests/graph
RUN /opt/graphgen/run prepare /tests/graph
COPY test.sh /tests/test.sh
"""
# -P keeps the working directory, which is the solver's, off the path.
_RUN = """\
#!/bin/sh
here=$(dirname "$0")
PYTHONPATH=$here exec "$here/venv/bin/python" -P -m graphgen.interop.harbor.verifier "$@"
"""
_TEST = "#!/bin/sh\nexec /opt/graphgen/run grade /tests/graph /app/submission /logs/verifier\n"
_CHECK = "#!/bin/sh\nexec /opt/graphgen/run check /opt/graphgen/pack /app/submission\n"
_SOLVE = '#!/bin/sh\nset -e\nmkdir -p /app/submission\ncp -R "$(dirname "$0")/reference/." /app/submission\n'


def export_task(folder: GraphFolder, out: Path, paper: str | Path | None = None) -> None:
    refuse_shared(folder)
    require_sound(folder)
    _require_runnable(folder)
    read = read_paper(paper) if paper else None
    with new_folder(out) as task:
        furnish(folder, room := task / "environment" / "room", read)
        handing_in = "The working directory is /app. What is in `submission/` when you stop is graded."
        write_file(task / "instruction.md", task_of(folder, room, handing_in) + "\n")
        write_file(task / "task.toml", _settings(folder))
        _write_agent(folder, task / "environment")
        folder.copy((*PARTS, "audit.json"), task / "tests" / "graph")
        _write_image(task / "tests", _VERIFIER)
        _write_script(task / "tests" / "test.sh", _TEST)
        # The reference of an open question holds only its borrowed parts, and is no solution.
        if folder.reference and not any(
            isinstance(each, Result) and each.is_open(folder) for each in folder.tree.checks
        ):
            folder.copy(["reference"], task / "solution")
            _write_script(task / "solution" / "solve.sh", _SOLVE)


def _require_runnable(folder: GraphFolder) -> None:
    environment, where = folder.graph.environment, str(folder.path)
    if environment.image or environment.gpus:
        message = "this graph needs a container of its own, which cannot be started within Harbor's"
        raise GraphgenError(message, where=where, fix="Use `graphgen evaluate`, `graphgen serve` or Inspect.")
    if environment.solver_packages:
        message = "this graph has `solver_packages`, and Harbor's verifier has no network to install them with"
        raise GraphgenError(message, where=where, fix="Use `graphgen evaluate`, `graphgen serve` or Inspect.")
    if not any(leaf.scored and leaf.task.check for leaf in folder.tree.leaves):
        raise GraphgenError("no task has a contract, so there is no reward", where=where)


def _write_agent(folder: GraphFolder, into: Path) -> None:
    write_pack(folder, into / "pack")
    _write_script(into / "room" / "check", _CHECK)
    # Links do not survive every way in which a task is passed on, so the image makes them.
    links = sorted(path for path in (into / "room" / "submission").iterdir() if path.is_symlink())
    for link in links:
        link.unlink()
    made = "".join(f" && ln -s ../{link.name} /app/submission/{link.name}" for link in links)
    data = folder.graph.environment.data
    hub = any(isinstance(entry, HuggingFace) for entry in data)
    _write_image(into, _AGENT.format(links=made) + _DATA * bool(data) + _HUB * hub)


def _write_image(into: Path, steps: str) -> None:
    write_grader(into / "grader")
    _write_script(into / "grader" / "run", _RUN)
    write_file(into / "Dockerfile", _IMAGE.format(python="{}.{}".format(*sys.version_info)) + steps)


def _write_script(path: Path, text: str) -> None:
    write_file(path, text)
    path.chmod(0o755)


def _settings(folder: GraphFolder) -> str:
    graph, limits = folder.graph, folder.graph.environment.limits
    machine = {"cpus": limits.cpus, "memory_mb": limits.memory_mb, "build_timeout_sec": 1800.0, **_OFFLINE}
    # The submission, the reference and the graph's tests each have a box, and all may be at work at once.
    grading = machine | {"memory_mb": 3 * limits.memory_mb + _GRADER_MB}
    tables: dict[str, Mapping[str, object]] = {
        "": {"schema_version": "1.4", "artifacts": ["/app/submission"]},
        "task": {"name": "graphgen/" + re.sub(r"\.\.+", ".", graph.id), "description": " ".join(graph.title.split())},
        "metadata": {"graph": graph.id, "digest": folder.digest, "fidelity": fidelity_of(folder)},
        # Said again for the agent's turn, so that hosts that are opened to install it are closed while it works.
        "agent": {"timeout_sec": float(_AGENT_SECONDS), **_OFFLINE},
        "environment": machine,
        "verifier": {"environment_mode": "separate", "timeout_sec": _longest_grading(folder)},
        "verifier.environment": grading,
    }
    return "\n".join(
        (f"[{name}]\n" if name else "") + "".join(f"{key} = {_toml(value)}\n" for key, value in table.items())
        for name, table in tables.items()
    )


def _toml(value: object) -> str:
    """JSON's texts, numbers and lists are TOML's too, but for this one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _longest_grading(folder: GraphFolder) -> float:
    """Room for every call to take its whole time. Otherwise a slow submission would be an error, and not a failure."""
    return 600 + sum(check.longest(folder) for check in folder.tree.checks if check.proves != "prose")
