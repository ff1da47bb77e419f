"""The frozen record that every stored format is made of."""

import ast
import inspect
import textwrap
from itertools import pairwise
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator


def describe_fields(schema: dict[str, Any], record: type[BaseModel]) -> None:
    """Put fields' docstrings in the schema. Pydantic can, but would then parse the source at every start-up."""
    for owner in record.__mro__[: record.__mro__.index(Record)]:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(owner))).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    if field := record.model_fields.get(name):
                        schema["properties"][field.alias or name].setdefault("description", inspect.cleandoc(text))


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_by_name=True,
        serialize_by_alias=True,
        coerce_numbers_to_str=True,
        json_schema_extra=describe_fields,
        ser_json_inf_nan="strings",
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        """Keys may be typed in any letter case."""
        if not isinstance(data, dict) or data.keys() <= cls.__pydantic_fields__.keys():
            return data
        folded = {key.lower() if isinstance(key, str) else key: value for key, value in data.items()}
        return folded if len(folded) == len(data) else data

    def plain(self) -> dict[str, Any]:
        """The data to store in a file that people read: defaults are left out, except what tells the format."""
        return self.model_dump(exclude_defaults=True)


def _fold(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return () if value is None else (value,) if isinstance(value, str | int) else value


AnyCase = BeforeValidator(_fold)
"""Annotates a choice among lower-case words."""

Names = Annotated[tuple[str, ...], BeforeValidator(_listed, json_schema_input_type=list[str] | str | None)]
"""A list of texts; a single one needs no brackets."""


def _symbol(text: str) -> str:
    module, colon, name = text.partition(":")
    if not colon or not all(part.isidentifier() for part in f"{module}.{name}".split(".")):
        raise ValueError(f'"{text}" should name a module and something in it, as in "optim:step"')
    return text


def _relative(text: str) -> str:
    if not text or text[0] in "/-" or "\\" in text or "\0" in text or {"..", "."} & set(text.split("/")):
        raise ValueError(f'"{text}" should be a plain relative path, as in "results/table.csv"')
    return text


Symbol = Annotated[str, AfterValidator(_symbol)]
Symbols = Annotated[tuple[Symbol, ...], BeforeValidator(_listed, json_schema_input_type=list[str] | str | None)]
RelativePath = Annotated[str, AfterValidator(_relative)]
RelativePaths = Annotated[
    tuple[RelativePath, ...], BeforeValidator(_listed, json_schema_input_type=list[str] | str | None)
]
Seconds = Annotated[float, Field(gt=0, le=7 * 24 * 3600)]
