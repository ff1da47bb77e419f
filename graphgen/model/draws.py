"""Where fresh arguments come from, for `draw` and `vary`."""

from math import prod
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, FiniteFloat, PositiveInt, Tag, model_validator

from graphgen.model.base import AnyCase, Record, Symbol

MAX_ELEMENTS = 1_000_000


class Draw(Record):
    """One argument, drawn uniformly."""

    between: tuple[FiniteFloat, FiniteFloat] | None = None
    """The ends of a range of real numbers."""
    integers: tuple[int, int] | None = None
    """Both ends are included."""
    one_of: tuple[Any, ...] | None = Field(default=None, min_length=1)
    """The values to choose from."""
    shape: tuple[PositiveInt, ...] = ()
    """Draw so many, in place of one."""
    form: Annotated[Literal["list", "array", "tensor"], AnyCase] = Field(default="list", alias="as")
    """How a value with a shape is passed: nested lists, a NumPy array or a PyTorch tensor."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.between, self.integers, self.one_of)) != 1:
            raise ValueError("a drawn argument takes exactly one of `between`, `integers` and `one_of`")
        low, high = self.between or self.integers or (0, 0)
        if low > high:
            raise ValueError(f"the range is backwards: write [{high}, {low}]")
        if prod(self.shape) > MAX_ELEMENTS:
            raise ValueError(f"this shape is over the limit of {MAX_ELEMENTS:,} elements; use a generator")
        return self


class Generator(Record):
    generator: Symbol
    """`checks.module:function`. It is given a seed and returns the arguments, or None to have the seed passed over."""


def _form(value: Any) -> str:
    named = isinstance(value, dict) and any(str(k).lower() == "generator" and isinstance(value[k], str) for k in value)
    return "<generator>" if named or isinstance(value, Generator) else "<arguments>"


Draws = Annotated[
    Annotated[Generator, Tag("<generator>")] | Annotated[dict[str, Draw], Tag("<arguments>")], Discriminator(_form)
]
