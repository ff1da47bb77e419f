"""Turn the traced passes of a network into a `model` contract, at a size that is quick to check."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import prod
from typing import Any

from graphgen.contracts.model import Network, NetworkLoss
from graphgen.executor.failure import Failure
from graphgen.generator.drafter.checks import LOSSES, Checks
from graphgen.generator.drafter.reference_runner import Definition, ReferenceRunner, SeenPass, TensorForm, call, checked
from graphgen.generator.drafter.values import numbers_in, only_read, significant
from graphgen.model.base import Record
from graphgen.model.draws import Draw

_SMALL = 4
_BATCH = 3
_MOST_NUMBERS = 200_000
_SECONDS = 120


class _Built(Record):
    shapes: dict[str, tuple[int, ...]]
    biases: tuple[bool, ...]
    layers: str
    output: tuple[int, ...]


@dataclass(frozen=True)
class NetworkContract:
    check: Network
    details: str


def network_contract(
    lab: ReferenceRunner, definition: Definition, passes: Sequence[SeenPass], checks: Checks
) -> NetworkContract | None:
    """From the pass whose network has the most kinds of layer, which is the likeliest to be the paper's own."""
    found = []
    for seen in list({repr(each.args): each for each in passes}.values())[:4]:
        args = only_read(seen.args, definition.reads)
        for lengths in _sizes(args, seen):
            small = _resized(args, lengths)
            draws = {name: _draw(form, lengths) for name, form in seen.inputs.items()}
            if built := _try(lab, definition.symbol, small, draws):
                found.append((len(set(re.findall(r"(\w+)\(", built.layers))), seen, small, draws, built))
                break
    if not found:
        return None
    _, seen, args, draws, built = max(found, key=lambda each: each[0])
    loss, targets = _loss(definition, seen, built, checks)
    check = Network(
        kind="model",
        call=definition.symbol,
        args=args,
        parameters=sum(map(prod, built.shapes.values())),
        inputs=tuple(draws),
        biases=built.biases[0] if len(built.biases) == 1 else "As the list of its parameters shows",
        loss=loss,
        draw=draws | targets,
    )
    return NetworkContract(check, _details(draws, built))


def _sizes(args: Mapping[str, Any], seen: SeenPass) -> Iterator[dict[int, int]]:
    """New lengths: first for every width among its arguments, then for the batch alone."""
    widths = sorted({number for number in numbers_in(args) if type(number) is int and number > _SMALL})
    batch = {form.shape[0]: _BATCH for form in seen.inputs.values() if form.shape}
    yield batch | {int(width): min(int(width), _SMALL + 1 + rank) for rank, width in enumerate(widths)}
    yield {length: _BATCH for length in batch if length not in widths}


def _resized(value: Any, lengths: Mapping[int, int]) -> Any:
    if isinstance(value, dict):
        return {key: _resized(item, lengths) for key, item in value.items()}
    if isinstance(value, list):
        return [_resized(item, lengths) for item in value]
    return lengths.get(value, value) if type(value) is int and value > _SMALL else value


def _draw(form: TensorForm, lengths: Mapping[int, int]) -> Draw:
    shape = tuple(lengths.get(length, length) for length in form.shape)
    if form.whole:
        # An index must stay inside whichever table was made smaller.
        highest = min([int(form.high), *(new - 1 for old, new in lengths.items() if old > form.high)])
        return Draw(integers=(min(int(form.low), highest), highest), shape=shape, form="tensor")
    # Drawn weights are near 1, and large inputs would saturate every unit.
    low, high = (significant(max(-2, min(end, 2)), 2) for end in (form.low, form.high))
    return Draw(between=(low, high) if low < high else (0, 1), shape=shape, form="tensor")


def _try(lab: ReferenceRunner, symbol: str, args: Mapping[str, Any], draws: Mapping[str, Draw]) -> _Built | None:
    if any(prod(draw.shape) > _MOST_NUMBERS for draw in draws.values()):
        return None
    inputs = [{"$array": _filled(draw.shape, draw.integers[1] if draw.integers else 0.5)} for draw in draws.values()]
    with suppress(Failure), lab.session(symbol, _SECONDS) as session:
        built = checked(_Built, call(session, "_drafter.networks:trial", [symbol, dict(args), inputs]))
        return built if 0 < sum(map(prod, built.shapes.values())) <= _MOST_NUMBERS else None
    return None


def _filled(shape: Sequence[int], value: float) -> Any:
    return [_filled(shape[1:], value)] * shape[0] if shape else value


def _loss(
    definition: Definition, seen: SeenPass, built: _Built, checks: Checks
) -> tuple[NetworkLoss | None, dict[str, Draw]]:
    """The training step's loss, where it is one of PyTorch's own and is taken of the network's whole output."""
    loss, output = seen.loss, built.output
    if (
        not (loss and output and loss.name.isidentifier() and loss.reduction in ("mean", "sum"))
        or "target" in seen.inputs
    ):
        return None, {}
    name = f"{definition.name.lower()}_loss"
    body = f'torch.nn.functional.{loss.name}(outputs, target, reduction="{loss.reduction}")'
    checks.losses[definition.symbol] = f"def {name}(network, outputs, target):\n    return {body}\n"
    classes = Draw(integers=(0, output[min(1, len(output) - 1)] - 1), shape=(output[0], *output[2:]), form="tensor")
    target = classes if loss.target.whole else Draw(between=(0, 1), shape=output, form="tensor")
    said = f"the {loss.reduction} of `torch.nn.functional.{loss.name}` between the outputs and `target`"
    return NetworkLoss(call=f"{LOSSES}:{name}", targets=("target",), reduction=said), {"target": target}


def _details(draws: Mapping[str, Draw], built: _Built) -> str:
    given = ", ".join(f"`{name}` of shape {draw.shape}" for name, draw in draws.items())
    returned = f", and returns a tensor of shape {built.output}" if built.output else ""
    shapes = ", ".join(f"{name} {shape}" for name, shape in built.shapes.items())
    layers = "\n".join(f"    {line}" for line in built.layers.splitlines()[:60])
    return f"With these arguments it takes {given}{returned}. Its parameters are {shapes}. Its layers are:\n\n{layers}"
