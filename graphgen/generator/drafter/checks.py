"""The files of a drafted graph's checks/: generators, and tests for what takes more than data."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphgen.contracts.pytest import Pytest
from graphgen.generator.drafter.varying import Ranges
from graphgen.model.draws import Draws, Generator

LOSSES = "training_losses"

_LOSSES = '''"""The loss that the authors' training loop takes of each network's outputs."""

import torch.nn.functional
'''
_SHIPPED = Path(__file__).parent / "shipped"
_DRAWS = '''"""Generators for `draw` and `vary`. Each is given a seed and returns arguments."""

import random

from checks.drawing import {}
'''
_TESTS = '''"""Tests for classes, and for functions that are passed functions or objects."""

from checks.drawing import build, recorded
from checks.shadowing import shadow
'''


@dataclass
class Checks:
    recorded: dict[str, Any] = field(default_factory=dict)
    generators: list[str] = field(default_factory=list)
    tests: dict[str, str] = field(default_factory=dict)
    losses: dict[str, str] = field(default_factory=dict)
    """The source of each network's loss, which the reference gains as a function of its own."""

    def add_blend(self, symbol: str, calls: list[Any]) -> None:
        self.recorded[symbol] = calls
        body = f'    return build(blend(recorded("{symbol}"), random.Random(seed)))'
        self.generators.append(f"def {_name(symbol)}(seed):\n{body}\n")

    def add_vary(self, symbol: str, ranges: Ranges, params: dict[str, Any]) -> Draws | None:
        if all(ranges.values()):
            return {name: draw for name, draw in ranges.items() if draw} or None
        self.recorded[symbol] = {name: params[name] for name, draw in ranges.items() if not draw}
        lines = [f"def {_name(symbol)}(seed):", f'    chance, paper = random.Random(seed), recorded("{symbol}")']
        lines.append("    return {")
        for name, draw in ranges.items():
            source = f'build(jitter(paper["{name}"], chance))'
            if draw:
                source = f"chance.randint{draw.integers}" if draw.integers else f"chance.uniform{draw.between}"
            lines.append(f'        "{name}": {source},')
        self.generators.append("\n".join([*lines, "    }\n"]))
        return Generator(generator=generator_of(symbol))

    def add_test(
        self, symbols: list[str], experiment: str, settings: list[dict[str, Any]], rel: float, attributes: list[str]
    ) -> Pytest:
        """The first of `symbols` is tested."""
        symbol, more = symbols[0], f", attributes={json.dumps(attributes)}" if attributes else ""
        self.recorded[symbol] = settings
        self.tests[symbol] = (
            f"def test_{_name(symbol)}(submission):\n"
            f'    for setting in recorded("{symbol}"):\n'
            f'        shadow(submission, {json.dumps(symbols)}, "{experiment}", build(setting), rel={rel}{more})\n'
        )
        return Pytest(kind="pytest", tests=f"checks/test_shadowed.py::test_{_name(symbol)}", symbols=tuple(symbols))

    def drop_test(self, symbol: str) -> None:
        self.losses.pop(symbol, None)
        if self.tests.pop(symbol, None):
            del self.recorded[symbol]

    def files(self) -> dict[str, str]:
        files = {}
        if self.recorded:
            lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in self.recorded.items())
            files["recorded.json"] = "{\n" + ",\n".join(lines) + "\n}\n"
            files["drawing.py"] = (_SHIPPED / "drawing.py").read_text("utf-8")
        if self.generators:
            used = (name for name in ("blend", "build", "jitter", "recorded") if f"{name}(" in "".join(self.generators))
            files["draws.py"] = "\n\n".join([_DRAWS.format(", ".join(used)), *self.generators])
        if self.tests:
            files["shadowing.py"] = (_SHIPPED / "shadowing.py").read_text("utf-8")
            files["test_shadowed.py"] = "\n\n".join([_TESTS, *self.tests.values()])
        losses = {f"reference/{LOSSES}.py": "\n\n".join([_LOSSES, *self.losses.values()])} if self.losses else {}
        return {f"checks/{name}": text for name, text in files.items()} | losses


def generator_of(symbol: str) -> str:
    return f"checks.draws:{_name(symbol)}"


def _name(symbol: str) -> str:
    return re.sub(r"\W", "__", symbol)
