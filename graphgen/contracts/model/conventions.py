"""What a solver is told about a network, so that honest code fails on no convention that was left unsaid."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from graphgen.executor.spelling import arguments_of, block, code

if TYPE_CHECKING:
    from graphgen.contracts.model import Network

_WEIGHTS = """\
- **Weights.** The grader draws them, so initialisation does not matter here. Your parameters are matched to the
  reference's by their shapes and by what they do, so their names and order are free. A matrix may be stored transposed,
  and axes of length 1 are ignored. Other tensors keep PyTorch's layout: a convolution's is (out, in, *kernel).
- **One parameter for each** matrix or vector of the description. Unless it says so, do not fuse several into one, split
  one, or keep one that is unused. Features keep the order in which they are described, flattened row by row.
- **Buffers** and frozen parameters are neither counted nor loaded. They stay as your constructor made them, so they
  must not be random. Batch normalisation uses its first running statistics, a mean of 0 and a variance of 1.
- **Eval mode.** `eval()` is called first. It must turn off dropout and all other randomness.
- **Precision.** It is run in float64, or in float32 if that raises an error. Arrays arrive as dense tensors."""


def paragraphs(check: Network) -> Iterator[str]:
    built = f"{check.call}({', '.join(check.args)})"
    yield (
        f"Define {code(built)}, called by keyword, which gives a `torch.nn.Module`. The module is called by position,"
        f" as {code('network(' + ', '.join(check.inputs) + ')')}."
    )
    if check.args or check.parameters is not None:
        stated = f"It is built with {code(arguments_of(check.args))}" if check.args else "It takes no arguments"
        count = "" if check.parameters is None else f", and then has {check.parameters:,} trainable numbers"
        yield f"{stated}{count}." + " Unseen cases may pass other arguments." * bool(check.args)
    if check.example:
        yield "An example of its data:\n\n" + block("\n".join(arguments_of({k: v}) for k, v in check.example.items()))
    if loss := check.loss:
        called = f"{loss.call}({', '.join(['network', 'outputs', *loss.targets])})"
        yield (
            f"Define {code(called)}, which returns the loss as a tensor of one number. It gets the module and what that"
            " returned by position, and the rest by keyword."
        )
    compared = "the loss, and its gradients" if loss else "the gradients of a weighted sum of the outputs"
    yield (
        f"These are compared with the reference's: the parameters' count and shapes, the outputs, {compared}. Each must"
        f" be right within {check.band.abs:g}, or {check.band.rel:g} of its largest value if that is more."
    )
    yield "\n".join([_WEIGHTS, *_stated(check)])


def _stated(check: Network) -> Iterator[str]:
    usual = {True: "Every linear and convolutional layer has one.", False: "No linear or convolutional layer has one."}
    yield f"- **Biases.** {usual[check.biases] if isinstance(check.biases, bool) else _line(check.biases)}"
    if check.loss:
        yield f"- **The loss's reduction:** {_line(check.loss.reduction)}"
        yield f"- **Its penalty:** {_line(check.loss.penalty or 'none')}"


def _line(text: str) -> str:
    return " ".join(text.split()).rstrip(".") + "."
