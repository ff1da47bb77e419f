"""Find out which Python programs some shell commands start, by running them with stand-ins for the programs."""

import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from graphgen.executor.run_environment import scratch_folder
from graphgen.files import write_file
from graphgen.generator.repository.files import Repository
from graphgen.sandbox import Box, Sandbox, prepare_runtime, read_file, run_command

PYTHONS = ("python", "python2", "python3", *(f"python3.{minor}" for minor in range(5, 15)), "python2.7", "ipython")
LAUNCHERS = ("torchrun", "accelerate", "deepspeed", "jupyter", "papermill")
OTHER_PROGRAMS = {"Rscript": "R", "R": "R", "julia": "Julia", "matlab": "MATLAB", "octave": "MATLAB", "java": "Java"}
FETCHERS = ("wget", "curl", "gdown")

_IDLE = ("pip", "pip3", "conda", "mamba", "module", "sleep", "git", "nvidia-smi", "wandb", "sudo", "activate")
_PASSING = ("srun", "nohup", "poetry", "uv", "pipenv", "mpirun", "time")
_SECONDS = 20
# Fields end in a unit separator, and calls in a record separator.
_RECORD = """#!/bin/sh
printf '%s\\037' "$GRAPHGEN_LINE" "${PWD#"$GRAPHGEN_TREE"}" "${0##*/}" "$@" "$(printf '\\036')" >> "$GRAPHGEN_CALLS"
"""
_PASS = """#!/bin/sh
while [ $# -gt 0 ]; do case "$1" in -*|run|[0-9]*) shift;; *) break;; esac; done
case "$1" in *.py) exec python "$@";; *.sh) exec bash "$@";; ?*) exec "$@";; esac
"""


@dataclass(frozen=True)
class ProgramCall:
    program: str
    arguments: tuple[str, ...]
    directory: str


def calls_of(repository: Repository, lines: Sequence[tuple[str, str]], sandbox: Sandbox) -> list[list[ProgramCall]]:
    """What each command starts, given as its directory and its text. Only shell scripts are really there."""
    if not lines:
        return []
    with scratch_folder() as scratch:
        work = scratch / "work"
        _lay_out(repository, work)
        script = ['export GRAPHGEN_TREE="$PWD/tree" GRAPHGEN_CALLS="$PWD/calls" PATH="$PWD/bin:$PATH"', ": > calls"]
        for index, (directory, text) in enumerate(lines):
            # The pipe stays open until what was started in the background has ended.
            run = f"GRAPHGEN_LINE={index} timeout 5 bash -c {shlex.quote(text)}"
            script.append(
                f"(cd tree/{shlex.quote(directory)} && {run}) 3>&1 </dev/null >/dev/null 2>&1 | timeout 5 cat"
            )
        write_file(work / "commands.sh", "\n".join(script))
        run_command(sandbox, Box(work, prepare_runtime(sandbox, [])), ["sh", "commands.sh"], seconds=_SECONDS * 3)
        try:
            recorded = read_file(work, "calls", 2**24).decode(errors="replace")
        except OSError:
            recorded = ""
    found: list[list[ProgramCall]] = [[] for _ in lines]
    for fields in (record.split("\x1f")[:-1] for record in recorded.split("\x1e\x1f")):
        if len(fields) >= 3 and fields[0].isdecimal() and int(fields[0]) < len(lines):
            found[int(fields[0])].append(ProgramCall(fields[2], tuple(fields[3:]), fields[1].strip("/") or "."))
    return found


def _lay_out(repository: Repository, work: Path) -> None:
    programs = dict.fromkeys((*PYTHONS, *LAUNCHERS, *OTHER_PROGRAMS, *FETCHERS), _RECORD)
    programs |= dict.fromkeys(_IDLE, "#!/bin/sh\n") | dict.fromkeys((*_PASSING, "sbatch"), _PASS)
    # Many scripts that are started with `sh` were only ever tried where that is bash.
    texts = {f"bin/{name}": text for name, text in (programs | {"sh": '#!/bin/sh\nexec bash "$@"\n'}).items()}
    texts |= {f"tree/{name}": repository.text(name) for name in repository.ending(".sh", ".bash", ".slurm", "makefile")}
    texts |= {f"tree/{name}": '#!/bin/sh\nexec python "$0" "$@"\n' for name in repository.ending(".py", ".ipynb")}
    texts |= {f"tree/{name}": "" for name in repository.ending(".yaml", ".yml", ".json")[:500]}
    for name, text in texts.items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_text(text, errors="replace")
        (work / name).chmod(0o755)
    for folder in {"tree", *(f"tree/{name}".rpartition("/")[0] for name in repository.files)}:
        (work / folder).mkdir(parents=True, exist_ok=True)
    # Output is often sent to a folder that Git did not keep.
    wanted = {found for text in texts.values() for found in re.findall(r"""[>|] *(?:tee +)?["']?(\w[\w/-]*)/""", text)}
    for folder in wanted:
        with suppress(OSError):
            (work / "tree" / folder).mkdir(parents=True, exist_ok=True)
