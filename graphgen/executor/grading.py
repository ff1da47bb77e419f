"""All that a contract can use while it grades."""

import random
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from graphgen.errors import GraderError
from graphgen.executor.answers import Answers
from graphgen.executor.edited_programs import ProgramEditor
from graphgen.executor.failure import Failure
from graphgen.executor.graph_code import GraphCode
from graphgen.executor.once import Once
from graphgen.executor.options import RunOptions
from graphgen.executor.program import Program
from graphgen.executor.run_environment import RunEnvironment
from graphgen.executor.seeds import digest_of
from graphgen.executor.values import to_wire
from graphgen.model.draws import Draw, Draws, Generator
from graphgen.model.folder import GraphFolder

_REFERENCE_TIMEOUTS = 3


def module_of(symbol: str) -> str:
    return symbol.partition(":")[0]


@dataclass(frozen=True)
class Grading:
    folder: GraphFolder
    options: RunOptions
    seed: int
    site: RunEnvironment
    submission: Program
    reference: Program | None
    checks: Program
    cleanup: ExitStack
    once: Once = field(default_factory=Once)
    lasting: Once = field(default_factory=Once)
    """For what stays the same when another submission or seed is put in."""

    def seconds(self, *stated: float | None) -> float:
        """The time for one call of the graph's own code: the first that is stated, or the environment's."""
        return next(filter(None, stated), self.folder.graph.environment.limits.seconds)

    def allowed(self, *stated: float | None) -> float:
        """The same for the submission."""
        return min(self.seconds(*stated), self.options.seconds or float("inf"))

    def with_seed(self, seed: int) -> "Grading":
        return self if seed == self.seed else replace(self, seed=seed, once=self.lasting.get(("seed", seed), Once))

    @property
    def code(self) -> GraphCode:
        return self.lasting.get("code", lambda: GraphCode(self.folder))

    @property
    def reference_digest(self) -> str:
        return self.lasting.get("reference", lambda: self.folder.digest_of(["inputs", "reference"]))

    @property
    def answers(self) -> Answers:
        """An answer that comes from checks/ too must name that code in its question."""
        return self.lasting.get(("answers", self.seed), lambda: self._open_answers(self.seed))

    @property
    def lasting_answers(self) -> Answers:
        """For questions that a run with another seed will ask too."""
        return self.lasting.get(("answers", None), lambda: self._open_answers(None))

    def _open_answers(self, seed: int | None) -> Answers:
        code = self.reference_digest
        packages = [sorted(self.site.runtime().packages.items()), self.site.builds()]
        answers = Answers(digest_of(code, packages, self.folder.graph.environment.model_dump_json(), seed)[:32])
        self.cleanup.callback(answers.close)
        return answers

    def edited(self, files: Mapping[str, str], cleanup: ExitStack | None = None, *, alone: bool = False) -> Program:
        """The reference with these files in place of its own, or these `alone`, until `cleanup` or the grading ends."""

        def open_editor() -> ProgramEditor:
            editor = ProgramEditor(self.site, over_reference=not alone)
            self.cleanup.callback(editor.close)
            return editor

        editor = self.lasting.get(("editor", alone), open_editor)
        return (cleanup or self.cleanup).enter_context(editor.edited(files))

    def overlay(self, kind: Literal["rewrites", "impostors"], name: str) -> Program:
        """The reference with a rewrite's or an impostor's files laid over it."""

        def source() -> Path:
            root = self.site.new_path()
            (root / "checks" / kind / name).mkdir(parents=True)
            self.folder.copy(["reference", f"checks/{kind}/{name}"], root)
            return Path(shutil.copytree(root / "checks" / kind / name, root / "reference", dirs_exist_ok=True))

        def open_program() -> Program:
            identity = self.folder.digest_of([f"checks/{kind}/{name}"])
            program = Program(self.site, source, setup=self.folder.graph.environment.setup, identity=identity)
            self.cleanup.callback(program.close)
            return program

        return self.lasting.get((kind, name), open_program)

    def draw(self, draws: Draws, seed: int, setting: Mapping[str, Any] | None = None) -> dict[str, Any] | None:
        """Fresh arguments as wire data, or None if the generator passes this seed over."""
        if not isinstance(draws, Generator):
            return {name: _draw(draw, random.Random(f"{seed}/{name}")) for name, draw in draws.items()}
        request = {"symbol": draws.generator, "seed": seed, "args": to_wire(setting or {})}

        def generate() -> Any:
            with self.checks.session(module_of(draws.generator), self.seconds(), []) as session:
                return session.ask("generate", **request)

        try:
            drawn = self.answers.get(["generate", request, self.code.digest([draws.generator])], generate)
        except Failure as failure:
            raise GraderError(failure.explained(f"the generator {draws.generator}"), fix=failure.detail) from None
        if drawn is not None and (not isinstance(drawn, dict) or any(key.startswith("$") for key in drawn)):
            raise GraderError(f"the generator {draws.generator} must return a dict of arguments by name, or None")
        return drawn


@dataclass
class Screen:
    """Draws that the reference fails on are passed over. This remembers why, and does not wait for ever."""

    last: Failure | None = None
    timeouts: int = 0

    @contextmanager
    def passing_over(self) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            self.last = failure
            self.timeouts += failure.timed_out
            if self.timeouts >= _REFERENCE_TIMEOUTS:
                raise GraderError(failure.explained("the reference")) from None

    def exhausted(self, message: str) -> GraderError:
        return GraderError(message, fix=self.last.explained("The reference") if self.last else None)


def _draw(draw: Draw, chance: random.Random) -> Any:
    def fill(shape: tuple[int, ...]) -> Any:
        if shape:
            return [fill(shape[1:]) for _ in range(shape[0])]
        if draw.one_of:
            return to_wire(chance.choice(draw.one_of))
        return chance.randint(*draw.integers) if draw.integers else chance.uniform(*draw.between or (0, 0))

    value = fill(draw.shape)
    return value if draw.form == "list" else {f"${draw.form}": value}
