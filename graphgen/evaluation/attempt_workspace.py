"""Where a solver works: the pack, the paper, a folder to hand in, and the tools. Any harness can seat a solver here."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from graphgen.agents.boxes import agent_box
from graphgen.agents.paper_files import write_paper
from graphgen.agents.relay import CALL, Handler, relay
from graphgen.agents.taking import take_folder
from graphgen.agents.tools import Toolbox, ToolResult, hand_in_once
from graphgen.data import mount_data
from graphgen.errors import GraphgenError
from graphgen.evaluation import agent_packages
from graphgen.evaluation.agent_packages import AgentPackages
from graphgen.executor import RunOptions, execute
from graphgen.executor.instructions import instructions
from graphgen.executor.pack import write_pack
from graphgen.executor.packages import runtime_of
from graphgen.executor.requirements_file import read_requirements
from graphgen.executor.run_environment import scratch_folder
from graphgen.executor.snapshot import clear_place
from graphgen.files import new_folder, write_file
from graphgen.library.search_path import home, shelves
from graphgen.model.folder import GraphFolder
from graphgen.reading import Paper
from graphgen.sandbox import Quota, Sandbox, remove_tree

_MOST_INSTRUCTIONS = 60_000
_MOST_DETAIL = 1500


def furnish(folder: GraphFolder, room: Path, paper: Paper | None = None) -> None:
    """Make the solver's working directory, from the pack and the paper alone. Its data is linked in later."""
    with new_folder(room) as draft:
        write_pack(folder, draft)
        if paper:
            write_paper(paper, draft / "paper")
        if any(entry.name for entry in folder.graph.environment.data):
            (draft / "data").mkdir()
        if (draft / "starter").is_dir():
            shutil.copytree(draft / "starter", draft / "submission")
        (draft / "submission").mkdir(exist_ok=True)
        for name in ("inputs", "data"):
            if (draft / name).is_dir() and not (draft / "submission" / name).exists():
                (draft / "submission" / name).symlink_to(f"../{name}")
        write_file(draft / "check", f"#!/bin/sh\n{CALL}\n")
        (draft / "check").chmod(0o755)
        if folder.graph.environment.solver_packages:
            write_file(draft / "install", agent_packages.SCRIPT.format(flag=agent_packages.FLAG, call=CALL))
            (draft / "install").chmod(0o755)


def task_of(folder: GraphFolder, room: Path, handing_in: str = "Hand in with `submit_answer`.") -> str:
    paper = "The paper is in `paper/`; begin with `paper/paper.md`. " if (room / "paper").is_dir() else ""
    if folder.graph.environment.solver_packages:
        handing_in = f"`./install PACKAGE...` installs packages and adds them to its requirements.txt. {handing_in}"
    text = instructions(folder)
    return (
        f"Do the tasks in INSTRUCTIONS.md. {paper}The folder that you hand in is `submission/`, which holds any "
        f"starter files already. `./check` does a dry run of it. {handing_in} You can hand in only once."
        + (f"\n\nINSTRUCTIONS.md says:\n\n{text}" if len(text) <= _MOST_INSTRUCTIONS else "")
    )


@contextmanager
def tools_for(
    folder: GraphFolder,
    room: Path,
    sandbox: Sandbox,
    submit: Callable[[str], ToolResult] = hand_in_once,
    hidden: Sequence[Path] = (),
    on_dry_run: Callable[[Callable[[], None]], None] | None = None,
) -> Iterator[Toolbox]:
    """The five tools, acting in a furnished room with the graph's own packages. `on_dry_run` is a run's `on_start`."""
    dry = RunOptions(sandbox=sandbox.name, shown_only=True, ignore_edges=True, on_start=on_dry_run)
    environment, limits = folder.graph.environment, folder.graph.environment.limits
    runtime, mounts = runtime_of(folder, sandbox), mount_data(folder)
    mounts.link(room, partial(clear_place, remove=remove_tree), "submission")
    box = agent_box(
        room,
        runtime,
        hidden=(folder.path, home(), *shelves(), *hidden),
        quota=Quota(limits.cpus, limits.memory_mb, limits.processes, limits.disk_mb),
        gpus=environment.gpus,
    )
    with ExitStack() as stack:
        box, handle = mounts.fit(box), partial(_dry_run, folder, room, dry)
        if environment.solver_packages:
            packages = AgentPackages(folder, sandbox, runtime, stack.enter_context(scratch_folder()))
            box, handle = packages.fit(box), partial(_install_or, handle, packages, room)
            packages.restore(_listed(room))
        fit = stack.enter_context(relay(sandbox, room, handle))
        yield Toolbox(sandbox, lambda: fit(box), submit)


def _install_or(
    otherwise: Handler, packages: AgentPackages, room: Path, arguments: Sequence[str], stdin: str
) -> tuple[int, str]:
    if list(arguments[:1]) == [agent_packages.FLAG]:
        return packages.install(_listed(room), arguments[1:])
    return otherwise(arguments, stdin)


def _listed(room: Path) -> tuple[str, ...]:
    return read_requirements(room, "submission").packages


def submission_in(room: Path) -> Path:
    """The folder to grade, once no box is running. A link in its place could lead to the reference."""
    submission = room / "submission"
    if submission.is_symlink() or not submission.is_dir():
        clear_place(room, "submission", remove_tree).mkdir()
    return submission


def _dry_run(folder: GraphFolder, room: Path, dry: RunOptions, arguments: Sequence[str], stdin: str) -> tuple[int, str]:
    with tempfile.TemporaryDirectory(prefix="graphgen-check-") as name:
        try:
            take_folder(room, "submission", Path(name))
            run = execute(folder, Path(name), dry)
        except GraphgenError as error:
            return error.exit_status, str(error).replace(name, "submission")
    lines = [
        f"{result.status} {task}"
        + (f": {result.reason}\n{result.detail[-_MOST_DETAIL:]}".rstrip() * bool(result.reason))
        for task, result in run.tasks.items()
    ]
    failed = any(result.status in ("failed", "error") for result in run.tasks.values())
    return int(failed), "\n".join(
        [*lines, *run.notes, "This is no score: grading also tries cases and settings that are not shown."]
    )
