"""Grade ResearchCodeBench's snippets in graphgen and in the benchmark's own way, side by side.

    python benchmarks/researchcodebench.py CHECKOUT [--spoil] [--sample N] [--problem ID]... [--jobs N]

graphgen grades every snippet. The benchmark's side checks N of each problem that could be graded, and its time is
scaled up by each problem's count, since all of a problem's snippets run the same script. Both sides get the same
answers, packages and number of threads. The benchmark's side uses its own parser and its own verdict, and runs the
checkout's code outside any sandbox, as it does. Installing is left out of both times.
"""

import argparse
import contextlib
import os
import random
import shlex
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import psutil
import yaml

import graphgen
from graphgen.contracts.snippet.problems import install_problems, problems_of
from graphgen.executor import RunOptions, execute
from graphgen.executor.packages import runtime_of
from graphgen.model.folder import load_graph
from graphgen.sandbox import choose


def their_snippets(pset):
    from core.annotation.models.file import File

    for entry in yaml.safe_load((pset / "papers.yaml").read_bytes()):
        paths = entry["annotated_file_paths"]
        for path in ([paths] if isinstance(paths, str) else paths) if (pset / entry["id"]).is_dir() else ():
            file = File.parse_file(str(pset / entry["id"]), path)
            yield from ((file, snippet) for snippet in file.snippets)


def answer(index, snippet, spoil):
    """The original code; or, for every third snippet, that code with its first sum or product changed."""
    text = "\n".join(snippet.code.get_code_lines())
    if spoil and index % 3 == 0:
        changed = (text.replace(old, new, 1) for old, new in ((" + ", " - "), (" * ", " / "), (" - ", " + ")))
        return next((each for each in changed if each != text), f"{snippet.get_indentation()}pass")
    return "\n".join(snippet.code.lines)


def their_way(problem, file, snippet, text, scratch):
    """The verdict, and its CPU time."""
    from core.annotation.utils.run_shell_command import check_complete_success, run_shell_command

    python, copy = runtime_of(problem.in_own_environment(), choose()).folder / "bin" / "python", scratch / "theirs"
    shutil.rmtree(copy, ignore_errors=True)
    # The starter may hold a stand-in for a library.
    shutil.copytree(problem.folder.path / problem.under("starter"), copy)
    before = sum(os.times()[:4])
    shutil.copytree(scratch / "pset" / problem.name, copy, dirs_exist_ok=True)
    lines = [*file.code.lines[: snippet.start_line + 1], text, *file.code.lines[snippet.end_line :]]
    (copy / file.rel_path).write_text("\n".join(lines), encoding="utf-8")
    # Its own limit is 60 s, which a busy machine would turn into a verdict.
    command = f"cd {shlex.quote(str(copy))} && timeout 600 {shlex.quote(str(python))} paper2code_test.py"
    return check_complete_success(*run_shell_command(command)), sum(os.times()[:4]) - before


def our_way(graph, answers, scratch, jobs):
    for task, text in answers.items():
        file = scratch / "submission" / "snippets" / f"{task}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        # No two files are then alike, as with real answers. graphgen would test equal ones only once.
        file.write_text(f"{text}\n# {task}\n", encoding="utf-8")
    install_problems(graph, choose())
    with CpuClock() as clock:

        def tell(task, result):
            print(f"{clock.seconds:6.1f} s {result.status} {task}", file=sys.stderr, flush=True)

        run = execute(graph, scratch / "submission", RunOptions(seed=1, jobs=jobs, draft=True, on_result=tell))
    return run.tasks, clock.seconds


class CpuClock:
    """The CPU time of this process and of its sandboxes. One that ends takes its count with it, so they are polled."""

    def __enter__(self):
        self.seconds, self._before, self._done = 0.0, time.process_time(), threading.Event()
        self._poller = threading.Thread(target=self._poll)
        self._poller.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._poller.join()

    def _poll(self):
        most = Counter()
        while not self._done.wait(0.4):
            now, roots = Counter(), {}
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    roots[process.pid] = roots.get(process.ppid(), process.pid)
                    now[roots[process.pid]] += sum(process.cpu_times()[:4])
            most |= now
            self.seconds = most.total() + time.process_time() - self._before - time.thread_time()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--spoil", action="store_true", help="put a fault into every third answer")
    parser.add_argument("--sample", type=int, default=1, metavar="N", help="for the benchmark's side, of each problem")
    parser.add_argument("--problem", action="append", help="in place of all")
    parser.add_argument("--jobs", type=int, default=1, help="for graphgen's side")
    given = parser.parse_args()
    sys.path.insert(0, str(given.checkout))
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    with tempfile.TemporaryDirectory() as name:
        scratch, pset = Path(name), Path(name, "pset")
        for problem in given.problem or ["."]:
            shutil.copytree(given.checkout / "pset" / problem, pset / problem)
        shutil.copy(given.checkout / "pset" / "papers.yaml", pset)
        graph = load_graph(graphgen.import_graph("researchcodebench", pset, scratch / "graph").path)
        snippets = dict(zip((leaf.id for leaf in graph.tree.leaves), their_snippets(pset), strict=True))
        answers = {task: answer(index, snippets[task][1], given.spoil) for index, task in enumerate(snippets)}
        results, ours = our_way(graph, answers, scratch, given.jobs)
        print(f"graphgen: {dict(Counter(result.status for result in results.values()))}, in {ours:.0f} s of CPU")
        for reason, count in Counter(result.reason for result in results.values() if result.reason).items():
            print(f"{count:4} {reason}", flush=True)
        theirs, checked, differing = 0.0, 0, []
        for problem in problems_of(graph).values():
            graded = [task for task in problem.snippets if results[task].status != "error"]
            for task in (sample := random.Random(0).sample(graded, min(given.sample, len(graded)))):
                passed, seconds = their_way(problem, *snippets[task], answers[task], scratch)
                print(f"{seconds:6.1f} s in its own way: {task}", file=sys.stderr, flush=True)
                theirs, checked = theirs + seconds * len(graded) / len(sample), checked + 1
                differing += [task] * (passed != (results[task].status == "passed"))
    print(f"its own way: {theirs:.0f} s of CPU, scaled up from {checked} snippets: {theirs / ours:.1f} times as much")
    print("verdicts that differ:", differing)


if __name__ == "__main__":
    main()
