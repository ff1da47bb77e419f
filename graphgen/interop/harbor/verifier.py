"""What an exported task's containers run, as `python -m graphgen.interop.harbor.verifier STEP ...`."""

import json
import sys
from functools import partial
from pathlib import Path

from graphgen.contracts.snippet.problems import install_problems
from graphgen.data import mount_data
from graphgen.errors import GraphgenError
from graphgen.executor import RunOptions, execute
from graphgen.executor.packages import runtime_of
from graphgen.executor.snapshot import clear_place
from graphgen.files import write_file
from graphgen.interop.rewards import execute_retrying, rewards_of
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.results import Run
from graphgen.sandbox import SANDBOXES, remove_tree


def prepare(graph: str, link: str | None = None) -> int:
    """Fill the cache while the image is built, since a trial has no network. `link` then leads to the runtime."""
    folder = load_graph(Path(graph))
    # Both of the sandboxes that can work in a container use this runtime, and a builder may allow neither.
    runtime = runtime_of(folder, SANDBOXES["landlock"]())
    for _, fault in install_problems(folder, SANDBOXES["landlock"]()):
        raise fault
    mount_data(folder)
    if link:
        Path(link).symlink_to(runtime.folder)
    return 0


def link_data(pack: str, room: str, hub_cache: str) -> int:
    """Lead the solver's own programs to the data in the cache."""
    mounts = mount_data(load_graph(Path(pack)))
    mounts.link(Path(room), partial(clear_place, remove=remove_tree), "submission")
    if "HF_HUB_CACHE" in mounts.env:
        Path(hub_cache).symlink_to(mounts.env["HF_HUB_CACHE"])
    return 0


def grade(graph: str, submission: str, logs: str) -> int:
    """With no reward file, Harbor reports the trial as an error."""
    folder, reward = load_graph(Path(graph)), Path(logs, "reward.json")
    reward.unlink(missing_ok=True)
    report = folder.report()
    # The machine's count of CPUs is not the container's.
    options = RunOptions(jobs=1, folder=Path(logs, "run"), draft=report is None or report.digest != folder.digest)
    remove_tree(Path(logs, "run"))
    run = execute_retrying(folder, _or_empty(Path(submission), Path(logs)), options)
    _print(folder, run)
    # The file holds numbers alone, so this is how a reward says what it is.
    rewards = rewards_of(folder, run) | ({"scaled": 1.0} if run.fidelity == "scaled" else {})
    write_file(reward, json.dumps({"reward": rewards.pop("score"), **rewards}) + "\n")
    return 0


def check(pack: str, submission: str) -> int:
    folder = load_graph(Path(pack))
    run = execute(folder, Path(submission), RunOptions(jobs=1, shown_only=True, ignore_edges=True))
    _print(folder, run, details=True)
    print("This is no score: grading also tries cases and settings that are not shown.")
    return int(any(result.status in ("failed", "error") for result in run.tasks.values()))


def _or_empty(submission: Path, logs: Path) -> Path:
    """A solver may have removed its folder, or put a link to the reference in its place."""
    if submission.is_dir() and not submission.is_symlink():
        return submission
    (logs / "nothing").mkdir(parents=True, exist_ok=True)
    return logs / "nothing"


def _print(folder: GraphFolder, run: Run, *, details: bool = False) -> None:
    for task, result in run.tasks.items():
        print(f"{result.status} {task}: {result.reason}".removesuffix(": "))
        if details and result.reason and result.detail:
            print(result.detail[-1500:])
    print(*run.notes, f"{folder.graph.id}: seed {run.seed}, in {run.sandbox}, fidelity {run.fidelity}", sep="\n")


def main(step: str, *arguments: str) -> int:
    try:
        return {"prepare": prepare, "link": link_data, "grade": grade, "check": check}[step](*arguments)  # type: ignore[operator, no-any-return]
    except GraphgenError as error:
        print(error, file=sys.stderr)
        return error.exit_status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
