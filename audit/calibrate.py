"""Plant defects and harmless edits in sound graphs, and print what each gate catches and how often it cries wolf.

    python audit/calibrate.py [--places N] [--code-places N] [--graph GRAPH PAPER]... [--rubrics DIR]

The specimens always take part. The gates that run code are tried on them alone, as they take seconds each time.
Exits with 1 if a gate catches under 99% of its defects, or raises any false alarm.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from calibration.copies import Copy, NoPlace
from calibration.defects import DEFECTS, Edit
from calibration.harmless import HARMLESS

import graphgen
from graphgen.gates import audit_graph
from graphgen.gates.table import GATES
from graphgen.model.findings import Report
from graphgen.model.folder import GraphFolder, load_graph

ROOT = Path(__file__).resolve().parent.parent
SPECIMENS = [ROOT / "audit/specimens/quadrature", ROOT / "tests/examples/heavy-ball"]
TARGET = 0.99


@dataclass(frozen=True)
class Sound:
    folder: GraphFolder
    paper: Path | None
    runs_code: bool = False


@dataclass
class Tally:
    planted: Counter[str] = field(default_factory=Counter)
    caught: Counter[str] = field(default_factory=Counter)
    harmless: Counter[str] = field(default_factory=Counter)
    alarms: Counter[str] = field(default_factory=Counter)
    kinds: set[tuple[str, str]] = field(default_factory=set)


def audits(sound: Sound, edit: Edit, seeds: range, gates: list[str]) -> Iterator[tuple[str, Report]]:
    """An edit that lands in the same place twice is counted once."""
    seen = set()
    for seed in seeds:
        copy = Copy(sound.folder, (edit.__name__, seed))
        try:
            edit(copy)
        except NoPlace:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            if (content := hash(repr((copy.graph, copy.ledger, copy.files)))) not in seen:
                seen.add(content)
                paper = sound.paper if "grounding" in gates else None
                report = audit_graph(copy.write(Path(scratch)), paper=paper, gates=gates)
                yield f"{sound.folder.graph.id}, {edit.__name__}, seed {seed}", report


def plant(sound: Sound, gates: list[str], places: int, tally: Tally) -> None:
    for gate in gates:
        for defect in DEFECTS.get(gate, ()):
            for case, report in audits(sound, defect, range(places), [gate]):
                tally.planted[gate] += 1
                tally.kinds.add((gate, defect.__name__))
                tally.caught[gate] += (caught := report.gates[gate].status == "failed")
                if not caught:
                    print(f"missed by {gate}: {case}", flush=True)


def disturb(sound: Sound, gates: list[str], places: int, tally: Tally) -> None:
    for edit in HARMLESS:
        for case, report in audits(sound, edit, range(places), gates):
            for gate in gates:
                tally.harmless[gate] += 1
                if report.gates[gate].status != "passed":
                    tally.alarms[gate] += 1
                    said = [finding.message for finding in report.findings if finding.gate == gate]
                    print(f"false alarm from {gate}: {case}: {said[:1] or report.gates[gate].note}", flush=True)


def sound_graphs(arguments: argparse.Namespace, scratch: Path) -> Iterator[Sound]:
    yield from (Sound(load_graph(path), path.with_suffix(".md"), runs_code=True) for path in SPECIMENS)
    yield from (Sound(load_graph(graph), paper) for graph, paper in arguments.graph)
    for file in sorted(arguments.rubrics.glob("*/rubric.json")) if arguments.rubrics else ():
        yield Sound(load_graph(graphgen.import_graph("paperbench", file, scratch / file.parent.name).path), None)


def calibrate(arguments: argparse.Namespace, scratch: Path) -> Tally:
    tally = Tally()
    for sound in sound_graphs(arguments, scratch):
        report = audit_graph(sound.folder.path, paper=sound.paper, static_only=True)
        if report.verdict == "rejected":
            print(f"left out, as it is rejected already: {report.graph}", flush=True)
            continue
        static = [name for name, result in report.gates.items() if result.status == "passed"]
        running = [name for name in GATES if GATES[name].stage != "static"] if sound.runs_code else []
        for gates, places in ((static, arguments.places), (running, arguments.code_places * sound.runs_code)):
            plant(sound, gates, places, tally)
            disturb(sound, gates, places, tally)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--places", type=int, default=10, help="for each edit in each graph")
    parser.add_argument("--code-places", type=int, default=2, help="the same, for the gates that run code")
    parser.add_argument("--graph", nargs=2, type=Path, action="append", default=[], metavar=("GRAPH", "PAPER"))
    parser.add_argument("--rubrics", type=Path, metavar="DIR", help="PaperBench's papers, as DIR/*/rubric.json")
    with tempfile.TemporaryDirectory() as scratch:
        tally = calibrate(parser.parse_args(), Path(scratch))
    print("\n| Gate | Kinds | Planted | Caught | Harmless edits | False alarms |\n|---|---|---|---|---|---|")
    for gate in (gate for gate in GATES if tally.planted[gate]):
        kinds, share = sum(name == gate for name, _ in tally.kinds), tally.caught[gate] / tally.planted[gate]
        cells = (gate, kinds, tally.planted[gate], f"{share:.1%}", tally.harmless[gate], tally.alarms[gate])
        print("|", " | ".join(map(str, cells)), "|")
    return int(tally.alarms.total() > 0 or any(tally.caught[g] < TARGET * tally.planted[g] for g in tally.planted))


if __name__ == "__main__":
    sys.exit(main())
