"""Controls: changes to an experiment whose effect is known by construction, so that they need no reference."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, FiniteFloat, Tag, model_validator

from graphgen.model.base import AnyCase, Names, Record, Symbol
from graphgen.model.tolerance import Band

_ROUNDING = Band(rel=1e-6, abs=1e-9)


class CompareControl(Record):
    """Exchanging the two parts must exchange their numbers, and one part in both places must leave no difference."""

    compare: dict[str, Symbol] = Field(min_length=2, max_length=2)
    """For each of two returned names, the function that it is about. Both take the same arguments."""
    tolerance: Band = _ROUNDING

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.compare)

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(self.compare.values())

    @model_validator(mode="after")
    def _two_parts(self) -> Self:
        if len(set(self.parts)) < 2:
            raise ValueError("`compare` takes two different functions")
        return self


class WorsenControl(Record):
    """A part or a parameter is worsened by two drawn amounts, and numbers must follow."""

    worsen: str
    """A function, as in `module:name`, or a parameter of the experiment."""
    by: Annotated[Literal["stale", "noise", "scale"], AnyCase] = "stale"
    """For a function: that share of its calls get an earlier call's answer; noise of that deviation is added to its
    real numbers; or they are multiplied by the amount."""
    between: tuple[int | FiniteFloat, int | FiniteFloat]
    """The mildest amount and the worst. For a parameter, these are its values."""
    rises: Names = ()
    """The numbers that must rise as it gets worse."""
    falls: Names = ()
    """The numbers that must fall."""

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.rises, *self.falls)

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.worsen,) if ":" in self.worsen else ()

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if not self.names or len(set(self.names)) < len(self.names):
            raise ValueError("name the numbers that must follow, each once, under `rises` or `falls`")
        if self.between[0] == self.between[1]:
            raise ValueError("`between` takes two different amounts, the milder first")
        if self.parts and self.by == "stale" and not 0 <= self.between[0] < self.between[1] <= 1:
            raise ValueError("a share of stale answers lies from 0 to 1, as in `between: [0.2, 0.9]`")
        return self


class PlantControl(Record):
    """A part is made to give a drawn answer at every call, and the numbers that follow from that are known."""

    plant: Symbol
    """The function whose answer is replaced."""
    generator: Symbol
    """`checks.module:function`. It takes the experiment's `seed` and any of its parameters, and returns
    `{"returns": the part's answer, "numbers": {name: what the experiment must then give}}`."""
    names: Names = Field(min_length=1)
    """The numbers that must then be as the generator says."""
    tolerance: Band = _ROUNDING

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.plant,)


def _form(value: Any) -> str | None:
    keys = {str(key).lower() for key in (value if isinstance(value, dict) else getattr(value, "__dict__", ()))}
    return next((f"<{key}>" for key in ("compare", "worsen", "plant") if key in keys), None)


Control = Annotated[
    Annotated[CompareControl, Tag("<compare>")]
    | Annotated[WorsenControl, Tag("<worsen>")]
    | Annotated[PlantControl, Tag("<plant>")],
    Discriminator(
        _form, custom_error_type="control", custom_error_message="a control begins with `compare`, `worsen` or `plant`"
    ),
]
