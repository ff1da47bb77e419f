"""Say why a command cannot be run, and what to try."""

import json
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from graphgen.generator.repository.entry_points import EntryPoint
from graphgen.generator.repository.packages import LICENSED
from graphgen.generator.repository.probing import Probe
from graphgen.model.graph import WaiverReason

_SOLVERS = re.compile("|".join(sorted({*LICENSED.values()} - {"MATLAB"})), re.I)


@dataclass(frozen=True)
class Obstacle:
    entry: EntryPoint
    cause: str
    """It follows the command in a sentence."""
    fix: str
    reason: WaiverReason | None = None
    """The waiver that is true of results which only this command gives."""
    missing: str = ""
    """The name of the file that it could not read."""
    switches: dict[str, Any] = field(default_factory=dict)
    """The other values that it was tried with."""


def obstacle_of(entry: EntryPoint, probe: Probe, seconds: float) -> Obstacle:
    if (stop := probe.stop) is None:
        fix = "If it writes its results in a format of its own, let an experiments.py return them."
        return Obstacle(entry, "prints, writes and plots no named numbers", fix)
    at = f" (in {stop.file}: `{stop.line}`)" if stop.line else ""
    if solver := LICENSED.get(stop.subject) or next(iter(_SOLVERS.findall(stop.message)), None):
        fix = "Change it to a free solver in a copy of the code (CVXPY comes with Clarabel, SCS and HiGHS)."
        return Obstacle(entry, f"needs {solver}, which needs a licence{at}", fix)
    if stop.kind == "time":
        fix = "Allow it longer with --seconds, or give --command with flags that make it shorter."
        return Obstacle(
            entry, f"takes over {seconds:g} s of CPU time, and no parameter scales it down enough", fix, "over-budget"
        )
    if stop.kind in ("download", "hub-model", "hub-dataset"):
        fix = f"A sandbox has no network. Under `environment.data`, it needs {data_entry(stop.kind, stop.subject)}"
        return Obstacle(entry, f"downloads {stop.subject}", fix, "needs-outside-data")
    if stop.kind == "library-dataset":
        fix = "A sandbox has no network. Put its files in the folder that the code names, or under `environment.data`."
        return Obstacle(entry, f"downloads {stop.subject}{at}", fix, "needs-outside-data")
    if stop.kind == "file":
        fix = 'Put it there, or name the command that makes it first: --command "python prepare.py && python run.py".'
        cause = f"reads {stop.subject}, which is not in the repository{at}"
        return Obstacle(entry, cause, fix, "needs-outside-data", PurePosixPath(stop.subject).name)
    if stop.kind == "package":
        fix = f"Name the package that provides {stop.subject} in requirements.txt, or put its code in the repository."
        return Obstacle(entry, f"uses {stop.subject}, and no package is known to provide that{at}", fix)
    if stop.kind == "install":
        said = " ".join(stop.message.split())[:300]
        fix = "Build its wheel with `pip wheel`, and name that folder in PIP_FIND_LINKS."
        return Obstacle(entry, f"needs {stop.subject or 'packages'}, with no wheel for this Python: {said}", fix)
    if stop.kind == "exit":
        said = probe.output.strip().rpartition("\n")[2].rpartition("error: ")[2][:200] or stop.message
        return Obstacle(entry, f"ends with: {said}", "Give the whole command with --command.")
    if stop.message.startswith("EOFError"):
        return Obstacle(entry, f"waits for someone to type{at}", "Give the answers as flags, with --command.")
    said = " ".join(stop.message.split())[:240]
    return Obstacle(entry, f"fails with {said}{at}", "Mend that in a copy of the code, or pin older packages.")


def data_entry(kind: str, subject: str) -> str:
    if kind == "download":
        name = subject.partition("?")[0].rstrip("/").rpartition("/")[2]
        return f"{{name: {json.dumps(name)}, url: {json.dumps(subject)}, sha256: ...}}"
    return f"{{huggingface: {subject}{', type: dataset' * (kind == 'hub-dataset')}}}"
