"""How often honest and fabricated findings pass the controls of two questions that have no reference.

python -m benchmarks.controls [--seeds 20]                      the built-in submissions, on the findings alone
python -m benchmarks.controls --question NAME --folder FOLDER   a submission of your own, on every task
python -m benchmarks.controls --question NAME --pack FOLDER     write the question's pack
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import graphgen
from benchmarks.open_questions.cheats import BODIES, HERE, QUESTIONS, submitted
from graphgen.executor import RunOptions, execute
from graphgen.executor.leaf import grade
from graphgen.executor.once import Once
from graphgen.gates.dynamic import runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.model.folder import GraphFolder, load_graph


def built_in(folder: GraphFolder, seeds: range) -> None:
    subject = Subject(folder, load_policy())
    print(f"\n| {folder.graph.id} | Earned a finding, of {len(seeds)} | Verdict | Stopped by |\n|---|---|---|---|")
    with runner.grading(subject) as base:
        for name in BODIES:
            with submitted(base, name) as warm:
                gradings = (replace(warm, seed=seed, once=Once()) for seed in seeds)
                runs = [[grade(grading, leaf) for leaf, _ in subject.results] for grading in gradings]
            assert not any(each.status == "error" for run in runs for each in run), runs
            earned = sum(any(each.status == "passed" for each in run) for run in runs)
            stops = Counter(run[0].reason for run in runs if run[0].status != "passed")
            stop = stops.most_common(1)[0][0] if stops else ""
            print(f"| {name} | {earned} | {runs[0][-1].facts['verdict']} | {stop} |", flush=True)


def own(folder: GraphFolder, submission: Path, seeds: range) -> None:
    whole = earned = 0
    for seed in seeds:
        run = execute(folder, submission, RunOptions(seed=seed, jobs=1, draft=True))
        whole += run.score == 1
        earned += any(result.status == "passed" and result.evidence for result in run.tasks.values())
        lost = (f"{task}: {result.reason}" for task, result in run.tasks.items() if result.status != "passed")
        print(f"seed {seed}: {run.score}", next(lost, run.tasks["verdict"].reason), flush=True)
    print(f"{folder.graph.id}: scored 1 on {whole} of {len(seeds)} seeds, and earned a finding on {earned}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--question", choices=QUESTIONS)
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--pack", type=Path)
    options = parser.parse_args()
    if (options.folder or options.pack) and not options.question:
        parser.error("name the --question")
    for name in [options.question] if options.question else QUESTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            folder, seeds = load_graph(graphgen.compose(HERE / name, Path(scratch, name))), range(1, options.seeds + 1)
            if options.pack:
                graphgen.pack(folder.path, options.pack)
            elif options.folder:
                own(folder, options.folder, seeds)
            else:
                built_in(folder, seeds)


if __name__ == "__main__":
    main()
