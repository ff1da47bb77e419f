"""The `check` command of a workspace. It works on a copy, as the gates do, and decides nothing."""

import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NoReturn

from graphgen.agents.tools import ending_of
from graphgen.errors import GraphgenError
from graphgen.executor import RunOptions, execute
from graphgen.executor.instructions import instructions
from graphgen.executor.run_environment import RunEnvironment, scratch_folder
from graphgen.gates import reports
from graphgen.gates.calibration import calibrate_graph, calibration_lines
from graphgen.gates.table import GATES
from graphgen.generator.judging import Examiner, Judge
from graphgen.model.faults import require_sound
from graphgen.model.folder import GraphFolder
from graphgen.model.ledger import Claim
from graphgen.model.results import TaskResult
from graphgen.model.validation import did_you_mean
from graphgen.sandbox import choose, read_file, run_command

Reply = tuple[int, str]

USAGE = """\
./check claims [PATTERN]
./check python FILE | -c CODE | -
./check run [TASK...] [--seed N]
./check audit [--static | --verify] [--gate NAME]...
./check calibrate [--seeds N] [--yaml]
./check explain GATE
./check pack"""

_PYTHON_SECONDS = 1800
_LARGEST_SCRIPT = 2**20
_LARGEST_OUTPUT = 2**24
_MOST_DETAIL = 3000


@dataclass(frozen=True)
class _CheckRequest:
    judge: Examiner
    copy: Path
    given: Namespace
    stdin: str

    def folder(self) -> GraphFolder:
        return self.judge.take(self.copy)[0]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GraphgenError(message, fix=USAGE.replace("\n", "\n  "))


def check(judge: Examiner, arguments: Sequence[str], stdin: str = "") -> Reply:
    """The exit status and the output."""
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        return 0, USAGE
    with tempfile.TemporaryDirectory(prefix="graphgen-check-") as name:
        copy = Path(name).resolve() / "graph"
        try:
            given = _parse(arguments)
            status, text = _COMMANDS[given.command](_CheckRequest(judge, copy, given, stdin))
        except GraphgenError as error:
            status, text = error.exit_status, str(error)
    return status, text.replace(str(copy), "graph").rstrip()


def _parse(arguments: Sequence[str]) -> Namespace:
    if arguments[0] == "python":
        return Namespace(command="python", words=list(arguments[1:]))
    parser = _Parser(prog="./check", add_help=False)
    commands = parser.add_subparsers(dest="command", required=True)
    each = {name: commands.add_parser(name, add_help=False) for name in _COMMANDS}
    each["claims"].add_argument("pattern", nargs="?", default="*")
    each["run"].add_argument("tasks", nargs="*")
    each["run"].add_argument("--seed", type=int)
    depth = each["audit"].add_mutually_exclusive_group()
    depth.add_argument("--static", action="store_true")
    depth.add_argument("--verify", action="store_true")
    each["audit"].add_argument("--gate", action="append", default=[])
    each["calibrate"].add_argument("--seeds", type=int)
    each["calibrate"].add_argument("--yaml", action="store_true")
    each["explain"].add_argument("gate")
    return parser.parse_args(arguments)


def _audit(request: _CheckRequest) -> Reply:
    static = [name for name, gate in GATES.items() if gate.stage == "static" and request.given.static]
    report = request.judge.audit(request.copy, verify=request.given.verify, gates=request.given.gate or static)
    return int(report.verdict == "rejected"), reports.text(report)


def _calibrate(request: _CheckRequest) -> Reply:
    """The workspace is the author's, so nothing here writes to it."""
    found = calibrate_graph(request.folder(), seeds=request.given.seeds, sandbox=request.judge.order.sandbox)
    if request.given.yaml:
        return 0, found.text
    how = ["To take them: ./check calibrate --yaml > new.yaml && mv new.yaml graph/graph.yaml"] if found.changes else []
    return int(not found.fair), "\n".join([*calibration_lines(found), *how])


def _explain(request: _CheckRequest) -> Reply:
    return 0, reports.explain(request.given.gate)


def _pack(request: _CheckRequest) -> Reply:
    folder = request.folder()
    require_sound(folder)
    return 0, instructions(folder)


def _claims(request: _CheckRequest) -> Reply:
    try:
        claims, head = request.folder().claims, []
    except GraphgenError:
        if not isinstance(request.judge, Judge):
            raise
        claims = request.judge.paper.ledger.amended()
        head = ["Your amendments are left out, since the graph cannot be read: see ./check audit."]
    pattern = request.given.pattern
    chosen = [claim for name, claim in claims.items() if fnmatchcase(name, pattern) or name.startswith(f"{pattern}/")]
    points = Counter(claim.group for claim in chosen if claim.kind == "point" and pattern == "*")
    lines = [_claim_line(claim) for claim in chosen if not (points and claim.kind == "point")]
    lines += (f"{name}/*  {count} points: see ./check claims {name}" for name, count in points.items())
    return 0, "\n".join([*head, *lines]) if chosen else "No claim has such an id."


def _claim_line(claim: Claim) -> str:
    numbers = {key: getattr(claim, key) for key in ("value", "spread", "low", "high", "unit")}
    if claim.kind == "point":
        numbers = {"series": " ".join(claim.row), "x": claim.x, **numbers, "precision": claim.precision}
    words = [f"{key}={value}" for key, value in numbers.items() if value is not None]
    return "  ".join([claim.id, claim.kind, *words, f"({claim.part}, {claim.position})"])


def _with_reference(request: _CheckRequest) -> tuple[GraphFolder, Path]:
    folder = request.folder()
    if folder.reference is None:
        raise GraphgenError("there is no reference yet", fix="Write your solution in graph/reference/.")
    return folder, folder.reference


def _run(request: _CheckRequest) -> Reply:
    (folder, reference), only = _with_reference(request), set[str]()
    for name in request.given.tasks:
        if name not in folder.tree.by_id:
            raise GraphgenError(f'there is no task "{name}"', fix=did_you_mean(name, folder.tree.by_id))
        path = folder.tree.by_id[name].path
        only |= {leaf.id for leaf in folder.tree.leaves if leaf.path[: len(path)] == path}
    options = RunOptions(
        seed=request.given.seed, sandbox=request.judge.order.sandbox, only=only or None, ignore_edges=True, draft=True
    )
    run = execute(folder, reference, options)
    results = {task: result for task, result in run.tasks.items() if not only or task in only}
    passed = sum(result.status == "passed" for result in results.values())
    lines = [line for task, result in results.items() for line in _result_lines(task, result)]
    total = f"{passed} of {len(results)} tasks passed, with the seed {run.seed}, in {run.seconds:.1f} s."
    return int(passed < len(results)), "\n".join([*lines, *run.notes, total])


def _result_lines(task: str, result: TaskResult) -> Iterator[str]:
    evidence = f", by {result.evidence}" if result.evidence else ""
    yield f"{result.status} {task} ({result.seconds:.1f} s{evidence}){f': {result.reason}' if result.reason else ''}"
    for each in result.measurements:
        at = "".join(f" {key}={value!s:.24}" for key, value in each.point.items())
        paper = f"; {each.claim} is {each.reported:g} ± {each.band:.3g}" if each.claim else ""
        obtained = "nothing" if each.obtained is None else f"{each.obtained:.6g}"
        yield f"    {'ok ' if each.matches else 'OFF'} {each.name}{'' if each.claim else at} is {obtained}{paper}"
    if unmoved := result.facts.get("unmoved"):
        yield f"    no variant moved these away from the paper's numbers: {', '.join(unmoved)}"
        yield "    They could be recited. Draw data further from the paper's, unless no data can move them."
    if result.status != "passed":
        yield from (f"    {line}" for line in result.detail[-_MOST_DETAIL:].splitlines())


def _python(request: _CheckRequest) -> Reply:
    words, stdin = request.given.words, request.stdin.encode(errors="replace")
    if not words:
        raise GraphgenError("there is nothing to run", fix="Name a file in the workspace, or give -c CODE.")
    if not words[0].startswith("-"):
        words, stdin = ["-", *words[1:]], _read_script(request.judge.workspace, words[0])
    folder = request.folder()
    environment = folder.graph.environment
    sandbox = choose(request.judge.order.sandbox, image=environment.image, gpus=environment.gpus)
    with scratch_folder() as scratch:
        site, code = RunEnvironment(folder, sandbox, scratch), request.copy / "reference"
        code.mkdir(exist_ok=True)
        folder.copy(["checks"], code)
        box = replace(site.box(code), env={"PYTHONUNBUFFERED": "1"})
        command = ["sh", "-c", 'python "$@" 2>&1', "sh", *words]
        done = run_command(site, box, command, seconds=_PYTHON_SECONDS, stdin=stdin, output_limit=_LARGEST_OUTPUT)
    if done.truncated:
        raise GraphgenError("it printed over the limit of 16 MB", fix="Print less at a time.")
    return int(done.status != 0), done.stdout + (ending_of(done, _PYTHON_SECONDS) if done.status != 0 else "")


def _read_script(workspace: Path, name: str) -> bytes:
    try:
        return read_file(workspace, name, _LARGEST_SCRIPT)
    except OSError as error:
        fix = "Name it from the top of the workspace, or pipe it in: ./check python - < FILE"
        raise GraphgenError(f"cannot read it: {error.strerror}", where=name, fix=fix) from None


_COMMANDS: dict[str, Callable[[_CheckRequest], Reply]] = {
    "claims": _claims,
    "python": _python,
    "run": _run,
    "audit": _audit,
    "calibrate": _calibrate,
    "explain": _explain,
    "pack": _pack,
}
