"""Turn the traced calls of a function into a contract: small cases that the reference answers, and a `draw`."""

import json
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain
from math import isfinite
from typing import Any

from graphgen.contracts.function import Function
from graphgen.executor.failure import Failure
from graphgen.executor.values import mismatch
from graphgen.generator.drafter import values
from graphgen.generator.drafter.draws import blendable, ranges_for
from graphgen.generator.drafter.reference_runner import Definition, ReferenceRunner, call
from graphgen.generator.drafter.shipped.drawing import blend, jitter
from graphgen.generator.drafter.varying import drawn
from graphgen.model.contracts import Case
from graphgen.model.draws import Draws, Generator
from graphgen.model.tolerance import Band

_SMALL = 60
_LARGEST = 600
_MOST_TRIED = 20
_HIDDEN = 4
_MOST_OPTIONS = 4
_TRIAL_DRAWS = 12
_DIGITS = 5


@dataclass(frozen=True)
class Contracted:
    check: Function
    recorded: list[Any] | None
    """The calls that its generator blends, if it has one."""


@dataclass(frozen=True)
class _Asker:
    lab: ReferenceRunner
    symbol: str
    band: Band
    seconds: float

    def case(self, args: Any) -> Case | None:
        """None unless the answer is finite data that hangs neither on chance nor on the last bits of an argument."""
        tight = Band(rel=self.band.rel / 10, abs=self.band.abs / 10)
        with suppress(Failure), self.lab.session(self.symbol, self.seconds) as session:
            answer = call(session, self.symbol, args)
            expect = values.readable(answer, exact=False)
            if expect is None or not all(map(isfinite, values.numbers_in(expect))):
                return None
            if not mismatch(call(session, self.symbol, values.nudged(args, random.Random(0)), 1), answer, tight):
                return Case(args=args, expect=values.rounded(expect, 9))
        return None


def band_of(definition: Definition) -> Band:
    return Band(rel=1e-3, abs=1e-6) if definition.approximate else Band(rel=1e-6, abs=1e-9)


def contract_for(
    lab: ReferenceRunner, definition: Definition, samples: Sequence[Any], generator: str, seconds: float
) -> Contracted | None:
    """`samples` begins with the calls at the paper's setting. None if a constant would pass."""
    asker = _Asker(lab, definition.symbol, band_of(definition), seconds)
    tried = (values.only_read(values.readable(args), definition.reads) for args in _spaced(samples, _MOST_TRIED))
    spaced = {json.dumps(args): args for args in tried}
    cases = _distinct([case for args in spaced.values() if (case := _small_case(asker, args))])
    if 0 < len(cases) <= _HIDDEN:
        near = (jitter(cases[0].args, random.Random(seed), 0.3) for seed in range(_HIDDEN * 2))
        cases = _distinct([*cases, *filter(None, (_small_case(asker, args) for args in near))])
    cases = [case for case in cases if _telling(case, asker.band)] + [c for c in cases if not _telling(c, asker.band)]
    examples = _examples(cases)
    hidden = _hidden([case for case in cases if case not in examples], asker.band)
    if not hidden or len(_answers(hidden, asker.band)) < min(2, len(hidden)) or len(_answers(cases, asker.band)) < 2:
        return None
    if not any(_telling(case, asker.band) for case in cases):
        return None
    calls = [case.args for case in cases]
    draw, recorded = _draw(asker, calls, generator)
    scale = max((abs(number) for case in hidden for number in values.numbers_in(case.expect)), default=1)
    band = Band(rel=asker.band.rel, abs=values.significant(asker.band.abs * min(1, scale or 1), 1))
    check = Function(
        kind="function", call=definition.symbol, examples=examples, cases=hidden, draw=draw, tolerance=band
    )
    return Contracted(check, recorded)


def _spaced(items: Sequence[Any], most: int) -> list[Any]:
    """Evenly spaced, but with every set of options."""
    kinds = {_options(item): index for index, item in reversed(list(enumerate(items)))}
    even = {index * len(items) // most for index in range(most)} if items else set()
    return [items[index] for index in sorted(even | set(list(kinds.values())[-most:]))]


def _options(args: Any) -> tuple[Any, ...]:
    given = args.values() if isinstance(args, dict) else args
    return tuple(value for value in given if value is None or isinstance(value, str | bool))


def _small_case(asker: _Asker, args: Any) -> Case | None:
    """The call as it was if it is small, or else a smaller one like it."""
    found = []
    for candidate in chain([args], values.shrunk(args)):
        case = _tidy_case(asker, candidate) if values.size(candidate) <= _LARGEST else None
        if case and _size(case) <= _SMALL:
            return case
        found += [case] if case and _size(case) <= _LARGEST else []
    return min(found, key=_size, default=None)


def _tidy_case(asker: _Asker, args: Any) -> Case | None:
    short = values.rounded(args, _DIGITS)
    return asker.case(short) or (asker.case(args) if short != args else None)


def _size(case: Case) -> int:
    return values.size([case.args, case.expect])


def _telling(case: Case, band: Band) -> bool:
    """An answer of zeros, or one that repeats an argument, is given by many wrong functions too."""
    given = case.args.values() if isinstance(case.args, dict) else case.args
    numbers = values.numbers_in(case.expect)
    echoes = any(not mismatch(case.expect, argument, band) for argument in given)
    return not echoes and (not numbers or max(map(abs, numbers)) > 1e3 * band.abs)


def _distinct(cases: list[Case]) -> list[Case]:
    return list({json.dumps(case.args): case for case in cases}.values())


def _answers(cases: Sequence[Case], band: Band) -> list[Case]:
    """The first case with each answer."""
    found: list[Case] = []
    for case in cases:
        if all(mismatch(case.expect, other.expect, band) for other in found):
            found.append(case)
    return found


def _examples(cases: list[Case]) -> tuple[Case, ...]:
    """One for each set of options, since the paper does not say how the code spells them."""
    first: dict[Any, Case] = {}
    for case in cases:
        first.setdefault(_options(case.args), case)
    return tuple(first.values())[: min(_MOST_OPTIONS, max(len(cases) - 2, 1))]


def _hidden(cases: list[Case], band: Band) -> tuple[Case, ...]:
    """Different answers first. The last calls are from other settings than the paper's, so they are preferred."""
    telling = [case for case in cases if _telling(case, band)]
    different = _answers(telling[::-1], band)
    different = different if len(different) > 1 else _answers(cases[::-1], band)
    wanted = [json.dumps(args) for args in _spaced([case.args for case in different], _HIDDEN)]
    chosen = [case for case in different if json.dumps(case.args) in wanted]
    budget = accumulate(map(_size, chosen))
    return tuple(case for index, (case, used) in enumerate(zip(chosen, budget, strict=True)) if index < 2 or used < 200)


def _draw(asker: _Asker, calls: list[Any], generator: str) -> tuple[Draws | None, list[Any] | None]:
    """Only a way of drawing that the reference answers steadily, nearly every time."""
    chance = random.Random(0)
    if (ranges := ranges_for(calls)) and _answered(asker, [drawn(ranges, {}, chance) for _ in range(_TRIAL_DRAWS)]):
        return ranges, None
    calls = _spaced(calls, _TRIAL_DRAWS)
    if blendable(calls) and _answered(asker, [blend(calls, chance) for _ in range(_TRIAL_DRAWS)]):
        return Generator(generator=generator), calls
    return None, None


def _answered(asker: _Asker, trials: list[Any]) -> bool:
    return len({json.dumps(args) for args in trials}) > _TRIAL_DRAWS / 2 and all(map(asker.case, trials))
