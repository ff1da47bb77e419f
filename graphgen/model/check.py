"""The `check` of a task: a contract of whichever kind it names."""

from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field, GetJsonSchemaHandler, GetPydanticSchema, TypeAdapter
from pydantic_core import PydanticCustomError, core_schema

from graphgen.model.contracts import Contract


def kinds() -> dict[str, type[Contract]]:
    """The kinds plug in from above, so this is the one import that goes up."""
    from graphgen.contracts import KINDS

    return KINDS


def _validated(data: Any) -> Contract:
    if isinstance(data, Contract):
        return data
    if not isinstance(data, dict):
        raise PydanticCustomError("model_attributes_type", "should be a mapping")
    if (key := next((key for key in data if str(key).lower() == "kind"), None)) is None:
        raise PydanticCustomError("union_tag_not_found", "needs a `kind`")
    if (kind := str(data[key]).strip().lower()) not in (known := kinds()):
        raise PydanticCustomError("union_tag_invalid", "unknown kind", {"tag": kind, "expected_tags": ", ".join(known)})
    return known[kind].model_validate({**data, key: kind})


def _json_schema(_: core_schema.CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    union: Any = reduce(or_, kinds().values())
    return handler(TypeAdapter(Annotated[union, Field(discriminator="kind")]).core_schema)


Check = Annotated[
    Contract,
    GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(_validated), _json_schema),
]
