"""The warm workers that run test scripts: a set for the graph's environment, and one for each problem's own."""

import itertools
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from graphgen.contracts.snippet.problems import PRELOAD, CodingProblem, problems_of
from graphgen.errors import GraderError
from graphgen.executor.grading import Grading
from graphgen.executor.once import Once
from graphgen.executor.program import Program


class ScriptWorkers:
    def __init__(self, grading: Grading) -> None:
        self.problems = problems_of(grading.folder)
        self._grading = grading
        self._once = Once()
        self._own: dict[str, Program] = {}
        self._graded = {problem.script: itertools.count(1) for problem in self.problems.values()}

    def program(self, problem: CodingProblem) -> Program:
        """Raises, each time with the same error, if the problem's packages cannot be installed."""
        return self._once.get(problem.own_packages and problem.script, partial(self._open, problem))

    def preload(self, problem: CodingProblem) -> Path | None:
        file = problem.folder.path / "checks" / (problem.home if problem.own_packages else "") / f"{PRELOAD}.py"
        return file if file.is_file() else None

    def count_graded(self, problem: CodingProblem) -> None:
        """A warm worker holds hundreds of megabytes, so a problem's own do not outlast its last snippet."""
        if next(self._graded[problem.script]) == len(problem.snippets) and problem.script in self._own:
            self._own[problem.script].close()

    def _open(self, problem: CodingProblem) -> Program:
        site, served = self._grading.site, [each for each in self.problems.values() if not each.own_packages]
        if problem.own_packages:
            site, served = site.beside(problem.in_own_environment()), [problem]
            try:
                site.runtime()
            except GraderError as error:
                raise problem.not_installed(error) from None
        program = Program(site, partial(self._lay_out, served, site.new_path()))
        self._grading.cleanup.callback(program.close)
        if problem.own_packages:
            self._own[problem.script] = program
        return program

    def _lay_out(self, problems: Sequence[CodingProblem], path: Path) -> Path:
        """The files that a solver is given, and over them the hidden ones. No answer is on a box's disk."""
        (path / "starter").mkdir(parents=True)
        for problem in problems:
            answers = {*problem.originals, *problem.references}
            kept = (f"checks/{file}" for file in problem.files if file not in answers)
            problem.folder.copy([problem.under("starter"), *kept], path)
        shutil.copytree(path / "checks", path / "starter", dirs_exist_ok=True)
        if preload := self.preload(problems[0]):
            shutil.copyfile(preload, path / "starter" / preload.name)
        return path / "starter"
